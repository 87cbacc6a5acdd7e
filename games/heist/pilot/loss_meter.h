#pragma once

#include "games/heist/model/plans.h"
#include "games/heist/pilot/schedule.h"

namespace beetledeck::heist {

/// Tells what the offers that wait for the operator are costing.
class LossMeter {
public:
    /// Call this after the book has got its offers.
    std::optional<Loss> measure(const PlanBook& book, const Schedule& schedule, const Workforce& workforce, int turn);

private:
    int m_turn = -1;
    int m_idleTurns = 0;   ///< in a row, in which an offer was due and had its thieves
    double m_idleRate = 0; ///< the coins a turn that such offers would earn, smoothed
};

} // namespace beetledeck::heist
