#pragma once

#include "games/roundup/pilot/plans/plan_valuer.h"

namespace beetledeck::roundup {

/// Starts the plans that have consent, records what they earn, and ends them. All that it needs to go on with them is
/// in the book.
///
/// One plan has the cage at a time: a stay, a hunt or a funnel. A new stay runs beside it until its cage is placed,
/// since that may be refused. A siege runs beside any of them.
class PlanLifecycle {
public:
    PlanLifecycle(TurnPlanner& planner, PlanValuer& valuer) : m_planner(planner), m_valuer(valuer) {}

    void endPlans(const Turn& turn);
    void startPlans(const Turn& turn);
    /// Returns the plan's id, or 0 if there is no consent to it.
    int start(PlanTerms terms, const Turn& turn);
    /// The running stay has the cage from now on, so the earlier one ends.
    void giveCage(int id, const Turn& turn);
    /// Turns a running stay whose cave was refused into one in another cave.
    void redirect(int id, Cave cave, const Turn& turn);

private:
    void followRunning(const Plan& plan, const Turn& turn);
    void startAcceptedStay(const Turn& turn);
    void followSiege(const Turn& turn);
    void finish(int id, const Turn& turn);

    TurnPlanner& m_planner;
    PlanValuer& m_valuer;
};

} // namespace beetledeck::roundup
