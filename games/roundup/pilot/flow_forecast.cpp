#include "games/roundup/pilot/flow_forecast.h"

#include <algorithm>
#include <numeric>

namespace beetledeck::roundup {

FlowForecast::FlowForecast(const Ways& allWays, const Rivals& allRivals, const std::vector<int>& counts,
                           std::span<const Operation> done, int turns)
    : ways(allWays), rivals(allRivals), horizon(turns), closed(ways.closedBy(done)), open(ways.caves()),
      loose(ways.caves()), coors(ways.caves()), perExit(ways.caves())
{
    for (int cave = 0; cave < ways.caves(); ++cave) {
        coors[cave][0] = static_cast<float>(counts[cave]);
        open[cave] = static_cast<int>(std::ranges::count(ways.from(cave), 0, [&](int way) { return closed[way]; }));
        loose[cave] = 1 - rivals.loss(cave);
    }
    for (int turn = 0; turn < horizon; ++turn) {
        const auto exits = [&](int cave) { return turn == 0 ? open[cave] : ways.degree(cave); };
        for (int cave = 0; cave < ways.caves(); ++cave) {
            const float leaving =
                coors[cave][turn] * (turn == 0 ? loose[cave] : 1 - rivals.laterLoss(coors[cave][turn]));
            perExit[cave][turn] = leaving / static_cast<float>(std::max(exits(cave), 1));
        }
        for (int cave = 0; cave < ways.caves() && turn + 1 < horizon; ++cave) {
            float inflow = exits(cave) == 0 ? coors[cave][turn] : 0;
            for (const int way : ways.from(cave)) {
                if (turn > 0 || closed[ways.opposite(way)] == 0)
                    inflow += perExit[ways.target(way)][turn];
            }
            const float risk = turn == 0 ? rivals.cageRisk(cave) : rivals.laterCageRisk(inflow, coors[cave][turn]);
            coors[cave][turn + 1] = (inflow + rivals.arrivals()) * (1 - risk);
        }
    }
}

std::vector<int> FlowForecast::shortlist(const Tariff& tariff, int count) const
{
    const float closing = tariff.cost(tariff.closingKind());
    const float grain = tariff.cost(Operation::Kind::Grain);
    // What each cave would give to a cage next door, left alone or funnelled.
    constexpr auto weights = tuning.visit.shortlistWeights;
    std::vector<float> gift(ways.caves());
    for (int cave = 0; cave < ways.caves(); ++cave) {
        const float funnel = closing * static_cast<float>(ways.degree(cave) - 1);
        for (int turn = 0; turn < std::min<int>(weights.size(), horizon); ++turn) {
            const float each = perExit[cave][turn];
            gift[cave] += weights[turn] * std::max(each, each * static_cast<float>(ways.degree(cave)) - funnel);
        }
    }
    std::vector<float> promise(ways.caves());
    for (int cave = 0; cave < ways.caves(); ++cave) {
        const float holding = std::min(grain, closing * static_cast<float>(ways.degree(cave)));
        promise[cave] = std::max(coors[cave][0] - holding, 0.0F);
        for (const int way : ways.from(cave))
            promise[cave] += gift[ways.target(way)];
    }
    std::vector<int> best(std::min(count, ways.caves()));
    const auto better = [&](int first, int second) {
        return std::pair(promise[first], first) > std::pair(promise[second], second);
    };
    std::ranges::partial_sort_copy(std::views::iota(0, ways.caves()), best, better);
    return best;
}

} // namespace beetledeck::roundup
