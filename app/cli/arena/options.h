#pragma once

#include "app/arguments.h"
#include "games/arena/tournament.h"

namespace beetledeck::cli {

/// Throws BadInput.
arena::Tournament readTournament(const Arguments& arguments);

/// How many of the tournament's matches to play at once. Says so if the limit on open files allows fewer than wanted.
int readJobs(const Arguments& arguments, const arena::Tournament& tournament);

} // namespace beetledeck::cli
