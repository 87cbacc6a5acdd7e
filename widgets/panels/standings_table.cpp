#include "widgets/panels/standings_table.h"

#include <cmath>

namespace beetledeck {

StandingsTable::StandingsTable()
    : DataTable({{tr("Team"), {}, true},
                 {tr("Score")},
                 {tr("Points"), tr("100 × the score / the mean of the three best scores")}})
{
    setObjectName("serverStandings");
    sortByColumn(1, Qt::DescendingOrder);
}

void StandingsTable::present(const std::vector<Standing>& standings)
{
    Cells cells;
    for (int team = 0; team < std::ssize(standings); ++team)
        cells.push_back({{static_cast<double>(team), teamName(team)},
                         {standings[team].score},
                         {std::round(standings[team].points)}});
    setCells(std::move(cells));
}

QString StandingsTable::teamName(int team)
{
    return team == 0 ? tr("We") : tr("Rival %1").arg(team);
}

TruthOverlay truthOverlayOf(const Practice& practice, const QString& server)
{
    TruthOverlay truthOverlay{practice.truth(server), {StandingsTable::teamName(0)}, 0};
    for (int rival = 1; rival <= practice.options().rivals && truthOverlay.truth; ++rival)
        truthOverlay.tags << StandingsTable::tr("R%1", "Rival 1, on the map").arg(rival);
    return truthOverlay;
}

} // namespace beetledeck
