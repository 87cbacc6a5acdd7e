#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"

#include <numbers>

namespace beetledeck::roundup::ui {

void MotionLayer::paint(QPainter& painter, const Theme& theme)
{
    const HeatModel& heat = m_canvas.scene().heat();
    const double phase = heat.phase();
    if (phase >= 1)
        return;
    const auto& move = m_canvas.scene().state().lastMove();
    const Cave cage = move ? move->cage.value_or(Cave()) : Cave();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setOpacity(std::min(2.5 * std::sin(std::numbers::pi * phase), 1.0));
    for (const auto& [from, to, coors] : heat.lastMove()) {
        if (!m_canvas.shows(from) || !m_canvas.shows(to))
            continue;
        const QPointF point = QLineF(m_canvas.screenPlace(from), m_canvas.screenPlace(to)).pointAt(phase);
        if (!m_canvas.rect().contains(point.toPoint()))
            continue;
        const double radius = std::max(0.4 * m_canvas.caveRadius() * std::sqrt(std::min(coors / heat.top(), 1.0)), 1.0);
        painter.setBrush(to == cage ? theme.ours : translucent(theme.ink, 0.8));
        painter.drawEllipse(point, radius, radius);
    }
}

} // namespace beetledeck::roundup::ui
