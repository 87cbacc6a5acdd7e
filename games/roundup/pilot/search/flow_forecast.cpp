#include "games/roundup/pilot/search/flow_forecast.h"

#include "games/roundup/pilot/common/ranking.h"

#include <cmath>

namespace beetledeck::roundup {

FlowForecast::FlowForecast(const DirectedEdges& allEdges, const RivalModel& allRivals, const std::vector<int>& counts,
                           std::vector<Operation> done, int turns)
    : edges(allEdges), rivals(allRivals), horizon(turns), closures(std::move(done)), closed(edges.closedBy(closures)),
      cells(edges.caves())
{
    for (int cave = 0; cave < edges.caves(); ++cave) {
        const auto open = std::ranges::count_if(edges.from(cave), [&](int edge) { return isOpen(edge, 0); });
        cells[cave].fill({.exits = edges.degree(cave)});
        cells[cave][0] = {.coors = static_cast<float>(counts[cave]),
                          .unblocked = 1 - rivals.loss(cave),
                          .exits = static_cast<int>(open)};
    }
    for (int turn = 0; turn + 1 < horizon; ++turn) {
        for (int cave = 0; cave < edges.caves(); ++cave)
            advance(cave, turn);
    }
}

float FlowForecast::advance(int cave, int turn)
{
    Cell& cell = cells[cave][turn];
    float arriving = rivals.arrivals() + (cell.exits == 0 ? cell.coors : 0);
    // Rivals cannot see our closures: they go by the inflow that the coors alone would give.
    float seen = 0;
    for (const int edge : edges.from(cave)) {
        const Cell& source = cells[edges.target(edge)][turn];
        seen += source.coors / static_cast<float>(edges.degree(edges.target(edge)));
        if (isOpen(edges.opposite(edge), turn) && cell.worth >= source.leastWorth)
            arriving += source.perExit();
    }
    cell.spared = 1 - (turn == 0 ? rivals.cageRisk(cave) : rivals.laterCageRisk(seen));
    Cell& next = cells[cave][turn + 1];
    next.coors = arriving * cell.spared;
    next.unblocked = 1 - rivals.laterLoss(next.coors);
    return arriving;
}

std::vector<int> FlowForecast::shortlist(int count) const
{
    std::vector<float> estimate(edges.caves());
    for (int cave = 0; cave < edges.caves(); ++cave) {
        estimate[cave] += cells[cave][0].coors;
        // A cage next door gets one exit's share of these for free, and all of them with enough closures.
        const float supply = cells[cave][0].coors + tuning.stay.nextTurnInShortlist * cells[cave][1].coors;
        for (const int edge : edges.from(cave))
            estimate[edges.target(edge)] += supply / std::sqrt(static_cast<float>(edges.degree(cave)));
    }
    return bestCaves(estimate, count);
}

} // namespace beetledeck::roundup
