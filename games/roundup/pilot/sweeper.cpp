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
    routes.push({0, 0, cage, cage});
    while (!routes.empty() && std::ssize(m_starts) < tuning.sweeps.mostStarts) {
        const auto [closures, steps, cave, next] = routes.top();
        routes.pop();
        if (m_next[cave] >= 0 || steps > tuning.sweeps.mostSteps)
            continue;
        m_next[cave] = next;
        m_closuresToCage[cave] = closures;
        m_gainOfCoor[cave] = 1 - std::exp(-static_cast<float>(steps) / tuning.sweeps.drainedSteps);
        if (cave != cage && ways.degree(cave) > 1)
            m_starts.push_back(cave);
        for (const int way : ways.from(cave))
            routes.push({closures + ways.degree(ways.target(way)) - 1, steps + 1, ways.target(way), cave});
    }
}

std::vector<Purchase> Sweeper::plan(const Outlook& outlook, const Tariff& tariff, Budget budget)
{
    const Operation::Kind kind = tariff.closingKind();
    std::vector<float> unclaimed(m_ways.caves());
    for (int cave = 0; cave < m_ways.caves(); ++cave)
        unclaimed[cave] = outlook.coors[cave][0];
    const std::vector<int> heads = std::exchange(m_heads, {});
    const auto profitFrom = [&](int cave) {
        const float persistence = std::ranges::count(heads, cave) > 0 ? tuning.sweeps.persistence : 1;
        return persistence * haulFrom(cave, unclaimed, outlook.rivals) -
               tariff.cost(kind) * static_cast<float>(m_closuresToCage[cave]);
    };
    // A claim only ever lowers the others' profits, so one that still leads when reckoned anew is the best.
    std::priority_queue<std::pair<float, int>> sweeps;
    for (const int cave : m_starts)
        sweeps.emplace(profitFrom(cave), cave);

    std::vector<Purchase> purchases;
    while (!sweeps.empty() && sweeps.top().first > 0) {
        const auto [promised, start] = sweeps.top();
        sweeps.pop();
        if (const float profit = profitFrom(start); profit < promised) {
            sweeps.emplace(profit, start);
            continue;
        }
        std::vector<Operation> closures = closuresAt(start, outlook, tariff);
        std::erase_if(closures, [&](const Operation& closure) {
            return std::ranges::count(purchases, closure, &Purchase::operation) > 0;
        });
        const int calls = static_cast<int>(closures.size());
        const Budget spent{calls * tariff.prices.of(kind), calls};
        if (!budget.covers(spent))
            continue;
        budget = {budget.energy - spent.energy, budget.calls - spent.calls};
        for (const Operation& closure : closures)
            purchases.push_back({closure, outlook.coors[start][0]});
        m_heads.push_back(m_next[start]);
        for (int cave = start; cave != m_cage; cave = m_next[m_next[cave]])
            unclaimed[cave] = 0;
    }
    return purchases;
}

float Sweeper::haulFrom(int cave, const std::vector<float>& unclaimed, const Rivals& rivals) const
{
    if (unclaimed[cave] == 0)
        return 0;
    float heap = 0;
    float haul = 0;
    for (bool meets = true; cave != m_cage; cave = m_next[cave], meets = !meets) {
        if (meets) {
            heap += unclaimed[cave];
            haul += unclaimed[cave] * m_gainOfCoor[cave];
        }
        // Rivals see the heap, and may put a cage in its way. Little is ever learned of inflows above the richness.
        const float inflow = std::min(heap / static_cast<float>(m_ways.degree(cave)), rivals.richness());
        if (m_next[cave] != m_cage)
            haul *= 1 - rivals.laterCageRisk(inflow, 0);
    }
    return haul;
}

std::vector<Operation> Sweeper::closuresAt(int cave, const Outlook& outlook, const Tariff& tariff) const
{
    std::vector<Operation> closures;
    for (const int way : m_ways.from(cave)) {
        if (m_ways.target(way) != m_next[cave] && outlook.closed[way] == 0)
            closures.push_back(m_ways.closing(way, tariff.closingKind()));
    }
    return closures;
}

} // namespace beetledeck::roundup
