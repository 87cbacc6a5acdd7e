#pragma once

#include "games/roundup/pilot/turn/turn_planner.h"

namespace beetledeck::roundup {

/// Measures by how much our catch falls short of the pilot's while its advice is not followed.
///
/// The forecast for the best cave would overstate that, since it spends all the idle energy in every turn. So the
/// pilot's catch is taken to be a multiple of the top inflow, which is learned whenever the advice is followed.
class LossMeter {
public:
    /// Sets the book's loss. Call it after the offers are made, since one of them is the remedy.
    void report(const Turn& turn, const TurnPlanner& planner, bool isMoveWaiting);
    void archive(StateArchive& archive) { archive.field("catchPerInflow", m_catchPerInflow); }

private:
    void noteLastMove(const State& state, const TurnPlanner& planner);

    std::optional<int> m_turn;
    bool m_isOffCourse = false; ///< the advice has not been followed in m_turn so far
    // These three are moving averages.
    double m_shareOffCourse = 0;
    double m_shortfall = 0; ///< in coors a turn
    double m_catchPerInflow = tuning.losses.firstCatchPerInflow;
};

} // namespace beetledeck::roundup
