#include "games/roundup/pilot/hubs.h"

#include "games/common/state_archive.h"

#include <QtMath>

#include <algorithm>

namespace beetledeck::roundup {

Hubs::Hubs(const Ways& ways, const Rivals& rivals) : m_ways(ways), m_rivals(rivals)
{
    for (int cave = 0; cave < ways.caves(); ++cave) {
        float basin = 1;
        for (const int way : ways.from(cave))
            basin += 1 / static_cast<float>(ways.degree(ways.target(way)));
        if (const float share = basin / static_cast<float>(ways.caves());
            basin >= tuning.hubs.leastBasin && share >= tuning.hubs.leastShare)
            m_hubs.push_back({cave, share});
    }
}

void Hubs::beginTurn(const State& state, int energy, std::optional<int> income, const Tariff& tariff)
{
    if (m_hubs.empty())
        return;
    if (income) {
        m_leastIncome = std::min(*income, m_leastIncome.value_or(*income));
        m_incomesSeen = std::min(m_incomesSeen + 1, tuning.economy.turnsInIncome);
        m_income += (static_cast<float>(*income) - m_income) / static_cast<float>(m_incomesSeen);
    }
    for (Hub& hub : m_hubs) {
        hub.inflow = 0;
        for (const int way : m_ways.from(hub.cave)) {
            const int neighbour = m_ways.target(way);
            hub.inflow += static_cast<float>(state.coors()[Ways::caveAt(neighbour)]) /
                          static_cast<float>(m_ways.degree(neighbour));
        }
    }
    m_turnsOfRest = std::max(m_turnsOfRest - 1, 0);
    m_turnsOfSiege += m_isUnderWay ? 1 : 0;
    if (m_target) {
        const Cave cave = Ways::caveAt(*m_target);
        const Hub& hub = *find(cave);
        // Whoever has the one great hub wins by a mile, so denying it pays even if its owner never leaves.
        const bool isEndless = hub.share >= tuning.hubs.dominantShare;
        if (state.cage() == cave || state.coors()[cave] > 0 || state.funnel())
            m_target.reset();
        else if (!isEndless && m_turnsOfSiege >= tuning.hubs.patience * (1 + hub.failedSieges))
            giveUp();
    }
    if (!m_target && m_turnsOfRest == 0 && !state.funnel())
        chooseTarget(state, tariff.cost(Operation::Kind::Grenade));
    fund(state, energy);
}

bool Hubs::includes(std::optional<Cave> cave) const
{
    return find(cave) != nullptr;
}

std::optional<int> Hubs::betterHub(const State& state, float cost) const
{
    const float arrivals = m_rivals.arrivals() * static_cast<float>(m_ways.caves());
    const auto worth = [&](const Hub& hub) { return hub.inflow + tuning.hubs.tenure * arrivals * hub.share; };
    const Hub* ours = find(state.cage());
    float best = ours ? worth(*ours) + cost : 0;
    std::optional<int> cave;
    for (const Hub& hub : m_hubs) {
        if (&hub != ours && worth(hub) > best && !state.refusedThisTurn(Ways::caveAt(hub.cave))) {
            best = worth(hub);
            cave = hub.cave;
        }
    }
    return cave;
}

float Hubs::inflow(int cave) const
{
    return find(Ways::caveAt(cave))->inflow;
}

void Hubs::archive(StateArchive& archive)
{
    archive.teams("hub", m_hubs).field("income", m_income).field("incomesSeen", m_incomesSeen);
    archive.field("leastIncome", m_leastIncome);
}

const Hubs::Hub* Hubs::find(std::optional<Cave> cave) const
{
    const auto hub = cave ? std::ranges::find(m_hubs, Ways::indexOf(*cave), &Hub::cave) : m_hubs.end();
    return hub == m_hubs.end() ? nullptr : &*hub;
}

void Hubs::chooseTarget(const State& state, float grenadeCost)
{
    const Hub* best = nullptr;
    for (const Hub& hub : m_hubs) {
        const Cave cave = Ways::caveAt(hub.cave);
        if (state.cage() == cave || state.coors()[cave] > 0 || hub.inflow <= grenadeCost)
            continue;
        if (!best || std::pair(-hub.failedSieges, hub.share) > std::pair(-best->failedSieges, best->share))
            best = &hub;
    }
    m_target = best ? std::optional(best->cave) : std::nullopt;
    m_isUnderWay = false;
    m_turnsOfSiege = 0;
}

/// One turn without its grenade hands the owner all that has waited, so a siege starts only if it can be kept up.
void Hubs::fund(const State& state, int energy)
{
    const Prices& prices = *state.prices();
    const int grenade = prices.of(Operation::Kind::Grenade);
    const int cage = prices.of(Operation::Kind::Cage);
    const float deficit = m_incomesSeen == 0 ? 0 : std::max(static_cast<float>(grenade) - m_income, 0.0F);
    const int chest = deficit == 0 ? grenade : cage + grenade + qCeil(deficit * tuning.hubs.shortestSiege);
    if (m_target && deficit > 0) {
        const bool isOutOfReach = static_cast<float>(chest - energy) > m_income * tuning.hubs.longestSaving;
        if (m_isUnderWay ? energy < cage + grenade : isOutOfReach) {
            m_turnsOfRest = tuning.hubs.rest * (1 + find(Ways::caveAt(*m_target))->failedSieges);
            giveUp();
        }
    }
    m_isUnderWay = m_target && (m_isUnderWay || energy >= chest);
    const int cushion = tuning.hubs.leanTurns * std::max(grenade - m_leastIncome.value_or(0), 0);
    m_energyKept = !m_target ? 0 : deficit > 0 ? energy : std::min(cage + cushion, energy);
}

void Hubs::giveUp()
{
    ++std::ranges::find(m_hubs, *std::exchange(m_target, std::nullopt), &Hub::cave)->failedSieges;
}

} // namespace beetledeck::roundup
