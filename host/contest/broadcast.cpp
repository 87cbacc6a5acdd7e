#include "host/contest/broadcast.h"

namespace beetledeck {
namespace {

/// Scores from before a team was added have fewer entries than the totals.
void addPoints(std::vector<double>& totals, const std::vector<double>& scores)
{
    const std::vector<double> points = rankingPoints(scores);
    for (std::size_t team = 0; team < std::min(points.size(), totals.size()); ++team)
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

} // namespace beetledeck
