#pragma once

#include "games/heist/model/plans.h"
#include "games/heist/model/state.h"

namespace beetledeck::heist {

/// Starts and ends the recalls that the operator has accepted. Returns one for each team whose loot will soon be late.
std::vector<PlanTerms> followRecalls(const State& state, int turnsLeft, PlanBook& book);

} // namespace beetledeck::heist
