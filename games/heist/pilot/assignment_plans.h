#pragma once

#include "games/heist/model/plans.h"
#include "games/heist/pilot/schedule.h"

// The plans of the operator's own teams. The pilot values them, and the state's standing orders carry them out.
namespace beetledeck::heist {

/// Keeps a running plan for each directive, with what it has taken. A tour that repeats has one for each trip.
void followAssignments(const State& state, const Schedule& schedule, PlanBook& book);

} // namespace beetledeck::heist
