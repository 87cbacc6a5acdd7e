#pragma once

#include "app/arguments.h"
#include "games/arena/tournament.h"

namespace beetledeck::cli {

/// Throws BadInput.
arena::Tournament readTournament(const Arguments& arguments);

/// How many of `matches` such as the tournament's to play at once. Says so if the limit on open files lowers that.
int readJobs(const Arguments& arguments, const arena::Tournament& tournament, int matches);

} // namespace beetledeck::cli
