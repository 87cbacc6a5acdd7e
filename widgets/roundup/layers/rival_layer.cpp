#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void RivalLayer::paint(QPainter& painter, const Theme& theme)
{
    if (m_canvas.truthOverlay().truth)
        return;
    const Snapshot& snapshot = m_canvas.scene().snapshot();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Cave cave : m_canvas.placement().caves) {
        if (const bool known = snapshot.state.rivalCageKnown(cave); known || snapshot.rivalCageChance(cave) >= 0.5)
            drawRivalCage(painter, m_canvas.screenPlace(cave), m_canvas.markRadius(), known, theme);
    }
}

} // namespace beetledeck::roundup::ui
