#pragma once

#include "base/progress.h"
#include "host/contest/contest_file.h"

namespace beetledeck {

using FileReport = std::function<void(const QString& path)>;

/// Writes every round's archive, the warm-up's included, and returns their paths. Throws BadInput, and whatever
/// `report` throws.
QStringList writeArchives(const Contest& contest, const FileReport& report);
/// The same, unless an earlier call has written them for these worlds and they are all still there.
QStringList ensureArchives(const Contest& contest, Progress& progress);

/// What to tell the host of the files that are too large to copy into every team's zip. Empty if all fit.
QStringList leftOutOfZips(const QStringList& archives, const Contest& contest);
/// Brings each team's zip and folder up to date, and deletes those of teams that the contest no longer has. Returns
/// the zips that had to be written. Throws BadInput or Cancelled.
QStringList writeHandouts(const Contest& contest, const QStringList& archives, const Tasks& tasks,
                          const net::Clock& clock, Progress& progress);
/// The login as a file name that is safe on any system.
QString fileNameOf(const QString& login);

} // namespace beetledeck
