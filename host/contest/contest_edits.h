#pragma once

#include "host/contest/contest_file.h"

// What a host can change from the window or the command line. Each function returns the new text of the contest's
// file, in which the host's comments and everything else stay as they were. They throw BadInput.
namespace beetledeck {

inline constexpr int longestExtension = 7 * 24 * 60; ///< in minutes

/// Changes the team that has that login, or adds one if the login is empty.
QByteArray withTeam(const Contest& contest, const QString& login, const Account& team);
QByteArray withoutTeam(const Contest& contest, const QString& login);
/// A server with a start time of its own keeps it.
QByteArray withStartNow(const Contest& contest);
/// Moves every end, whether it is a time or a number of turns, except those of the servers named in `ended`. A server
/// without an end gets one, that many minutes from now.
QByteArray withEndMoved(const Contest& contest, int minutes, const QStringList& ended = {});
/// The servers that have played all their turns, by what is saved.
QStringList serversOutOfTurns(const Contest& contest, const Tasks& tasks);
QByteArray withScoreboardLag(const Contest& contest, int turns);

} // namespace beetledeck
