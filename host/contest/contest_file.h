#pragma once

#include "host/server/game_server.h"
#include "storage/profile/profile.h"

namespace beetledeck {

inline constexpr int mostTeams = 100;
inline constexpr int longestTeamName = 100;
inline constexpr int longestScoreboardLag = 300;

/// What a host serves. docs/users/hosting.md describes the file.
struct Contest {
    std::vector<ServerConfig> servers;
    QString results; ///< the path of the JSON file; empty for none
    int standingsSeconds = 60;
    QString path;           ///< of the contest file; empty if there is none
    QString state;          ///< the folder that it is saved in; empty if there is no file
    QString sheets;         ///< the folder of the teams' sheets; empty for none
    QString host;           ///< as the sheets name it; empty for this machine's own address
    int scoreboardLag = 10; ///< in turns
    bool pilots = true;     ///< whether the handouts let the teams use our pilots
    QString publicFolder;   ///< for the page of standings; empty for none
    QStringList packages;   ///< the files of Beetledeck that go into every handout
    QByteArray text;        ///< of the contest file

    /// Whether it waits for Start or --start. Without a start time it does so if it has a warm-up, or if `always`.
    bool waitsForHost(bool always) const;
};

/// Throws BadInput, with the line and the key.
Contest loadContest(const QString& path, const Tasks& tasks, const net::Clock& clock);
/// The same for a text that the file at `path` has, or is about to have.
Contest parseContest(const QByteArray& text, const QString& path, const Tasks& tasks, const net::Clock& clock);

} // namespace beetledeck
