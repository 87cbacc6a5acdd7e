#pragma once

#include "games/arena/tournament.h"
#include "net/clock.h"

namespace beetledeck::arena {

struct TeamRunnerOptions {
    net::Seconds botTurnLimit{10};
    QString journals; ///< the folder for the entrants' journals; empty to keep none
};

/// Throws BadInput if the folder of journals cannot be written to.
TeamRunnerFactory teamRunnerFactory(const TeamRunnerOptions& options);

/// How many matches, up to `wanted`, can be played at once within the limit on open files. Throws std::runtime_error if
/// not even one can.
int jobsWithinFileLimit(const Tournament& tournament, bool keepsJournals, int wanted);

} // namespace beetledeck::arena
