#include "games/roundup/pilot/search/funnel_planner.h"

#include <queue>

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {

FunnelPlanner::FunnelPlanner(const DirectedEdges& edges, int cage)
    : m_edges(edges), m_cage(cage), m_next(edges.caves(), -1), m_closuresToCage(edges.caves()),
      m_gainOfCoor(edges.caves())
{
    using QueueEntry = std::array<int, 4>;
    std::priority_queue<QueueEntry, std::vector<QueueEntry>, std::greater<>> queue;
    std::vector<QueueEntry> shortest(edges.caves(), {std::numeric_limits<int>::max()});
    queue.push({0, 0, cage, cage});
    while (!queue.empty() && std::ssize(m_starts) < tuning.funnel.mostStarts) {
        const auto [closures, steps, cave, next] = queue.top();
        queue.pop();
        if (m_next[cave] >= 0)
            continue;
        m_next[cave] = next;
        m_closuresToCage[cave] = closures;
        m_gainOfCoor[cave] = 1 - std::exp(-static_cast<float>(steps) / tuning.funnel.drainedSteps);
        if (cave != cage && edges.degree(cave) > 1)
            m_starts.push_back(cave);
        for (const int edge : edges.from(cave)) {
            const int target = edges.target(edge);
            if (const QueueEntry entry{closures + edges.degree(target) - 1, steps + 1, target, cave};
                steps < tuning.funnel.mostSteps && entry < shortest[target])
                queue.push(shortest[target] = entry);
        }
    }
}

std::vector<Purchase> FunnelPlanner::plan(const FlowForecast& flowForecast, const CostModel& costs, Budget budget)
{
    // Costs rise with the top inflow, which our own heaps raise. A slow average keeps a growing heap's closures cheap.
    const float topInflow = flowForecast.rivals.topInflow();
    m_usualTopInflow =
        m_usualTopInflow > 0 ? std::lerp(m_usualTopInflow, topInflow, tuning.funnel.topInflowPace) : topInflow;
    const Operation::Kind kind = costs.closingKind();
    Inputs inputs{flowForecast.rivals,
                  costs.cost(kind) * m_usualTopInflow / topInflow,
                  kind != Operation::Kind::Block,
                  std::exchange(m_lastTargets, {}),
                  {}};
    for (const auto& forecast : flowForecast.coors)
        inputs.unclaimed.push_back(forecast[0]);

    // Choosing a route can only lower the others' profits, so a route that still leads when recomputed is the best.
    std::priority_queue<std::pair<float, int>> starts;
    for (const int cave : m_starts)
        starts.emplace(bestRouteFrom(cave, inputs).profit, cave);
    std::vector<Purchase> purchases;
    while (!starts.empty() && starts.top().first > 0) {
        const auto [promised, start] = starts.top();
        starts.pop();
        const Route route = bestRouteFrom(start, inputs);
        if (route.profit < promised) {
            starts.emplace(route.profit, start);
            continue;
        }
        const int ahead = m_next[start];
        // Listing the closures of a cave with hundreds of exits takes long, and the calls would not cover them.
        const auto isTooWide = [&](int cave) {
            return flowForecast.coors[cave][0] > 0 && flowForecast.open[cave] - 1 > budget.calls;
        };
        if (isTooWide(start) || (route.mergeSteps > 0 && isTooWide(ahead)))
            continue;
        std::vector<Purchase> more = purchases;
        closeOtherExits(start, m_next[start], flowForecast, kind, more);
        if (route.mergeSteps > 0)
            closeOtherExits(ahead, route.mergeSteps == 1 ? -1 : m_next[ahead], flowForecast, kind, more);
        if (const int calls = static_cast<int>(more.size()); !budget.covers({calls * costs.prices.of(kind), calls}))
            continue;
        purchases = std::move(more);
        m_lastTargets.push_back(ahead);
        if (route.mergeSteps > 1)
            m_lastTargets.push_back(m_next[ahead]);
        for (int cave = start, steps = 0; cave != m_cage; cave = m_next[cave], ++steps) {
            if (steps % 2 == 0 || steps <= route.mergeSteps)
                inputs.unclaimed[cave] = 0;
        }
    }
    return purchases;
}

FunnelPlanner::Route FunnelPlanner::bestRouteFrom(int start, const Inputs& inputs) const
{
    if (inputs.unclaimed[start] == 0)
        return {};
    Route route;
    float heap = 0;
    float survival = 1;
    float gathered = 0;
    float passedBy = 0;
    float secondGathered = 0;
    float secondClosures = 0;
    for (int cave = start, steps = 0; cave != m_cage; cave = m_next[cave], ++steps) {
        if (steps % 2 == 0)
            heap += inputs.unclaimed[cave];
        (steps % 2 == 0 ? gathered : passedBy) += inputs.unclaimed[cave] * m_gainOfCoor[cave];
        const auto closures =
            static_cast<float>(m_closuresToCage[m_next[start]] - m_closuresToCage[cave] + m_edges.degree(cave));
        if (inputs.mayMerge && steps > 0 &&
            passedBy - secondGathered > inputs.closurePrice * (closures - secondClosures)) {
            secondGathered = passedBy;
            secondClosures = closures;
            route.mergeSteps = steps;
        }
        // Rivals see the heap and may cage its route. The inflow is capped, as there is little data above the top
        // inflow.
        const float inflow = std::min(heap / static_cast<float>(m_edges.degree(cave)), inputs.rivals.topInflow());
        if (m_next[cave] != m_cage)
            survival *= 1 - std::max(inputs.rivals.laterCageRisk(inflow, 0) - tuning.funnel.riskFromNoise, 0.0F);
    }
    const bool underWay = std::ranges::count(inputs.lastTargets, start) > 0;
    const float gain = (gathered + secondGathered) * survival * (underWay ? tuning.funnel.persistence : 1);
    const float closures = static_cast<float>(m_closuresToCage[start]) + secondClosures;
    route.profit = gain - inputs.closurePrice * closures;
    return route;
}

void FunnelPlanner::closeOtherExits(int cave, int toward, const FlowForecast& flowForecast, Operation::Kind kind,
                                    std::vector<Purchase>& purchases) const
{
    const float heap = flowForecast.coors[cave][0];
    for (const int edge : m_edges.from(cave)) {
        const Operation closure = m_edges.closing(edge, kind);
        if (heap > 0 && m_edges.target(edge) != toward && flowForecast.closed[edge] == 0 &&
            std::ranges::count(purchases, closure, &Purchase::operation) == 0)
            purchases.push_back({closure, heap});
    }
}

} // namespace beetledeck::roundup
