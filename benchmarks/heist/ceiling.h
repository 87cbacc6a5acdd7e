#pragma once

#include "games/heist/server/vaults.h"

namespace beetledeck::heist {

/// The cells of the city at this distance from the nest.
std::vector<Cell> ringOf(const City& city, int steps);

/// What a gang could bank alone if it knew everything, needed no dexterity and carried every coin by the shortest way.
/// `pointTurns` is the sum of its skill points over the turns; `vaults` must never have been robbed.
double ceilingOf(Vaults vaults, const City& city, int turns, double pointTurns);

} // namespace beetledeck::heist
