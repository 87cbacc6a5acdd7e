#include "widgets/heist/layers/layers.h"
#include "widgets/heist/scene/city_texts.h"

#include <QPainter>
#include <QtMath>

namespace beetledeck::heist::ui {

void GroundLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr double leastGridScale = 14;
    const Canvas& canvas = m_scene.canvas;
    m_terrain.update(m_scene.city(), m_scene.explored(), theme);
    m_terrain.paint(painter, canvas);

    const QRectF city = m_scene.rectOf(m_scene.city().area());
    const QRect shown = (city & canvas.rect()).toRect();
    if (canvas.scale() >= leastGridScale) {
        const QColor colour = Terrain::gridColour(theme);
        const QRectF cells(canvas.toWorld(shown.topLeft()), canvas.toWorld(shown.bottomRight()));
        for (int column = qCeil(cells.left()); column <= cells.right(); ++column)
            painter.fillRect(qRound(canvas.toScreen(QPointF(column, 0)).x()), shown.top(), 1, shown.height(), colour);
        for (int row = qCeil(cells.top()); row <= cells.bottom(); ++row)
            painter.fillRect(shown.left(), qRound(canvas.toScreen(QPointF(0, row)).y()), shown.width(), 1, colour);
    }
    painter.setPen(QPen(theme.line, 0));
    painter.drawRect(city & QRectF(canvas.rect()).adjusted(-2, -2, 2, 2));
}

QString GroundLayer::tipAt(QPointF screen) const
{
    const auto cell = m_scene.cellAt(screen);
    return cell ? cellTip(*cell, m_scene) : QString();
}

} // namespace beetledeck::heist::ui
