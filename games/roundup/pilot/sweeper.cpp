#include "games/roundup/pilot/sweeper.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {

Sweeper::Sweeper(const Ways& ways, int cage)
    : m_ways(ways), m_cage(cage), m_next(ways.caves(), -1), m_closuresToCage(ways.caves()), m_gainOfCoor(ways.caves())
{
    using Route = std::array<int, 4>;
    std::priority_queue<Route, std::vector<Route>, std::greater<>> routes;
    std::vector<Route> shortest(ways.caves(), {std::numeric_limits<int>::max()});
    routes.push({0, 0, cage, cage});
    while (!routes.empty() && std::ssize(m_starts) < tuning.sweeps.mostStarts) {
        const auto [closures, steps, cave, next] = routes.top();
        routes.pop();
        if (m_next[cave] >= 0)
            continue;
        m_next[cave] = next;
        m_closuresToCage[cave] = closures;
        m_gainOfCoor[cave] = 1 - std::exp(-static_cast<float>(steps) / tuning.sweeps.drainedSteps);
        if (cave != cage && ways.degree(cave) > 1)
            m_starts.push_back(cave);
        for (const int way : ways.from(cave)) {
            const int target = ways.target(way);
            if (const Route route{closures + ways.degree(target) - 1, steps + 1, target, cave};
                steps < tuning.sweeps.mostSteps && route < shortest[target])
                routes.push(shortest[target] = route);
        }
    }
}

std::vector<Purchase> Sweeper::plan(const FlowForecast& flowForecast, const Tariff& tariff, Budget budget)
{
    // The tariff follows the richness, which our own heaps raise. Their closures must not get dearer as they grow.
    const float richness = flowForecast.rivals.richness();
    m_usualRichness = m_usualRichness > 0 ? std::lerp(m_usualRichness, richness, tuning.sweeps.richnessPace) : richness;
    const Operation::Kind kind = tariff.closingKind();
    Field field{flowForecast.rivals,
                tariff.cost(kind) * m_usualRichness / richness,
                kind != Operation::Kind::Block,
                std::exchange(m_heads, {}),
                {}};
    for (const auto& forecast : flowForecast.coors)
        field.unclaimed.push_back(forecast[0]);

    // A claim only ever lowers the others' profits, so a sweep that still leads when reckoned anew is the best.
    std::priority_queue<std::pair<float, int>> starts;
    for (const int cave : m_starts)
        starts.emplace(bestSweepFrom(cave, field).profit, cave);
    std::vector<Purchase> purchases;
    while (!starts.empty() && starts.top().first > 0) {
        const auto [promised, start] = starts.top();
        starts.pop();
        const Sweep sweep = bestSweepFrom(start, field);
        if (sweep.profit < promised) {
            starts.emplace(sweep.profit, start);
            continue;
        }
        const int ahead = m_next[start];
        // Listing the closures of a cave with hundreds of exits takes long, and the calls would not cover them.
        const auto isTooWide = [&](int cave) {
            return flowForecast.coors[cave][0] > 0 && flowForecast.open[cave] - 1 > budget.calls;
        };
        if (isTooWide(start) || (sweep.mergeSteps > 0 && isTooWide(ahead)))
            continue;
        std::vector<Purchase> more = purchases;
        leaveOneWay(start, m_next[start], flowForecast, kind, more);
        if (sweep.mergeSteps > 0)
            leaveOneWay(ahead, sweep.mergeSteps == 1 ? -1 : m_next[ahead], flowForecast, kind, more);
        if (const int calls = static_cast<int>(more.size()); !budget.covers({calls * tariff.prices.of(kind), calls}))
            continue;
        purchases = std::move(more);
        m_heads.push_back(ahead);
        if (sweep.mergeSteps > 1)
            m_heads.push_back(m_next[ahead]);
        for (int cave = start, steps = 0; cave != m_cage; cave = m_next[cave], ++steps) {
            if (steps % 2 == 0 || steps <= sweep.mergeSteps)
                field.unclaimed[cave] = 0;
        }
    }
    return purchases;
}

Sweeper::Sweep Sweeper::bestSweepFrom(int start, const Field& field) const
{
    if (field.unclaimed[start] == 0)
        return {};
    Sweep sweep;
    float heap = 0;
    float survival = 1;
    float haul = 0;
    float passedBy = 0;
    float secondHaul = 0;
    float secondClosures = 0;
    for (int cave = start, steps = 0; cave != m_cage; cave = m_next[cave], ++steps) {
        if (steps % 2 == 0)
            heap += field.unclaimed[cave];
        (steps % 2 == 0 ? haul : passedBy) += field.unclaimed[cave] * m_gainOfCoor[cave];
        const auto closures =
            static_cast<float>(m_closuresToCage[m_next[start]] - m_closuresToCage[cave] + m_ways.degree(cave));
        if (field.mayMerge && steps > 0 && passedBy - secondHaul > field.closurePrice * (closures - secondClosures)) {
            secondHaul = passedBy;
            secondClosures = closures;
            sweep.mergeSteps = steps;
        }
        // Rivals see the heap, and may put a cage in its way. Little is ever learned of inflows above the richness.
        const float inflow = std::min(heap / static_cast<float>(m_ways.degree(cave)), field.rivals.richness());
        if (m_next[cave] != m_cage)
            survival *= 1 - std::max(field.rivals.laterCageRisk(inflow, 0) - tuning.sweeps.riskFromNoise, 0.0F);
    }
    const bool underWay = std::ranges::count(field.heads, start) > 0;
    const float gain = (haul + secondHaul) * survival * (underWay ? tuning.sweeps.persistence : 1);
    const float closures = static_cast<float>(m_closuresToCage[start]) + secondClosures;
    sweep.profit = gain - field.closurePrice * closures;
    return sweep;
}

void Sweeper::leaveOneWay(int cave, int toward, const FlowForecast& flowForecast, Operation::Kind kind,
                          std::vector<Purchase>& purchases) const
{
    const float heap = flowForecast.coors[cave][0];
    for (const int way : m_ways.from(cave)) {
        const Operation closure = m_ways.closing(way, kind);
        if (heap > 0 && m_ways.target(way) != toward && flowForecast.closed[way] == 0 &&
            std::ranges::count(purchases, closure, &Purchase::operation) == 0)
            purchases.push_back({closure, heap});
    }
}

} // namespace beetledeck::roundup
