#pragma once

#include "games/common/player.h"
#include "games/heist/model/state.h"

namespace beetledeck::heist {

/// Where the pilot means to take a team, and why.
struct Route {
    std::vector<Cell> stops;
    QString reason;
};
using Intent = std::map<TeamId, Route>;

struct Snapshot : beetledeck::Snapshot {
    State state;
    Intent intent;
};

} // namespace beetledeck::heist
