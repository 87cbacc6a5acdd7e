#pragma once

#include "games/roundup/pilot/search/flow_forecast.h"

namespace beetledeck::roundup {

/// A cave for the cage, and the stay that would begin there now.
struct Site {
    Cave cave;
    float value = 0; ///< the coors that it is worth, after the price of its energy and its turns
    int turns = 0;
    float coors = 0;
    std::int64_t energy = 0; ///< for the cage and the closures
    float firstCatch = 0;
    float lastCatch = 0;
    std::vector<Operation> closures; ///< those of the first turn
    /// The caves in which coors are herded, each with the value of a coor that the coming move brings there.
    std::vector<std::pair<int, float>> worth;
};

/// Plans one stay of the cage: which exits to close in which turn, and how long to remain. `energy` may be spent in
/// this turn. If `turns` is not 0, the stay lasts that long whatever it catches. The forecast is left as it was.
Site planStay(Cave cave, FlowForecast& flow, const CostModel& costs, int energy, const Turn& turn, int turns = 0);

} // namespace beetledeck::roundup
