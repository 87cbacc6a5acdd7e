#pragma once

#include "host/contest/contest_file.h"

namespace beetledeck {

/// How far one server has come.
struct ServerProgress {
    int turn = 0;
    bool hasBegun = false;
    bool hasEnded = false;
};

/// The running contest with the changes that `saved`, its file as it is now, asks for. Throws BadInput, with the line
/// and the key, if any of them cannot be made while it runs.
Contest changedContest(const Contest& running, const Contest& saved, const std::vector<ServerProgress>& progress,
                       net::Time now);
/// A line for each change that the host would want confirmed. It never has a password.
QStringList describeChanges(const Contest& before, const Contest& after);

} // namespace beetledeck
