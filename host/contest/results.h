#pragma once

#include "host/server/game_server.h"

namespace beetledeck {

struct ServerResult {
    QString server;
    int turns = 0;
    std::vector<Standing> standings;
};

/// Each team's ranking points on all the servers together, the best first.
std::vector<Standing> totalStandings(const std::vector<ServerResult>& results);

/// A line for each team on each server, then a line for each team's total.
QStringList standingsLines(const std::vector<ServerResult>& results);

/// The content of the results file.
QByteArray resultsJson(const std::vector<ServerResult>& results, bool isFinal);
bool areFinal(const QByteArray& json);
/// Whether that file could have been written earlier in the contest that has these results now.
bool couldPrecede(const QByteArray& json, const std::vector<ServerResult>& results);

} // namespace beetledeck
