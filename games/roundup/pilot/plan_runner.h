#pragma once

#include "games/roundup/pilot/plan_valuer.h"

namespace beetledeck::roundup {

/// Starts, carries out and ends the plans that have consent. All that it needs to go on with them is in the book.
///
/// One plan has the cage at a time: a stay, a hunt or a funnel. A new stay runs beside it until its cage is placed,
/// since that may be refused. A siege runs beside any of them.
class PlanRunner {
public:
    PlanRunner(TurnPlanner& planner, PlanValuer& valuer) : m_planner(planner), m_valuer(valuer) {}

    Orders run(const Turn& turn);
    /// Where the pilot would move the cage now, if it had consent.
    std::optional<Cave> waitingMove() const { return m_waitingMove; }

private:
    void endPlans(const Turn& turn);
    void followRunning(const Plan& plan, const Turn& turn);
    void startPlans(const Turn& turn);
    void startAcceptedStay(const Turn& turn);
    void followSiege(const Turn& turn);
    int start(PlanTerms terms, const Turn& turn);
    void finish(int id, const Turn& turn);
    /// The running stay has the cage from now on, so the earlier one ends.
    void giveCage(int id, const Turn& turn);
    /// Turns a running stay whose cave was refused into one in another cave.
    void redirect(int id, Cave cave, const Turn& turn);

    Orders hubOrders(const Turn& turn);
    Orders cageAndClosures(const Turn& turn);
    /// Returns the id of the plan under which the cage goes to the cave that the pilot has chosen.
    int planForMove(Cave cave, const Turn& turn);
    Orders moveOrders(int plan, Cave cave, const Turn& turn);
    Orders closureOrders(const Turn& turn);
    void findWaitingMove(const Turn& turn);
    void noteAnswer(int turn);

    TurnPlanner& m_planner;
    PlanValuer& m_valuer;
    std::optional<Cave> m_waitingMove;
    int m_lastAnswer = -1;  ///< the latest turn in which the operator accepted a plan for the cage
    int m_answersInRow = 0; ///< in so many turns, up to that one
};

} // namespace beetledeck::roundup
