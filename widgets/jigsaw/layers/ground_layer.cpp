#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

void GroundLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr double leastCellPixels = 10;
    const ShownBoard& shown = m_canvas.shown();
    const bool isInUse =
        m_canvas.overlays().table || !shown.board().table().empty() || !m_canvas.editModel().held().empty();
    if (!isInUse || m_canvas.isMiniature() || m_canvas.scale() < leastCellPixels)
        return;
    const QRect visible = m_canvas.visibleWorld().toAlignedRect();
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            if (shown.table().contains({x, y}))
                painter.fillRect(QRect(m_canvas.screenRect(Spot{x, y}).center().toPoint(), QSize(2, 2)), theme.line);
        }
    }

    const Grid grid = shown.grid();
    const QRectF below = m_canvas.screenRect(Extent{{-3, grid.rows + 1}, {grid.columns + 2, grid.rows + 2}});
    if (!shown.board().table().empty() || !m_canvas.editModel().held().empty() || !m_canvas.isInSight(below))
        return;
    painter.setPen(theme.faint);
    painter.drawText(below, Qt::AlignCenter | Qt::TextWordWrap,
                     QObject::tr("The table: drag tiles here and join them. Nothing on it is guessed."));
}

} // namespace beetledeck::jigsaw::ui
