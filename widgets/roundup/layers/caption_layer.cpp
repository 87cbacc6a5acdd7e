#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void CaptionLayer::paint(QPainter& painter, const Theme& theme)
{
    if (m_canvas.isMiniature())
        return;
    const State& state = m_canvas.scene().state();
    const int side = painter.fontMetrics().height() + 8;
    int left = gap::tight;
    painter.setRenderHint(QPainter::Antialiasing);
    // Returns where the entry's mark goes.
    const auto write = [&](const QString& text, int roomForMark, const QColor& colour) {
        const QRect entry(left, 0, roomForMark + painter.fontMetrics().horizontalAdvance(text) + 2 * gap::normal, side);
        left += entry.width();
        if (left > m_canvas.width())
            return QPointF(-side, -side);
        painter.fillRect(entry, translucent(theme.ground, 0.85));
        painter.setPen(colour);
        painter.drawText(entry.adjusted(roomForMark, 0, 0, 0), Qt::AlignVCenter, text);
        return QPointF(entry.left() + side / 2.0 - 1, side / 2.0);
    };
    const QString ours = QObject::tr("Our cage, now in cave %1, caught %L2 last turn");
    if (const auto cage = state.cage())
        drawCage(painter, write(ours.arg(cage->value).arg(state.lastCatch()), side, theme.ink), 3, true, theme);
    drawBadges(painter, write(QObject::tr("Plan"), side, theme.faint), {1}, theme);
    drawRivalCage(painter, write(QObject::tr("Likely rival"), side, theme.faint), 3, theme);
    drawCave(painter, write(QObject::tr("Coors in a cave"), side, theme.faint), 8, true, "7", theme);
    const QPointF flow = write(QObject::tr("Coors on their way"), side, theme.faint);
    drawFlowArrow(painter, QLineF(-10, 0, 9, 0).translated(flow), 4, translucent(theme.ours, 0.8));
}

} // namespace beetledeck::roundup::ui
