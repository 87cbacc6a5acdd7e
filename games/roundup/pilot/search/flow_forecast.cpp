#include "games/roundup/pilot/search/flow_forecast.h"

#include <algorithm>

namespace beetledeck::roundup {

FlowForecast::FlowForecast(const DirectedEdges& allEdges, const RivalModel& allRivals, const std::vector<int>& counts,
                           std::span<const Operation> done, int turns)
    : edges(allEdges), rivals(allRivals), horizon(turns), closed(edges.closedBy(done)), open(edges.caves()),
      unblocked(edges.caves()), coors(edges.caves()), perExit(edges.caves())
{
    for (int cave = 0; cave < edges.caves(); ++cave) {
        coors[cave][0] = static_cast<float>(counts[cave]);
        open[cave] = static_cast<int>(std::ranges::count(edges.from(cave), 0, [&](int edge) { return closed[edge]; }));
        unblocked[cave] = 1 - rivals.loss(cave);
    }
    for (int turn = 0; turn < horizon; ++turn) {
        const auto exits = [&](int cave) { return turn == 0 ? open[cave] : edges.degree(cave); };
        for (int cave = 0; cave < edges.caves(); ++cave) {
            const float leaving =
                coors[cave][turn] * (turn == 0 ? unblocked[cave] : 1 - rivals.laterLoss(coors[cave][turn]));
            perExit[cave][turn] = leaving / static_cast<float>(std::max(exits(cave), 1));
        }
        for (int cave = 0; cave < edges.caves() && turn + 1 < horizon; ++cave) {
            float inflow = exits(cave) == 0 ? coors[cave][turn] : 0;
            for (const int edge : edges.from(cave)) {
                if (turn > 0 || closed[edges.opposite(edge)] == 0)
                    inflow += perExit[edges.target(edge)][turn];
            }
            const float risk = turn == 0 ? rivals.cageRisk(cave) : rivals.laterCageRisk(inflow, coors[cave][turn]);
            coors[cave][turn + 1] = (inflow + rivals.arrivals()) * (1 - risk);
        }
    }
}

std::vector<int> FlowForecast::shortlist(const CostModel& costs, int count) const
{
    const float closing = costs.cost(costs.closingKind());
    const float grain = costs.cost(Operation::Kind::Grain);
    // What each cave would give to a cage next door, left alone or funnelled.
    constexpr auto weights = tuning.stay.shortlistWeights;
    std::vector<float> supply(edges.caves());
    for (int cave = 0; cave < edges.caves(); ++cave) {
        const float funnel = closing * static_cast<float>(edges.degree(cave) - 1);
        for (int turn = 0; turn < std::min<int>(weights.size(), horizon); ++turn) {
            const float each = perExit[cave][turn];
            supply[cave] += weights[turn] * std::max(each, each * static_cast<float>(edges.degree(cave)) - funnel);
        }
    }
    std::vector<float> estimate(edges.caves());
    for (int cave = 0; cave < edges.caves(); ++cave) {
        const float holding = std::min(grain, closing * static_cast<float>(edges.degree(cave)));
        estimate[cave] = std::max(coors[cave][0] - holding, 0.0F);
        for (const int edge : edges.from(cave))
            estimate[cave] += supply[edges.target(edge)];
    }
    std::vector<int> best(std::min(count, edges.caves()));
    const auto better = [&](int first, int second) {
        return std::pair(estimate[first], first) > std::pair(estimate[second], second);
    };
    std::ranges::partial_sort_copy(std::views::iota(0, edges.caves()), best, better);
    return best;
}

} // namespace beetledeck::roundup
