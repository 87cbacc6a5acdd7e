#include "widgets/panels/standings_table.h"

#include "widgets/common/marks.h"

#include <cmath>

namespace beetledeck {

StandingsTable::StandingsTable(const Practice& practice)
    : DataTable({{tr("Team"), {}, true},
                 {tr("Score")},
                 {tr("Points"), tr("100 × the score / the mean of the three best scores")}}),
      m_practice(practice)
{
    setObjectName("serverStandings");
    sortByColumn(1, Qt::DescendingOrder);
}

void StandingsTable::present(const std::vector<Standing>& standings)
{
    Cells cells;
    for (int team = 0; team < std::ssize(standings); ++team)
        cells.push_back({{static_cast<double>(team), m_practice.teamName(team)},
                         {standings[team].score},
                         {std::round(standings[team].points)}});
    setCells(std::move(cells));
}

std::vector<Standing> standingsIn(int turn, double ownScore, const std::vector<History>& rivals)
{
    std::vector<double> scores{ownScore};
    for (const History& rival : rivals) {
        const std::vector<Sample> samples = rival.samples();
        const auto later = std::ranges::upper_bound(samples, turn, {}, &Sample::turn);
        scores.push_back(later == samples.begin() ? 0 : std::prev(later)->score);
    }
    std::vector<Standing> standings;
    for (const double points : rankingPoints(scores))
        standings.push_back({{}, scores[standings.size()], points});
    return standings;
}

Rank::Rank(const std::vector<Standing>& standings) : teams(static_cast<int>(standings.size()))
{
    const auto best = std::ranges::max_element(standings.begin() + 1, standings.end(), {}, &Standing::score);
    bestRival = static_cast<int>(best - standings.begin());
    lead = standings[0].score - best->score;
    for (const Standing& other : standings)
        place += other.score > standings[0].score ? 1 : 0;
}

Rank::Rank(const Practice& practice, const QString& server) : Rank(practice.standings(server))
{
    constexpr int turnsInTrend = 10;
    const double gain =
        practice.ourScores(server).rate(turnsInTrend) - practice.rivals(server).at(bestRival - 1).rate(turnsInTrend);
    trend = gain > 0 ? StandingsTable::tr("gaining") : gain < 0 ? StandingsTable::tr("slipping") : QString();
}

QString Rank::gapText() const
{
    return (lead >= 0 ? StandingsTable::tr("%1 ahead") : StandingsTable::tr("%1 behind"))
               .arg(formatNumber(std::abs(lead), 0)) +
           (trend.isEmpty() ? trend : ", " + trend);
}

QString Rank::text() const
{
    return StandingsTable::tr("Rank %1 of %2").arg(place).arg(teams) + " · " + gapText();
}

Charts rivalCharts(const Practice& practice, const QString& server)
{
    Charts charts;
    for (int team = 0; const History& rival : practice.rivals(server))
        charts[practice.rivalTag(++team)] = rival;
    return charts;
}

TruthOverlay truthOverlayOf(const Practice& practice, const QString& server)
{
    TruthOverlay truthOverlay{practice.truth(server), {practice.teamName(0)}, 0};
    for (int rival = 1; rival <= practice.options().rivals && truthOverlay.truth; ++rival)
        truthOverlay.tags << practice.rivalTag(rival);
    return truthOverlay;
}

} // namespace beetledeck
