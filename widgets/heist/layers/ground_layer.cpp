#include "widgets/heist/layers/layers.h"
#include "widgets/heist/scene/city_texts.h"

#include <QPainter>

namespace beetledeck::heist::ui {

void GroundLayer::paint(QPainter& painter, const Theme& theme)
{
    const Canvas& canvas = m_scene.canvas;
    m_terrain.update(m_scene.city(), m_scene.explored(), theme);
    m_terrain.paint(painter, canvas);

    const QRectF city = m_scene.rectOf(m_scene.city().area());
    painter.setPen(QPen(theme.line, 0));
    painter.drawRect(city & QRectF(canvas.rect()).adjusted(-2, -2, 2, 2));
}

QString GroundLayer::tipAt(QPointF screen) const
{
    const auto cell = m_scene.cellAt(screen);
    return cell ? cellTip(*cell, m_scene) : QString();
}

} // namespace beetledeck::heist::ui
