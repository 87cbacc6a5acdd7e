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
    /// By gang: where its teams stand.
    std::vector<std::vector<Cell>> teams;
    /// Only those that some gang has tried.
    std::vector<TrueBank> banks;
    /// By any gang.
    ExploredMap trodden;
};

} // namespace beetledeck::heist
