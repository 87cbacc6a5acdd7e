#include "widgets/heist/layers/layers.h"

#include <QPainter>

namespace beetledeck::heist::ui {

void MinimapLayer::paint(QPainter& painter, const Theme& theme)
{
    const QRectF area = m_scene.minimapRect();
    if (area.isEmpty())
        return;
    const double zoom = area.width() / m_scene.city().columns;
    const QTransform toMinimap = QTransform::fromTranslate(area.left(), area.top()).scale(zoom, zoom);
    const auto dot = [&](Cell cell, double side, const QColor& colour) {
        painter.fillRect(QRectF(toMinimap.map(QPointF(cell.column - 0.5, cell.row - 0.5)) - QPointF(side, side) / 2,
                                QSizeF(side, side)),
                         colour);
    };
    // Scale the image first, because the painter would process every pixel of the large one.
    painter.drawImage(area, m_terrain.overview().scaled(
                                (area.size() * m_scene.canvas.devicePixelRatioF()).toSize().expandedTo({1, 1})));
    for (const auto& [id, team] : m_scene.state().teams())
        dot(team.cell, 2, team.held ? theme.ours : theme.ghost);
    dot(m_scene.city().nest, 3, theme.warning);
    painter.setPen(QPen(theme.ink, 0));
    painter.drawRect(toMinimap.mapRect(m_scene.canvas.visibleWorld()).adjusted(-2, -2, 2, 2) & area);
    painter.setPen(QPen(theme.line, 0));
    painter.drawRect(area);
}

} // namespace beetledeck::heist::ui
