#include "games/roundup/pilot/turn/hub_strategy.h"

#include <QtMath>

#include <algorithm>

namespace beetledeck::roundup {

HubStrategy::HubStrategy(const DirectedEdges& edges, const RivalModel& rivals) : m_edges(edges), m_rivals(rivals)
{
    for (int cave = 0; cave < edges.caves(); ++cave) {
        float basin = 1;
        for (const int edge : edges.from(cave))
            basin += 1 / static_cast<float>(edges.degree(edges.target(edge)));
        if (const float share = basin / static_cast<float>(edges.caves());
            basin >= tuning.hubs.leastBasin && share >= tuning.hubs.leastShare)
            m_hubs.push_back({cave, share});
    }
}

void HubStrategy::beginTurn(const State& state, std::optional<int> income, const CostModel& costs)
{
    if (m_hubs.empty())
        return;
    if (income) {
        m_leastIncome = std::min(*income, m_leastIncome.value_or(*income));
        m_incomesSeen = std::min(m_incomesSeen + 1, tuning.costs.turnsInIncome);
        m_income += (static_cast<float>(*income) - m_income) / static_cast<float>(m_incomesSeen);
    }
    m_turnsOfRest = std::max(m_turnsOfRest - 1, 0);
    m_turnsOfSiege += m_isUnderWay ? 1 : 0;
    if (m_target) {
        const Cave cave = DirectedEdges::caveAt(*m_target);
        const Hub& hub = *find(cave);
        // The owner of a dominant hub wins by far, so a siege pays even if that owner never leaves.
        const bool isEndless = hub.share >= tuning.hubs.dominantShare;
        if (state.cage() == cave || state.coors()[cave] > 0 || state.funnel())
            m_target.reset();
        else if (!isEndless && m_turnsOfSiege >= tuning.hubs.firstSiegeTurns * (1 + hub.failedSieges))
            giveUp();
    }
    if (!m_target && m_turnsOfRest == 0 && !state.funnel())
        chooseTarget(state, costs.cost(Operation::Kind::Grenade));
}

std::optional<Cave> HubStrategy::target() const
{
    return m_target ? std::optional(DirectedEdges::caveAt(*m_target)) : std::nullopt;
}

void HubStrategy::pauseSiege()
{
    m_isUnderWay = false;
    m_energyKept = 0;
}

bool HubStrategy::includes(std::optional<Cave> cave) const
{
    return find(cave) != nullptr;
}

std::optional<Cave> HubStrategy::betterHub(const State& state, float cost,
                                           const std::function<bool(Cave)>& eligible) const
{
    const float arrivals = m_rivals.arrivals() * static_cast<float>(m_edges.caves());
    const auto worth = [&](const Hub& hub) {
        return m_rivals.inflow(hub.cave) + tuning.hubs.turnsCompared * arrivals * hub.share;
    };
    const Hub* ours = find(state.cage());
    float best = ours ? worth(*ours) + cost : 0;
    std::optional<Cave> cave;
    for (const Hub& hub : m_hubs) {
        if (&hub != ours && worth(hub) > best && eligible(DirectedEdges::caveAt(hub.cave))) {
            best = worth(hub);
            cave = DirectedEdges::caveAt(hub.cave);
        }
    }
    return cave;
}

void HubStrategy::archive(StateArchive& archive)
{
    archive.teams("hub", m_hubs).field("income", m_income).field("incomesSeen", m_incomesSeen);
    archive.field("leastIncome", m_leastIncome);
}

const HubStrategy::Hub* HubStrategy::find(std::optional<Cave> cave) const
{
    const auto hub = cave ? std::ranges::find(m_hubs, DirectedEdges::indexOf(*cave), &Hub::cave) : m_hubs.end();
    return hub == m_hubs.end() ? nullptr : &*hub;
}

void HubStrategy::chooseTarget(const State& state, float grenadeCost)
{
    const Hub* best = nullptr;
    for (const Hub& hub : m_hubs) {
        const Cave cave = DirectedEdges::caveAt(hub.cave);
        if (state.cage() == cave || state.coors()[cave] > 0 || m_rivals.inflow(hub.cave) <= grenadeCost)
            continue;
        if (!best || std::pair(-hub.failedSieges, hub.share) > std::pair(-best->failedSieges, best->share))
            best = &hub;
    }
    m_target = best ? std::optional(best->cave) : std::nullopt;
    m_isUnderWay = false;
    m_turnsOfSiege = 0;
}

/// After one turn without a grenade the owner catches all the waiting coors, so a siege starts only if it can last.
void HubStrategy::pressSiege(const State& state, int energy)
{
    const Prices& prices = *state.prices();
    const int grenade = prices.of(Operation::Kind::Grenade);
    const int cage = prices.of(Operation::Kind::Cage);
    const float deficit = m_incomesSeen == 0 ? 0 : std::max(static_cast<float>(grenade) - m_income, 0.0F);
    const int savingsNeeded = deficit == 0 ? grenade : cage + grenade + qCeil(deficit * tuning.hubs.shortestSiege);
    if (m_target && deficit > 0) {
        const bool isOutOfReach = static_cast<float>(savingsNeeded - energy) > m_income * tuning.hubs.longestSaving;
        if (m_isUnderWay ? energy < cage + grenade : isOutOfReach) {
            m_turnsOfRest = tuning.hubs.rest * (1 + find(DirectedEdges::caveAt(*m_target))->failedSieges);
            giveUp();
        }
    }
    m_isUnderWay = m_target && (m_isUnderWay || energy >= savingsNeeded);
    const int cushion = tuning.hubs.leanTurns * std::max(grenade - m_leastIncome.value_or(0), 0);
    m_energyKept = !m_target ? 0 : deficit > 0 ? energy : std::min(cage + cushion, energy);
}

void HubStrategy::giveUp()
{
    ++std::ranges::find(m_hubs, *std::exchange(m_target, std::nullopt), &Hub::cave)->failedSieges;
}

} // namespace beetledeck::roundup
