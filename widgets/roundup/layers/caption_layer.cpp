#include "games/roundup/task.h"
#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void CaptionLayer::paint(QPainter& painter, const Theme& theme)
{
    if (m_canvas.isMiniature())
        return;
    const Scene& scene = m_canvas.scene();
    const State& state = scene.state();
    const int lineHeight = painter.fontMetrics().height() + 8;
    QRect line(4, 0, 0, lineHeight);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto write = [&](const QString& text, const QPen& pen) {
        const QString shown =
            painter.fontMetrics().elidedText(text, Qt::ElideRight, m_canvas.width() - line.left() - 2 * lineHeight);
        line.setWidth(painter.fontMetrics().horizontalAdvance(shown) + lineHeight + 8);
        painter.fillRect(line, translucent(theme.ground, 0.85));
        drawCage(painter, QPointF(line.left(), line.top()) + QPointF(1, 1) * lineHeight / 2, 2, pen, theme);
        painter.setPen(theme.ink);
        painter.drawText(line.adjusted(lineHeight + 4, 0, 0, 0), Qt::AlignVCenter, shown);
        line.translate(line.width() + lineHeight / 2, 0);
    };

    if (const auto cage = state.cage())
        write(QObject::tr("Our cage, in cave %1: caught %L2, expecting %3")
                  .arg(cage->value)
                  .arg(state.lastCatch())
                  .arg(formatNumber(scene.heat().expected()[*cage], 0)),
              QPen(theme.ours, 2));
    if (const Plan* plan = scene.drawnPlan()) {
        const QString title = task().planTexts->title(*plan);
        QPen pen = planPen(scene.shownPlan().has_value(), theme);
        pen.setWidth(2);
        const QString text = QObject::tr("%1, about %L2 coors").arg(title).arg(qRound(plan->gain));
        if (scene.shownPlan())
            write(title, pen);
        else
            write((plan->recommended ? QObject::tr("Best now: %1") : QObject::tr("Next best: %1")).arg(text), pen);
    }
}

} // namespace beetledeck::roundup::ui
