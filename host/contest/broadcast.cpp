#include "host/contest/broadcast.h"

namespace beetledeck {
namespace {

/// The scores may lack a team that was added later, or include places that no team has taken.
void addPoints(std::vector<double>& totals, std::vector<double> scores)
{
    scores.resize(totals.size());
    const std::vector<double> points = rankingPoints(scores);
    for (std::size_t team = 0; team < totals.size(); ++team)
        totals[team] += points[team];
}

} // namespace

net::Seconds Broadcast::played() const
{
    double longest = 0;
    for (const Server& server : servers)
        longest = std::max(longest, server.turn * server.kind.preset.turnSeconds);
    return net::Seconds(longest);
}

std::vector<double> Broadcast::points(const Task* onlyOf) const
{
    std::vector<double> totals(teams.size());
    for (const Server& server : servers) {
        if (!onlyOf || server.kind.task == onlyOf)
            addPoints(totals, server.scores);
    }
    return totals;
}

std::vector<double> Broadcast::pointsAt(net::Seconds time) const
{
    std::vector<double> totals(teams.size());
    for (const Server& server : servers) {
        const double turn = time.count() / server.kind.preset.turnSeconds;
        const auto after = std::ranges::upper_bound(server.marks, turn, {}, &ScoreMark::turn);
        if (turn >= server.turn)
            addPoints(totals, server.scores);
        else if (after != server.marks.begin())
            addPoints(totals, std::prev(after)->scores);
    }
    return totals;
}

Tasks Broadcast::tasks() const
{
    Tasks all;
    for (const Server& server : servers) {
        if (std::ranges::count(all, server.kind.task) == 0)
            all.push_back(server.kind.task);
    }
    return all;
}

std::vector<Broadcast::Row> Broadcast::ranking() const
{
    std::vector<Row> rows;
    for (const double total : points()) {
        const int team = static_cast<int>(rows.size());
        rows.push_back({0, team, teams[team], {}, total});
    }
    for (const Task* task : tasks()) {
        const std::vector<double> own = points(task);
        for (Row& row : rows)
            row.byTask.push_back(own[row.team]);
    }
    std::ranges::stable_sort(rows, std::greater(), &Row::total);
    for (Row& row : rows)
        row.rank = 1 + static_cast<int>(std::ranges::find(rows, row.total, &Row::total) - rows.begin());
    return rows;
}

} // namespace beetledeck
