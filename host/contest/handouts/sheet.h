#pragma once

#include "host/contest/contest_file.h"

namespace beetledeck {

/// What lies beside a sheet, apart from the profile. The sheet says where to get the rest.
struct FilesWithSheet {
    bool rulesAndStarters = false;
    bool archives = false;
    QStringList packages;
};

/// What a team reads first. Like the profile, it holds the team's password.
QString sheetFor(const Account& team, const Contest& contest, const net::Clock& clock, const FilesWithSheet& files);
/// It starts in Manual with no stand-in, so that a pilot never plays for a team that has not asked for it.
Profile profileFor(const Account& team, const Contest& contest, const Tasks& tasks, const net::Clock& clock);
/// Quotes the word for a POSIX shell, if it needs that.
QString shellWord(QString word);
/// The name or address that the teams connect to.
QString publicHostOf(const Contest& contest);

} // namespace beetledeck
