#pragma once

#include "games/arena/escort.h"
#include "net/clock.h"

namespace beetledeck::arena {

struct EscortOptions {
    net::Seconds botTurnLimit{10};
    QString journals; ///< the folder for the entrants' journals; empty to keep none
};

/// Throws BadInput if the folder of journals cannot be written to.
EscortMaker escortMaker(const EscortOptions& options);

} // namespace beetledeck::arena
