#pragma once

#include "games/common/truth.h"
#include "games/heist/model/explored_map.h"

namespace beetledeck::heist {

struct TrueBank {
    Cell cell;
    int security = 0;
    int money = 0;
};

struct Truth : beetledeck::Truth {
    /// For each gang, the cells where its teams stand.
    std::vector<std::vector<Cell>> teams;
    /// Only the banks that some gang has tried to rob.
    std::vector<TrueBank> banks;
    /// The cells that any gang has visited.
    ExploredMap visited;
};

} // namespace beetledeck::heist
