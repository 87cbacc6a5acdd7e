#pragma once

#include "games/roundup/pilot/common/cost_model.h"
#include "games/roundup/pilot/rivals/rival_model.h"

namespace beetledeck::roundup {

inline constexpr int longestHorizon = 12;

/// Where the coors of the whole map will be if we do nothing more.
struct FlowForecast {
    /// `done` are this turn's operations so far.
    FlowForecast(const DirectedEdges& edges, const RivalModel& rivals, const std::vector<int>& counts,
                 std::span<const Operation> done, int turns);

    /// Up to `count` caves that a quick estimate finds best for the cage.
    std::vector<int> shortlist(const CostModel& costs, int count) const;

    const DirectedEdges& edges;
    const RivalModel& rivals;
    int horizon;
    std::vector<int> closed;      ///< for each edge, the operations that close it in the coming move
    std::vector<int> open;        ///< for each cave, the exits that are left
    std::vector<float> unblocked; ///< for each cave, the share of its coors that rivals will not block in this move
    std::vector<std::array<float, longestHorizon>> coors;   ///< for each cave, as each turn begins
    std::vector<std::array<float, longestHorizon>> perExit; ///< for each cave and turn, the coors per open exit
};

} // namespace beetledeck::roundup
