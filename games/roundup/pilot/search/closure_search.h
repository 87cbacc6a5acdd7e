#pragma once

#include "games/roundup/pilot/search/flow_forecast.h"

namespace beetledeck::roundup {

struct Purchase {
    Operation operation;
    float gain = 0; ///< the value that the coming move would lose without it
};

/// Chooses the blocks, grenades and grain that add the most expected value to the coming move, less their cost. `worth`
/// gives the value of a coor that arrives in each cave. The flow is computed exactly, with every side effect. The
/// closures of the cave where they pay best are added, again and again, until none pay or `overdue` returns true.
std::vector<Purchase> chooseClosures(const FlowForecast& flow, const std::vector<float>& worth, const CostModel& costs,
                                     Budget budget, const std::function<bool()>& overdue);

} // namespace beetledeck::roundup
