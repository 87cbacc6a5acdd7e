#pragma once

#include "games/heist/model/plans.h"
#include "games/heist/pilot/schedule.h"

namespace beetledeck::heist {

/// Returns the cells in the order of a short round trip from the nest (nearest neighbour, then 2-opt).
std::vector<Cell> shortLoop(Cell nest, std::vector<Cell> cells);
/// A stop at each of the cells that is a known bank.
std::vector<Stop> stopsAt(const State& state, const std::vector<Cell>& cells);
/// The capacity, in whole thieves, for a tour that is yet to set out.
int capacityFor(const Tour& tour);
/// Describes a tour that is expected to take so many coins. The schedule must have a forecast for each of its banks.
PlanTerms termsOf(const Tour& tour, float coins, const Schedule& schedule, const State& state);

} // namespace beetledeck::heist
