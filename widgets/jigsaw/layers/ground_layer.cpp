#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

void GroundLayer::paint(QPainter& painter, const Theme& theme)
{
    const ShownBoard& shown = m_canvas.shown();
    const Grid grid = shown.grid();
    const auto around = [&](int margin) {
        return m_canvas.screenRect(Extent{{-margin, -margin}, {grid.columns - 1 + margin, grid.rows - 1 + margin}})
            .toRect();
    };
    const QRect frame = around(0).adjusted(-3, -3, 3, 3);
    for (const QRect& part : QRegion(around(shown.table().reach()) & m_canvas.rect()) - frame)
        painter.fillRect(part, tableColour(theme));
    for (const QRect& part : QRegion(frame & m_canvas.rect()) - around(0).adjusted(1, 1, -1, -1))
        painter.fillRect(part, theme.line);
    if (m_canvas.isMiniature())
        return;
    paintDots(painter, theme);

    if (!shown.board().table().empty() || !m_canvas.editModel().held().empty())
        return;
    const QRectF below = m_canvas.screenRect(Extent{{-3, grid.rows + 1}, {grid.columns + 2, grid.rows + 3}});
    if (!QRectF(m_canvas.rect()).contains(below))
        return;
    painter.setPen(theme.faint);
    painter.drawText(below, Qt::AlignCenter | Qt::TextWordWrap,
                     QObject::tr("The table: drag tiles here and join them. Nothing on it is guessed."));
}

void GroundLayer::paintDots(QPainter& painter, const Theme& theme) const
{
    constexpr double leastCellPixels = 18;
    if (m_canvas.scale() < leastCellPixels)
        return;
    const QColor colour = mixed(tableColour(theme), theme.ink, 0.16);
    const Table& table = m_canvas.shown().table();
    const QRect visible = m_canvas.visibleWorld().toAlignedRect();
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int x = visible.left(); x <= visible.right(); ++x) {
            if (table.contains({x, y}))
                painter.fillRect(QRect(m_canvas.screenRect(Spot{x, y}).center().toPoint() - QPoint(1, 1), QSize(2, 2)),
                                 colour);
        }
    }
}

} // namespace beetledeck::jigsaw::ui
