#pragma once

#include "games/roundup/pilot/search/closure_search.h"

namespace beetledeck::roundup {

/// Herds distant coors to a funnel's cage, which has already emptied the caves that the plan of a stay covers.
///
/// In every turn it closes all exits of a heap's cave except the one that leads toward the cage. Along this route the
/// heap gathers the coors that are an even number of steps ahead of it; the others pass it in a tunnel. So a second
/// heap may be herded one step ahead of the first. Where coors get scarce, the second heap is held for a turn, so that
/// the two merge and go on at half the cost.
class FunnelPlanner {
public:
    FunnelPlanner(const DirectedEdges& edges, int cage);

    int cage() const { return m_cage; }
    /// Call this once a turn. It returns this turn's closures for each route that pays for all its closures. The gain
    /// of each is the size of the heap that it steers.
    std::vector<Purchase> plan(const FlowForecast& flow, const CostModel& costs, Budget budget);

private:
    /// The data from which this turn's routes are chosen.
    struct Inputs {
        const FlowForecast& flow;
        Operation::Kind kind;
        float closurePrice = 0;
        int calls = 0;
        std::vector<int> lastTargets;
        std::vector<float> unclaimed; ///< each cave's coors that no chosen route will gather
    };
    struct Route {
        float profit = 0;
        int mergeSteps = 0; ///< the steps from the start to where the second heap waits; 0 if there is none
    };

    Route bestRouteFrom(int start, const Inputs& inputs) const;
    /// Adds the closures for every exit of the cave except the one to `toward`. If that is -1, all exits are closed.
    void closeOtherExits(int cave, int toward, const Inputs& inputs, std::vector<Purchase>& purchases) const;

    const DirectedEdges& m_edges;
    int m_cage;
    std::vector<int> m_starts; ///< the caves in reach that have more than one exit
    // m_next, m_closuresToCage and m_gainOfCoor describe each cave's route to the cage with the fewest closures.
    std::vector<int> m_next;
    std::vector<int> m_closuresToCage;
    std::vector<float> m_gainOfCoor; ///< below 1 near the cage, where a coor may arrive without herding
    std::vector<int> m_lastTargets;  ///< where the last plan sent its heaps
    Average<tuning.funnel.turnsInTopInflow> m_usualTopInflow;
};

} // namespace beetledeck::roundup
