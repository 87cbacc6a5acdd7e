#include "host/contest/results.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace beetledeck {

std::vector<Standing> totalStandings(const std::vector<ServerResult>& results)
{
    std::vector<Standing> totals;
    for (const ServerResult& result : results) {
        totals.resize(result.standings.size());
        for (std::size_t team = 0; team < totals.size(); ++team) {
            totals[team].team = result.standings[team].team;
            totals[team].points += result.standings[team].points;
        }
    }
    std::ranges::stable_sort(totals, std::greater(), &Standing::points);
    return totals;
}

QStringList standingsLines(const std::vector<ServerResult>& results)
{
    QStringList lines;
    for (const ServerResult& result : results) {
        for (const Standing& standing : result.standings) {
            lines << QString("%1 %2 score %3 points %4")
                         .arg(result.server, standing.team, QString::number(standing.score, 'g', 12),
                              QString::number(standing.points, 'f', 1));
        }
    }
    for (const Standing& total : totalStandings(results))
        lines << QString("total %1 points %2").arg(total.team, QString::number(total.points, 'f', 1));
    return lines;
}

QByteArray resultsJson(const std::vector<ServerResult>& results, bool isFinal)
{
    QJsonArray totals;
    for (const Standing& total : totalStandings(results))
        totals << QJsonObject{{"team", total.team}, {"points", total.points}};
    QJsonArray servers;
    for (const ServerResult& result : results) {
        QJsonArray teams;
        for (const Standing& standing : result.standings)
            teams << QJsonObject{{"team", standing.team}, {"score", standing.score}, {"points", standing.points}};
        servers << QJsonObject{{"server", result.server}, {"turns", result.turns}, {"teams", teams}};
    }
    return QJsonDocument(QJsonObject{{"format", 1}, {"final", isFinal}, {"standings", totals}, {"servers", servers}})
        .toJson();
}

bool areFinal(const QByteArray& json)
{
    return QJsonDocument::fromJson(json)["final"].toBool();
}

bool couldPrecede(const QByteArray& json, const std::vector<ServerResult>& results)
{
    // A copy of a running contest may have caught the results a moment after the worlds.
    constexpr int turnsAhead = 2;
    const QJsonArray servers = QJsonDocument::fromJson(json)["servers"].toArray();
    const auto fits = [&](const QJsonValue& server) {
        const auto now = std::ranges::find(results, server["server"].toString(), &ServerResult::server);
        if (now == results.end() || server["turns"].toInt() > now->turns + turnsAhead)
            return false;
        const QJsonArray teams = server["teams"].toArray();
        if (teams.size() > std::ssize(now->standings))
            return false;
        for (int team = 0; team < teams.size(); ++team) {
            const QJsonValue written = teams[team];
            if (written["team"] != now->standings[team].team)
                return false;
            if (server["turns"] == now->turns && written["score"].toDouble() != now->standings[team].score)
                return false;
        }
        return true;
    };
    return !servers.isEmpty() && std::all_of(servers.begin(), servers.end(), fits);
}

} // namespace beetledeck
