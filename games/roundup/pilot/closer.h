#pragma once

#include "games/roundup/pilot/flow_forecast.h"

#include <functional>

namespace beetledeck::roundup {

struct Purchase {
    Operation operation;
    float gain = 0; ///< the worth that the coming move would lose without it
};

struct Closing {
    std::vector<Purchase> purchases;
    float profit = 0;
    float callShortage = 0; ///< about what one more call would have earned
};

/// The blocks, grenades and grain that most raise the expected worth of the coming move, less their cost. `worth` is
/// that of a coor which comes to each cave. The flow is exact, with
/// every side effect; the choice is a local optimum, or the best so far once it is `overdue`.
Closing chooseClosures(const FlowForecast& flowForecast, const std::vector<float>& worth, const Tariff& tariff,
                       Budget budget, const std::function<bool()>& overdue);

} // namespace beetledeck::roundup
