#include "widgets/hosting/host_tables.h"

#include <QHeaderView>

#include <cmath>

namespace beetledeck {
namespace {

std::vector<DataTable::Column> teamColumns(const ContestHost& host)
{
    std::vector<DataTable::Column> columns = {
        {TeamTable::tr("Team"), {}, true},
        {TeamTable::tr("Login"), {}, true},
        {TeamTable::tr("Points"), TeamTable::tr("Ranking points on all servers")}};
    for (const ServerConfig& config : host.contest().servers)
        columns.push_back({config.world.server, TeamTable::tr("● if connected, with the calls in the last turn")});
    const QString since = TeamTable::tr("Since this window was opened");
    columns.insert(columns.end(), {{TeamTable::tr("Calls"), since},
                                   {TeamTable::tr("Limit errors"), since},
                                   {TeamTable::tr("Failed logins"), since}});
    return columns;
}

DataTable::Value presenceOf(const TeamActivity& activity, bool isWarmUp)
{
    const bool isConnected = activity.connections > 0;
    if (isWarmUp && activity.hasLoggedIn) {
        const bool hasScored = activity.warmUpScore > 0;
        return {activity.warmUpScore, (isConnected ? QString("● ") : QString("○ ")) +
                                          (hasScored ? TeamTable::tr("scored") : TeamTable::tr("got in"))};
    }
    if (!isConnected)
        return {-1, "–"};
    return {static_cast<double>(activity.callsInLastTurn),
            TeamTable::tr("● %n call(s)", nullptr, activity.callsInLastTurn)};
}

} // namespace

TeamTable::TeamTable(const ContestHost& host) : DataTable(teamColumns(host)), m_host(host)
{
    setObjectName("teams");
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    setColumnWidth(0, 26 * fontMetrics().averageCharWidth());
    sortByColumn(0, Qt::AscendingOrder);
}

void TeamTable::updateRows()
{
    const std::vector<ServerConfig>& servers = m_host.contest().servers;
    const QStringList teams = servers.front().teams();
    Cells cells;
    for (int team = 0; team < teams.size(); ++team) {
        const bool isRival = !servers.front().accountOf(teams[team]);
        std::vector<Value>& row = cells.emplace_back(
            std::vector<Value>{{static_cast<double>(team), m_host.broadcast().teams[team]}, {0, teams[team]}, {}});
        Value calls;
        Value limitErrors;
        for (int server = 0; server < std::ssize(servers); ++server) {
            const TeamActivity& own = m_host.report(server).activity[team];
            row[2].number += rankingPoints(m_host.report(server).scores)[team];
            calls.number += static_cast<double>(own.calls);
            limitErrors.number += static_cast<double>(own.limitErrors);
            row.push_back(isRival ? Value{-1, tr("built in")} : presenceOf(own, m_host.report(server).isWarmingUp));
        }
        row[2].number = std::round(row[2].number);
        const auto failed = m_host.failedLogins().find(teams[team]);
        row.insert(row.end(), {calls, limitErrors, {failed == m_host.failedLogins().end() ? 0.0 : failed->second}});
    }
    setCells(std::move(cells));
}

ServerTable::ServerTable(const ContestHost& host)
    : DataTable({{tr("Server"), {}, true},
                 {tr("Port")},
                 {tr("Turn")},
                 {tr("Connected"), tr("Teams")},
                 {tr("State"), {}, true}}),
      m_host(host)
{
    setObjectName("servers");
    sortByColumn(0, Qt::AscendingOrder);
}

void ServerTable::updateRows()
{
    Cells cells;
    for (const ServerConfig& config : m_host.contest().servers) {
        const int server = static_cast<int>(cells.size());
        const ContestHost::Report& report = m_host.report(server);
        const auto present = std::ranges::count_if(report.activity, &TeamActivity::connections);
        cells.push_back({{static_cast<double>(server), config.world.server + ' ' + config.kind.task->title()},
                         {static_cast<double>(report.port), QString::number(report.port)},
                         {static_cast<double>(report.turn)},
                         {static_cast<double>(present), QString("%1/%2").arg(present).arg(config.accounts.size())},
                         {0, stateOf(server)}});
    }
    setCells(std::move(cells));
}

QString ServerTable::stateOf(int server) const
{
    const ContestHost::Report& report = m_host.report(server);
    const Broadcast::Phase phase = m_host.broadcast().phase;
    if (report.failsToSave)
        return "⚠ " + tr("Not saved");
    if (report.ended)
        return tr("Over");
    if (report.isWarmingUp)
        return tr("Warm-up");
    if (!report.hasBegun || m_host.contest().servers[server].start > m_host.clock().now())
        return tr("Shut until the start");
    return phase == Broadcast::Phase::Paused ? tr("Paused") : tr("Playing");
}

} // namespace beetledeck
