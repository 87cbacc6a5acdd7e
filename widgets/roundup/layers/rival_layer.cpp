#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void RivalLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr double leastMarkedRisk = 0.2;
    if (m_canvas.truthOverlay().truth)
        return;
    const Snapshot& snapshot = m_canvas.scene().snapshot();
    const bool cages = m_canvas.scene().tool().kind == Operation::Kind::Cage && !m_canvas.isMiniature();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cave cave : m_canvas.placement().caves) {
        const bool known = snapshot.state.rivalCageKnown(cave);
        const auto radius = [&] { return m_canvas.caveRadius(std::max(m_canvas.scene().heat().level(cave), 0.3)); };
        if (known || snapshot.rivalCageChance(cave) >= 0.5)
            drawRivalCage(painter, m_canvas.screenPlace(cave), radius(), known, theme);
        else if (const double risk = snapshot.refusalRisk(cave); cages && risk >= leastMarkedRisk)
            drawRisk(painter, m_canvas.screenPlace(cave), radius(), risk, theme);
    }
}

} // namespace beetledeck::roundup::ui
