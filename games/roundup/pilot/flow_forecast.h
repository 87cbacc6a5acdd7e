#pragma once

#include "games/roundup/pilot/economy.h"
#include "games/roundup/pilot/rivals.h"

namespace beetledeck::roundup {

inline constexpr int longestHorizon = 12;

/// Where the coors of the whole map will be if we do nothing more.
struct FlowForecast {
    /// `done` are this turn's operations so far.
    FlowForecast(const Ways& ways, const Rivals& rivals, const std::vector<int>& counts,
                 std::span<const Operation> done, int turns);

    /// Up to `count` caves that look best for the cage at a glance.
    std::vector<int> shortlist(const Tariff& tariff, int count) const;

    const Ways& ways;
    const Rivals& rivals;
    int horizon;
    std::vector<int> closed;  ///< for each way, in the coming move
    std::vector<int> open;    ///< for each cave, the exits that are left
    std::vector<float> loose; ///< for each cave, the share of its coors that rivals will let go in the coming move
    std::vector<std::array<float, longestHorizon>> coors;   ///< for each cave, as each turn begins
    std::vector<std::array<float, longestHorizon>> perExit; ///< for each cave, what takes each open exit
};

} // namespace beetledeck::roundup
