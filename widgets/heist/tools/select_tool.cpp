#include "widgets/heist/tools/tools.h"

#include <QMouseEvent>

namespace beetledeck::heist::ui {

bool SelectTool::click(const QMouseEvent& event)
{
    const CityScene& scene = m_map.scene();
    const bool queues = event.modifiers().testFlag(Qt::ShiftModifier) && !scene.teams.empty();
    if (event.button() != Qt::LeftButton || queues)
        return false;
    const bool adds = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    const auto cell = scene.cellAt(event.position());
    const bool onBank = cell && scene.state().bankAt(*cell);
    const std::vector<TeamId> teams = scene.teamsAt(event.position());
    // A team that stands on a bank must not get in the way of changing a tour.
    if (onBank && (adds || (scene.teams.empty() && (teams.empty() || !scene.banks.empty())))) {
        m_map.toggleBank(*cell);
        return true;
    }
    if (!teams.empty()) {
        // Clicking again goes through the teams that share the spot.
        const auto current = std::ranges::find_if(teams, [&](TeamId id) { return scene.teams.contains(id); });
        const TeamId next = current == teams.end() || current + 1 == teams.end() ? teams.front() : *(current + 1);
        std::set<TeamId> chosen = adds ? scene.teams : std::set<TeamId>();
        if (chosen.erase(next) == 0)
            chosen.insert(next);
        m_map.select(std::move(chosen));
    }
    // A Ctrl+click that misses must not become an order.
    return !teams.empty() || adds;
}

} // namespace beetledeck::heist::ui
