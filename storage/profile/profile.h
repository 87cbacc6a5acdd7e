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
    QString like;    ///< the contest server that it resembles; its own name for those nine
    int port = 0;
    /// Empty: as for the whole profile.
    QString host;
    QString login;
    QString password;
    bool enabled = true;
    Mode mode = Mode::Autopilot; ///< until the journal has another
    int relayPort = 0;
    Overrides pilot;
    QString bot;
    bool watchesBot = true;
    std::optional<bool> standIn; ///< empty: see clientConfigOf()
    QDateTime endTime;           ///< invalid: as for the whole profile
    std::optional<int> turns;    ///< the length of a contest that is counted in turns

    const QString& name() const { return kind.preset.name; }
    Settings pilotSettings() const;
};

/// Where and how we play. docs/users/profile.md describes the file.
struct Profile {
    bool practice = false;
    QString host = "127.0.0.1";
    QString login;
    QString password;
    QString archives;
    QDateTime endTime;
    int takeoverTurns = defaultTakeoverTurns;
    std::vector<ServerProfile> servers;
    /// The file says so. Otherwise the pilot does not stand in during practice.
    bool setsTakeover = false;
    /// From the environment. It outranks every password of the file, and is never saved.
    QString passwordOverride;
    /// In practice, the contest's servers are played even if they are not enabled. It is never saved.
    bool practisesAll = false;

    /// The contest's servers, on ports from 20000 up.
    static Profile standard(const Tasks& tasks);

    /// In any letter case. "other" is added when it is asked for. Throws BadInput.
    ServerProfile& server(const QString& name);
    /// The same profile in practice. What a contest's profile disables is missing from that contest, not from practice.
    Profile forPractice() const;
    bool hasPassword() const;
    Profile withoutPasswords() const;
    /// The enabled ones, and see practisesAll. Practice has no server for another game.
    std::vector<ServerProfile> playedServers() const;
};

/// A path as a person writes it, maybe from `~/`, made absolute.
QString resolvePath(const QString& path, const QDir& base);

} // namespace beetledeck
