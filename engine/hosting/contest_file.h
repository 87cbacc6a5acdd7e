#pragma once

#include "engine/config/profile.h"
#include "engine/hosting/practice_server.h"

namespace beetledeck {

inline constexpr int mostTeams = 100;

/// What a host serves. docs/hosting.md describes the file.
struct Contest {
    std::vector<ServerConfig> servers;
    QString results; ///< the path of the JSON file; empty for none
    int standingsSeconds = 60;
};

/// Throws BadInput, with the line and the key.
Contest loadContest(const QString& path, const Tasks& tasks, const net::Clock& clock);

} // namespace beetledeck
