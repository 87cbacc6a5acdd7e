#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

bool Snapshot::hasFreshIntent() const
{
    return intent.turn == state.turn() && intent.cageChance.values().size() == state.coors().values().size();
}

double Snapshot::rivalCageChance(Cave cave) const
{
    return state.rivalCageKnown(cave) || !hasFreshIntent() ? state.rivalCageChance()[cave] : intent.cageChance[cave];
}

double Snapshot::refusalRisk(Cave cave) const
{
    if (cave == state.cage())
        return 0;
    if (state.refusedThisTurn(cave) || !hasFreshIntent())
        return state.rivalCageChance()[cave];
    return (intent.cageChance[cave] + intent.cageRisk[cave]) / 2;
}

} // namespace beetledeck::roundup
