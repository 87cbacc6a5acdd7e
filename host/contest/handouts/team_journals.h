#pragma once

#include "base/progress.h"
#include "host/contest/contest_file.h"

namespace beetledeck {

/// Writes each team's game from the saved contest, as FOLDER/LOGIN/SERVER.journal. A journal has the team's accepted
/// actions and the answers to the queries that a console sends, so it holds only what that team could know. Throws
/// BadInput or Cancelled.
void writeTeamJournals(const Contest& contest, const QString& folder, const Tasks& tasks, Progress& progress);

} // namespace beetledeck
