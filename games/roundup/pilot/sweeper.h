#pragma once

#include "games/roundup/pilot/closer.h"

namespace beetledeck::roundup {

/// Brings coors from afar to a cage that stays, and has drained the caves that a visit's horizon covers.
///
/// A sweep leaves a heap one way on, toward the cage, in every turn. The heap gathers the coors that it meets, which
/// are those an even number of steps ahead of it: the others pass it in a tunnel. So a second heap
/// may go one step ahead. Where coors get scarce it is held for a turn, and the two go on as one at half the cost.
class Sweeper {
public:
    Sweeper(const Ways& ways, int cage);

    int cage() const { return m_cage; }
    /// This turn's step of each sweep that pays for all its closures, with its heap as the gain. Once a turn.
    std::vector<Purchase> plan(const FlowForecast& flowForecast, const Tariff& tariff, Budget budget);

private:
    /// What this turn's sweeps are chosen by.
    struct Field {
        const Rivals& rivals;
        float closurePrice = 0;
        bool mayMerge = false; ///< two-way blocks that hold a heap would also keep the other out
        std::vector<int> heads;
        std::vector<float> unclaimed; ///< each cave's coors that no chosen sweep will gather
    };
    struct Sweep {
        float profit = 0;
        int mergeSteps = 0; ///< from the start to the cave where the second heap waits; 0 if there is none
    };

    Sweep bestSweepFrom(int start, const Field& field) const;
    /// Adds the closures that leave the cave's coors only the way `toward` a neighbour, or none if that is -1.
    void leaveOneWay(int cave, int toward, const FlowForecast& flowForecast, Operation::Kind kind,
                     std::vector<Purchase>& purchases) const;

    const Ways& m_ways;
    int m_cage;
    std::vector<int> m_starts; ///< the caves in reach that have a way to close
    // For each cave, along the route that takes the fewest closures:
    std::vector<int> m_next;
    std::vector<int> m_closuresToCage;
    std::vector<float> m_gainOfCoor; ///< less than 1 near the cage, where it may well come by itself
    std::vector<int> m_heads;        ///< where the last plan sent its heaps
    float m_usualRichness = 0;
};

} // namespace beetledeck::roundup
