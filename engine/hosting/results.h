#pragma once

#include "engine/hosting/practice_server.h"

namespace beetledeck {

struct ServerResult {
    QString server;
    int turns = 0;
    std::vector<Standing> standings;
};

/// Each team's ranking points on all the servers together, the best first.
std::vector<Standing> totalStandings(const std::vector<ServerResult>& results);

/// A line a team and server, then a line a team.
QStringList standingsLines(const std::vector<ServerResult>& results);

/// Replaces the JSON file in one step. Throws BadInput.
void saveResults(const std::vector<ServerResult>& results, bool isFinal, const QString& path);

} // namespace beetledeck
