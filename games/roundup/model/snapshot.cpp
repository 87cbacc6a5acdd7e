#include "games/roundup/model/snapshot.h"

#include "games/roundup/model/flow.h"
#include "games/roundup/model/plans.h"

#include <cmath>

namespace beetledeck::roundup {

bool Snapshot::hasFreshIntent() const
{
    return intent.turn == state.turn() && intent.cageChance.values().size() == state.coors().values().size();
}

double Snapshot::rivalCageChance(Cave cave) const
{
    return state.rivalCageKnown(cave) || !hasFreshIntent() ? state.rivalCageChance()[cave] : intent.cageChance[cave];
}

std::vector<Cave> Snapshot::rivalCaves() const
{
    std::vector<Cave> caves;
    if (state.graph())
        std::ranges::copy_if(state.graph()->caves(), std::back_inserter(caves), [this](Cave cave) {
            return cave != state.cage() && (state.rivalCageKnown(cave) || rivalCageChance(cave) >= Intent::likely);
        });
    return caves;
}

double Snapshot::refusalRisk(Cave cave) const
{
    if (cave == state.cage())
        return 0;
    if (state.refusedThisTurn(cave) || !hasFreshIntent())
        return state.rivalCageChance()[cave];
    return (intent.cageChance[cave] + intent.cageRisk[cave]) / 2;
}

std::vector<Intent::Stay> Snapshot::sites() const
{
    std::vector<Intent::Stay> stays = intent.sites;
    for (const Plan& plan : state.plans().all()) {
        if (intent.sites.empty() && plan.stage == Plan::Stage::Offered && isStay(plan))
            stays.push_back({caveOf(plan), plan.gain, plan.turns});
    }
    std::erase_if(stays, [&](const Intent::Stay& stay) {
        return !state.graph() || !state.graph()->contains(stay.cave) || stay.cave == state.cage();
    });
    return stays;
}

double Snapshot::gainOf(const Operation& closure) const
{
    if (!hasFreshIntent() || intent.worth.empty())
        return 0;
    const CaveGraph& graph = *state.graph();
    const auto worthAfter = [&](const Closures& closures) {
        double total = 0;
        std::vector<Cave> open;
        for (const Cave cave : graph.caves()) {
            closures.destinations(graph, cave, open);
            const double each = state.coors()[cave] / static_cast<double>(open.size());
            for (const Cave target : open)
                total += each * (target == cave ? 1 : 1 - intent.loss[cave]) * intent.worth[target];
        }
        return total;
    };
    Closures closures(graph, state.operations());
    const double before = worthAfter(closures);
    closures.add(graph, closure);
    const double gain = worthAfter(closures) - before;
    return std::abs(gain) >= 0.05 ? gain : 0;
}

} // namespace beetledeck::roundup
