#pragma once

#include "games/common/player.h"

namespace beetledeck {

/// What the referee knows of all the teams, for an audience or a learner. No player ever gets one. Each task derives
/// its own.
struct Truth {
    virtual ~Truth() = default;

    /// The world as a team that never acts would see it. The scoreboard draws the truth over this.
    std::shared_ptr<const Snapshot> ground;
};

} // namespace beetledeck
