#pragma once

#include "games/roundup/pilot/plans/plan_valuer.h"

namespace beetledeck::roundup {

/// Values the operator's draft, and replaces the offers in the book.
///
/// The first offer is what the pilot would do with the cage now: `move`, or else staying. So accepting it without
/// reading does no harm. A siege and a hunt follow, and then the next best caves.
void offerPlans(const Turn& turn, TurnPlanner& planner, const PlanValuer& valuer, std::optional<Cave> move);

} // namespace beetledeck::roundup
