#include "games/roundup/pilot/search/funnel_planner.h"

#include <queue>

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

std::vector<Purchase> FunnelPlanner::plan(const FlowForecast& flow, const CostModel& costs, Budget budget)
{
    // Costs rise with the top inflow, which our own heaps raise. A slow average keeps a growing heap's closures cheap.
    const float topInflow = flow.rivals.topInflow();
    m_usualTopInflow.add(topInflow);
    const Operation::Kind kind = costs.closingKind();
    const float price = costs.cost(kind) * m_usualTopInflow.value() / topInflow;
    Inputs inputs{flow, kind, price, budget.calls, std::exchange(m_lastTargets, {}), {}};
    for (const FlowForecast::Cells& cells : flow.cells)
        inputs.unclaimed.push_back(cells[0].coors);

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
        std::vector<Purchase> more = purchases;
        closeOtherExits(start, m_next[start], inputs, more);
        if (route.mergeSteps > 0)
            closeOtherExits(ahead, route.mergeSteps == 1 ? -1 : m_next[ahead], inputs, more);
        if (!budget.covers(costs.bill(kind, static_cast<int>(more.size()))))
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
    float gathered = 0;
    float passedBy = 0;
    float secondGathered = 0;
    float secondClosures = 0;
    for (int cave = start, steps = 0; cave != m_cage; cave = m_next[cave], ++steps) {
        (steps % 2 == 0 ? gathered : passedBy) += inputs.unclaimed[cave] * m_gainOfCoor[cave];
        const auto closures =
            static_cast<float>(m_closuresToCage[m_next[start]] - m_closuresToCage[cave] + m_edges.degree(cave));
        // Two-way blocks would hold the second heap, but keep the first out.
        if (inputs.kind != Operation::Kind::Block && steps > 0 &&
            passedBy - secondGathered > inputs.closurePrice * (closures - secondClosures)) {
            secondGathered = passedBy;
            secondClosures = closures;
            route.mergeSteps = steps;
        }
    }
    const bool underWay = std::ranges::count(inputs.lastTargets, start) > 0;
    const float gain = (gathered + secondGathered) * (underWay ? tuning.funnel.persistence : 1);
    const float closures = static_cast<float>(m_closuresToCage[start]) + secondClosures;
    route.profit = gain - inputs.closurePrice * closures;
    return route;
}

void FunnelPlanner::closeOtherExits(int cave, int toward, const Inputs& inputs, std::vector<Purchase>& purchases) const
{
    const float heap = inputs.flow.cells[cave][0].coors;
    for (const int edge : m_edges.from(cave)) {
        const Operation closure = m_edges.closing(edge, inputs.kind);
        // One closure too many rules the route out, and listing all of a hub's would take long.
        if (heap > 0 && m_edges.target(edge) != toward && inputs.flow.isOpen(edge, 0) &&
            std::ssize(purchases) <= inputs.calls && std::ranges::count(purchases, closure, &Purchase::operation) == 0)
            purchases.push_back({closure, heap});
    }
}

} // namespace beetledeck::roundup
