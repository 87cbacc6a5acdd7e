#include "games/heist/pilot/frontier.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace beetledeck::heist {
namespace {

/// The factor by which to scout farther now, because the gang will grow and its slots will be too dear to scout with.
float headStart(const Roster& roster, float growth, int turnsLeft)
{
    const float coming = growth * std::min(tuning.scouting.foresight, turnsLeft / 2);
    const float size = (roster.points() + coming) / std::max(roster.slotCount(), 1) / tuning.scouting.crowdedSlot;
    const float scarcity = size * size / (size * size + 1);
    // The points needed to work an area go with the cube of its radius.
    return std::cbrt(1 + scarcity * coming / std::max(roster.points(), 1));
}

/// Beyond this distance, the banks that a scout finds would not pay for the search and the carrying.
int worthwhileRadius(const State& state, const Roster& roster, const Prices& prices, int turnsLeft, float reach)
{
    const float density =
        (state.banks().size() + 1.0F) / (state.explored().count() + tuning.scouting.priorCellsPerBank);
    const float busyShare = 1 - static_cast<float>(roster.idlePoints()) / std::max(roster.points(), 1);
    const float searchPrice = (busyShare * skillPoints * prices.point + prices.slot) / density;
    const float findWorth = tuning.scouting.findIncome * std::clamp(turnsLeft, 1, tuning.scouting.paybackTurns);
    const float radius = reach / (1 + searchPrice / findWorth) / (2 * prices.carrying);
    const City& city = *state.city();
    return std::min({static_cast<int>(radius), turnsLeft / tuning.scouting.tripsToProfit, city.rows + city.columns});
}

} // namespace

void Frontier::beginTurn(const State& state, const Roster& roster, float growth, const Prices& prices, int turnsLeft,
                         Policy policy)
{
    const City& city = *state.city();
    m_claims.clear();
    m_explored = state.explored().count();
    m_turn = state.turn();
    m_radius = worthwhileRadius(state, roster, prices, turnsLeft, policy.reach * headStart(roster, growth, turnsLeft));
    m_slotShare = policy.slotShare;
    std::erase_if(m_cells, [&](const Unknown& unknown) { return state.explored().contains(unknown.cell); });
    while (m_ringsListed < m_radius && std::ssize(m_cells) < tuning.scouting.mostListed) {
        const int ring = ++m_ringsListed;
        for (int step = 0; step < ring; ++step) {
            const int rest = ring - step;
            for (const auto& [down, right] : {Cell{step, rest}, {rest, -step}, {-step, -rest}, {-rest, step}}) {
                const Cell cell{city.nest.row + down, city.nest.column + right};
                if (city.contains(cell) && !state.explored().contains(cell))
                    m_cells.push_back({cell, ring});
            }
        }
    }
    m_backlog = std::ranges::upper_bound(m_cells, m_radius, {}, &Unknown::fromNest) - m_cells.begin();
}

int Frontier::scoutsWanted(const Roster& roster) const
{
    if (m_backlog == 0 || m_explored > m_slotShare * roster.slotCount() * (m_turn + tuning.scouting.launchCredit))
        return 0;
    // A few odd cells are not worth the way out, unless the gang has nothing better to do.
    const bool atLeisure = 2 * roster.idlePoints() > roster.points() && 2 * roster.freeSlots() > roster.slotCount();
    const int busy = (atLeisure ? 1 : 0) + m_backlog / (tuning.scouting.looksPerStepOut * m_radius);
    const int spared =
        tuning.scouting.firstScouts + (roster.points() + tuning.scouting.idleWeight * roster.idlePoints()) /
                                          (tuning.scouting.thievesPerScout * skillPoints);
    return std::min({busy, spared, std::max(mostScouts(roster) * tuning.scouting.launchPercent / 100, 1)});
}

int Frontier::mostScouts(const Roster& roster) const
{
    // Where one scout is already more than its share of the slots, it gets its share of the time.
    if (m_explored > m_slotShare * roster.slotCount() * (m_turn + tuning.scouting.recallCredit))
        return 0;
    return std::max(static_cast<int>(m_slotShare * roster.slotCount()), 1);
}

std::optional<Cell> Frontier::claim(Cell from)
{
    std::optional<Cell> best;
    float leastCost = std::numeric_limits<float>::max();
    for (const auto& [cell, fromNest] : std::span(m_cells).first(m_backlog)) {
        float cost = tuning.scouting.nestPull * fromNest;
        if (cost >= leastCost)
            break;
        cost += distance(from, cell);
        if (cost >= leastCost || cell == from)
            continue;
        for (const Cell claimed : m_claims)
            cost += std::max(tuning.scouting.spacing - distance(claimed, cell), 0) * tuning.scouting.crowdingCost;
        if (cost < leastCost) {
            leastCost = cost;
            best = cell;
        }
    }
    if (best)
        m_claims.push_back(*best);
    return best;
}

} // namespace beetledeck::heist
