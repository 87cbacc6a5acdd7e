#include "engine/hosting/results.h"

#include "games/common/bad_input.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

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

void saveResults(const std::vector<ServerResult>& results, bool isFinal, const QString& path)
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
    const QJsonDocument document(
        QJsonObject{{"format", 1}, {"final", isFinal}, {"standings", totals}, {"servers", servers}});
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(document.toJson()) < 0 || !file.commit())
        throw BadInput(QObject::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace beetledeck
