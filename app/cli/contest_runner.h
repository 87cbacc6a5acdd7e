#pragma once

#include "app/arguments.h"
#include "host/contest/contest_file.h"

namespace beetledeck::cli {

/// Serves until every server has ended or a stop signal arrives, and prints the standings at intervals.
/// Throws BadInput if it cannot start.
ExitStatus runContest(const Contest& contest);

/// Ends a saved contest where it stopped, and makes its results final. Throws BadInput.
ExitStatus endContest(const Contest& contest);

/// Writes the archives and sheets that the teams need before the start, and prints their paths. Throws BadInput.
void prepareContest(Contest contest);

} // namespace beetledeck::cli
