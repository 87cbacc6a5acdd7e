#pragma once

#include "games/roundup/pilot/plans/plan_lifecycle.h"

namespace beetledeck::roundup {

/// Gives the orders that carry out the running plans, and the pilot's own choices where it has a free hand.
class PlanRunner {
public:
    PlanRunner(TurnPlanner& planner, PlanValuer& valuer) : m_planner(planner), m_valuer(valuer) {}

    Orders run(const Turn& turn);
    /// Where the pilot would move the cage now, if it had consent.
    std::optional<Cave> waitingMove() const { return m_waitingMove; }

private:
    Orders hubOrders(const Turn& turn);
    Orders cageAndClosures(const Turn& turn);
    /// Returns the id of the plan under which the cage goes to the cave that the pilot has chosen.
    int planForMove(Cave cave, const Turn& turn);
    Orders moveOrders(int plan, Cave cave, const Turn& turn);
    Orders closureOrders(const Turn& turn);
    void findWaitingMove(const Turn& turn);

    TurnPlanner& m_planner;
    PlanValuer& m_valuer;
    PlanLifecycle m_lifecycle{m_planner, m_valuer};
    std::optional<Cave> m_waitingMove;
};

} // namespace beetledeck::roundup
