#pragma once

#include "games/jigsaw/model/state.h"

namespace beetledeck::jigsaw {

/// A number that tells a round from those around it.
int roundTag(const Round& round);

/// Whether Autopilot began the plan to try unsure tiles for a few turns.
bool isRunningTrial(const Plan& plan);

/// Credits each running plan with the points that its cells have earned. Ends the plans of a round that is over, those
/// that have lost their consent, the trials whose time is up, and the rejections that are old.
void settlePlans(const State& state, PlanBook& book);

/// Finishes a plan that runs, and drops any other.
void endPlan(const Plan& plan, PlanBook& book);

} // namespace beetledeck::jigsaw
