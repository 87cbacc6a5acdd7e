#pragma once

#include "games/common/player.h"
#include "games/roundup/state.h"

namespace beetledeck::roundup {

/// What the pilot means to do beyond this turn's orders.
struct Intent {
    int turn = -1;                ///< when it was formed
    std::vector<Operation> later; ///< planned for the coming turns
};

struct Snapshot : beetledeck::Snapshot {
    State state;
    Intent intent;
};

} // namespace beetledeck::roundup
