#pragma once

#include "host/contest/contest_file.h"

namespace beetledeck {

using FileReport = std::function<void(const QString& path)>;

/// What every team must hold in advance. This and the next throw BadInput, and whatever `report` throws.
void writeArchives(const Contest& contest, const FileReport& report);
/// A folder for each team, with a sheet to read and a profile. Both hold its password.
void writeSheets(const Contest& contest, const Tasks& tasks, const net::Clock& clock, const FileReport& report);
/// The name or address that the teams connect to.
QString publicHostOf(const Contest& contest);

} // namespace beetledeck
