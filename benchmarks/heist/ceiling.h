#pragma once

#include "games/heist/server/bank_simulator.h"

namespace beetledeck::heist {

/// An upper bound on the score: what a gang could earn alone if it knew everything, needed no dexterity and carried
/// every coin by the shortest way. `pointTurns` is the sum of its skill points over the turns. No bank in
/// `simulator` may have been robbed yet.
double ceilingOf(BankSimulator simulator, const City& city, int turns, double pointTurns);

} // namespace beetledeck::heist
