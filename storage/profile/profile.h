#pragma once

#include "games/common/dispatcher.h"
#include "games/common/task.h"

#include <QDateTime>
#include <QDir>

namespace beetledeck {

inline constexpr int profileFormat = 1;
inline constexpr int firstContestPort = 20000;
inline constexpr int firstRelayPort = 21000;
inline constexpr int defaultTakeoverTurns = 5;

struct ServerProfile {
    ServerKind kind; ///< its preset carries this server's name and limits
    QString like;    ///< the standard server (A1 to C3) that it resembles; a standard server names itself
    int port = 0;
    /// Where these three are empty, the profile's values apply.
    QString host;
    QString login;
    QString password;
    bool enabled = true;
    Mode mode = Mode::Autopilot; ///< the initial mode; the console prefers the last mode in the journal
    int relayPort = 0;
    Overrides pilot;
    QString bot;
    bool watchesBot = true;
    std::optional<bool> standIn; ///< whether the pilot plays for a quiet bot; clientConfigOf() has the default
    QDateTime endTime;           ///< if invalid, the profile's end time applies
    std::optional<int> turns;    ///< the length of a contest that is counted in turns

    const QString& name() const { return kind.preset.name; }
    Settings pilotSettings() const;
};

/// Where and how we play. docs/users/profile.md describes the file.
struct Profile {
    bool practice = false;
    bool pilots = true; ///< false in a contest whose host wants the teams to play without our pilots
    QString host = "127.0.0.1";
    QString login;
    QString password;
    QString archives;
    QDateTime endTime;
    int takeoverTurns = defaultTakeoverTurns;
    std::vector<ServerProfile> servers;
    /// Whether the file has the key takeover_turns. Without it, the pilot does not stand in for a bot in practice.
    bool setsTakeover = false;
    /// The value of BEETLEDECK_PASSWORD. It overrides every password in the file, and is never saved.
    QString passwordOverride;
    /// In practice, the contest's servers are played even if they are not enabled. It is never saved.
    bool practisesAll = false;

    /// The contest's servers, on ports from 20000 up.
    static Profile standard(const Tasks& tasks);

    /// Finds a server by its name, in any letter case. "other" is added on first use. Throws BadInput.
    ServerProfile& server(const QString& name);
    /// A copy for practice. If this is a contest's profile, the copy also plays the standard servers that it disables,
    /// because disabling them only says that the contest does not have them.
    Profile forPractice() const;
    bool hasPassword() const;
    Profile withoutPasswords() const;
    /// The enabled servers, plus those that practisesAll adds. In practice, servers of another game are left out.
    std::vector<ServerProfile> playedServers() const;
};

/// Makes a path absolute. `~/` means the home folder, and any other relative path starts from `base`.
QString resolvePath(const QString& path, const QDir& base);

} // namespace beetledeck
