#pragma once

#include "app/arguments.h"
#include "host/contest/contest_file.h"

namespace beetledeck::cli {

/// Serves until every server has ended or a signal comes, with standings on the way. Throws BadInput if it cannot
/// start.
ExitStatus runContest(const Contest& contest);

/// Ends a saved contest where it stopped, and makes its results final. Throws BadInput.
ExitStatus endContest(const Contest& contest);

/// Writes what the teams must hold in advance, and prints the paths. Throws BadInput.
void prepareContest(Contest contest);

} // namespace beetledeck::cli
