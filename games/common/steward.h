#pragma once

#include "games/common/player.h"

namespace beetledeck {

/// A player whose directives may take planning, so that their orders cannot come from the state alone.
class Steward : public Player {
public:
    /// While true, plan() is asked in every mode, and its orders go out at once on the operator's behalf.
    virtual bool hasChores() const = 0;
};

} // namespace beetledeck
