#include "widgets/heist/layers/layers.h"

#include <QPainter>

namespace beetledeck::heist::ui {

void MinimapLayer::paint(QPainter& painter, const Theme& theme)
{
    const QRectF area = m_scene.minimapRect();
    if (area.isEmpty())
        return;
    const QRectF& known = m_scene.known;
    const double zoom = area.width() / known.width();
    const QTransform toMinimap =
        QTransform::fromTranslate(area.left(), area.top()).scale(zoom, zoom).translate(-known.left(), -known.top());
    const auto dot = [&](Cell cell, double side, const QColor& colour) {
        const QPointF centre = toMinimap.map(QPointF(cell.column - 0.5, cell.row - 0.5));
        painter.fillRect(QRectF(centre - QPointF(side, side) / 2, QSizeF(side, side)), colour);
    };
    painter.drawImage(area, m_terrain.overview(known, (area.size() * m_scene.canvas.devicePixelRatioF()).toSize()));
    int most = 1;
    for (const Bank& bank : m_scene.state().banks())
        most = std::max(most, bank.takings);
    for (const Bank& bank : m_scene.state().banks()) {
        if (bank.takings > 0)
            dot(bank.cell, 2 + 6 * std::sqrt(static_cast<double>(bank.takings) / most), theme.good);
    }
    dot(m_scene.city().nest, 4, theme.ours);
    painter.setPen(QPen(theme.faint, 0));
    painter.drawText(area.translated(0, -area.height() - 2), Qt::AlignRight | Qt::AlignBottom | Qt::TextDontClip,
                     QObject::tr("Where our coins came from"));
    painter.drawRect(toMinimap.mapRect(m_scene.canvas.visibleWorld()).adjusted(-2, -2, 2, 2) & area);
    painter.setPen(QPen(theme.line, 0));
    painter.drawRect(area);
}

} // namespace beetledeck::heist::ui
