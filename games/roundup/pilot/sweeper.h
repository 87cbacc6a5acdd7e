#pragma once

#include "games/roundup/pilot/closer.h"

namespace beetledeck::roundup {

/// Brings coors from afar to a cage that stays, and has drained the caves that a visit's horizon covers.
///
/// A sweep leaves a heap one way on, toward the cage, in every turn. The heap gathers the coors that it meets, which
/// are those an even number of steps ahead of it: the others pass it in a tunnel.
class Sweeper {
public:
    Sweeper(const Ways& ways, int cage);

    int cage() const { return m_cage; }
    /// This turn's step of each sweep that pays for all its closures, with its heap as the gain. Once a turn.
    std::vector<Purchase> plan(const Outlook& outlook, const Tariff& tariff, Budget budget);

private:
    /// The coors that a sweep from the cave should add to the catch, of those that no other sweep has claimed.
    float haulFrom(int cave, const std::vector<float>& unclaimed, const Rivals& rivals) const;
    std::vector<Operation> closuresAt(int cave, const Outlook& outlook, const Tariff& tariff) const;

    const Ways& m_ways;
    int m_cage;
    std::vector<int> m_starts; ///< the caves in reach that have a way to close
    // For each cave, along the route that takes the fewest closures:
    std::vector<int> m_next;
    std::vector<int> m_closuresToCage;
    std::vector<float> m_gainOfCoor; ///< less than 1 near the cage, where it may well come by itself
    std::vector<int> m_heads;        ///< where the last plan sent its heaps
};

} // namespace beetledeck::roundup
