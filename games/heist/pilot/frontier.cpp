#include "games/heist/pilot/frontier.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace beetledeck::heist {
namespace {

/// The factor by which to scout farther than the gang needs now. A larger gang will need more banks, but by then its
/// team slots will be too valuable to use for scouts.
float growthFactor(const Workforce& workforce, float growth, int turnsLeft)
{
    const float coming = growth * std::min(tuning.scouting.foresight, turnsLeft / 2);
    const float size = (workforce.points() + coming) / std::max(workforce.slotCount(), 1) / tuning.scouting.crowdedSlot;
    const float scarcity = size * size / (size * size + 1);
    // The skill points needed to rob all the banks of an area grow with the cube of its radius.
    return std::cbrt(1 + scarcity * coming / std::max(workforce.points(), 1));
}

float densityOfBanks(const State& state)
{
    return (state.banks().size() + 1.0F) / (state.explored().count() + tuning.scouting.priorCellsPerBank);
}

/// Beyond this distance, the banks that a scout finds would not pay for the search and the carrying.
int worthwhileRadius(const State& state, const Workforce& workforce, const Prices& prices, int turnsLeft, float reach)
{
    const float density = densityOfBanks(state);
    const float busyShare = 1 - static_cast<float>(workforce.idlePoints()) / std::max(workforce.points(), 1);
    const float searchPrice = (busyShare * skillPoints * prices.point + prices.slot) / density;
    const float findWorth = tuning.scouting.findIncome * std::clamp(turnsLeft, 1, tuning.scouting.paybackTurns);
    const float radius = reach / (1 + searchPrice / findWorth) / (2 * prices.carrying);
    const City& city = *state.city();
    return std::min({static_cast<int>(radius), turnsLeft / tuning.scouting.tripsToProfit, city.rows + city.columns});
}

} // namespace

void Frontier::beginTurn(const State& state, const Workforce& workforce, float growth, const Prices& prices,
                         int turnsLeft, Policy policy)
{
    const City& city = *state.city();
    m_claims.clear();
    m_explored = state.explored().count();
    m_turn = state.turn();
    m_radius = worthwhileRadius(state, workforce, prices, turnsLeft,
                                policy.reach * growthFactor(workforce, growth, turnsLeft));
    m_density = densityOfBanks(state);
    m_slotShare = policy.slotShare;
    std::erase_if(m_cells, [&](const Unexplored& listed) { return state.explored().contains(listed.cell); });
    while (m_ringsListed < m_radius && std::ssize(m_cells) < tuning.scouting.mostListed) {
        const int ring = ++m_ringsListed;
        for (const Cell cell : ringOf(city, ring)) {
            if (!state.explored().contains(cell))
                m_cells.push_back({cell, ring});
        }
    }
    m_backlog = std::ranges::upper_bound(m_cells, m_radius, {}, &Unexplored::fromNest) - m_cells.begin();
}

int Frontier::scoutsWanted(const Workforce& workforce) const
{
    if (m_backlog == 0 || m_explored > m_slotShare * workforce.slotCount() * (m_turn + tuning.scouting.launchCredit))
        return 0;
    // A few scattered cells are not worth the way out, unless most of the gang is idle.
    const bool mostlyIdle =
        2 * workforce.idlePoints() > workforce.points() && 2 * workforce.freeSlots() > workforce.slotCount();
    const int busy = (mostlyIdle ? 1 : 0) + m_backlog / (tuning.scouting.looksPerStepOut * m_radius);
    const int spared =
        tuning.scouting.firstScouts + (workforce.points() + tuning.scouting.idleWeight * workforce.idlePoints()) /
                                          (tuning.scouting.thievesPerScout * skillPoints);
    return std::min({busy, spared, std::max(mostScouts(workforce) * tuning.scouting.launchPercent / 100, 1)});
}

int Frontier::mostScouts(const Workforce& workforce) const
{
    // If even one scout exceeds the scouts' share of the slots, the share limits how much of the time it is out.
    if (m_explored > m_slotShare * workforce.slotCount() * (m_turn + tuning.scouting.recallCredit))
        return 0;
    return std::max(static_cast<int>(m_slotShare * workforce.slotCount()), 1);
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
