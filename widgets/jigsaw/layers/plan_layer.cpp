#include "games/jigsaw/model/plans.h"
#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

void PlanLayer::show(const Plan* plan)
{
    if (const auto target = plan ? plan->target : std::vector<int>(); target != m_shown.target) {
        m_shown.target = target;
        m_canvas.update();
    }
}

void PlanLayer::paint(QPainter& painter, const Theme& theme)
{
    const ShownBoard& shown = m_canvas.shown();
    std::set<Spot> spots;
    for (const Cell cell : cellsOf(m_shown, shown.grid())) {
        if (shown.at(cell).kind == ShownCell::Kind::Confirmed)
            continue;
        spots.insert(shown.grid().spot(cell));
        painter.fillRect(m_canvas.screenRect(cell), translucent(theme.ours, 0.15));
    }
    const std::vector<Edge> rim = rimOf(spots);
    m_canvas.drawRim(painter, rim, theme.ground, 6);
    m_canvas.drawRim(painter, rim, theme.ours, 4);
}

} // namespace beetledeck::jigsaw::ui
