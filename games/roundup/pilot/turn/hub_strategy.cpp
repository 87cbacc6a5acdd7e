#include "games/roundup/pilot/turn/hub_strategy.h"

namespace beetledeck::roundup {
namespace {

/// A cage leaves its cave empty. Under a funnel no hub is contested, since the cage could not move there.
bool isContested(Cave hub, const State& state)
{
    return state.cage() != hub && state.coors()[hub] == 0 && !state.funnel();
}

} // namespace

HubStrategy::HubStrategy(const DirectedEdges& edges, const RivalModel& rivals, const CostEstimator& estimator)
    : m_rivals(rivals), m_estimator(estimator)
{
    for (int cave = 0; cave < edges.caves(); ++cave) {
        float basin = 1;
        for (const int edge : edges.from(cave))
            basin += 1 / static_cast<float>(edges.degree(edges.target(edge)));
        if (basin >= std::max(tuning.hubs.leastBasin, tuning.hubs.leastShare * static_cast<float>(edges.caves())))
            m_hubs.push_back({DirectedEdges::caveAt(cave), basin});
    }
}

void HubStrategy::beginTurn(const State& state)
{
    const int grenade = state.prices()->of(Operation::Kind::Grenade);
    const int cage = state.prices()->of(Operation::Kind::Cage);
    const float deficit = std::max(static_cast<float>(grenade) - m_estimator.income(), 0.0F);
    if (m_target && !isContested(m_target->cave, state)) {
        m_target = nullptr;
    } else if (besieged()) {
        const int attempt = m_target->failedSieges + 1;
        if (deficit > 0 && state.energy() < cage + grenade)
            m_restsUntil = state.turn() + tuning.hubs.rest * attempt;
        if (state.turn() < m_restsUntil || ++m_turnsOfSiege >= tuning.hubs.firstSiegeTurns * attempt)
            std::exchange(m_target, nullptr)->failedSieges = attempt;
    }
    // After one turn without a grenade the owner catches all the waiting coors, so a siege starts only if it can last.
    const float missing =
        static_cast<float>(grenade + (deficit > 0 ? cage : 0) - state.energy()) + deficit * tuning.hubs.shortestSiege;
    m_isFunded = besieged() || missing <= 0;
    if (!m_target && state.turn() >= m_restsUntil && missing <= m_estimator.income() * tuning.hubs.longestSaving) {
        m_target = bestTarget(state);
        m_turnsOfSiege = 0;
    }
    m_energyKept = deficit > 0 ? state.energy() : cage + tuning.hubs.spareGrenades * grenade;
}

std::optional<Cave> HubStrategy::betterHub(const Turn& turn, bool seemsFree) const
{
    const State& state = turn.state;
    const auto tries = std::ranges::count_if(m_hubs, [&](const Hub& hub) { return state.refusedThisTurn(hub.cave); });
    if (!state.affords(Operation::Kind::Cage) || tries * tuning.hubs.callsForTry >= turn.callsPerTurn)
        return std::nullopt;
    float bestWorth = -std::numeric_limits<float>::infinity();
    std::optional<Cave> best;
    for (const auto& [cave, basin, failedSieges] : m_hubs) {
        const bool isOurs = cave == state.cage();
        const int index = DirectedEdges::indexOf(cave);
        const bool seemsTaken = state.rivalCageKnown(cave) || m_rivals.cageChance(index) > 0.5F;
        const float worth = m_rivals.inflow(index) + tuning.hubs.turnsCompared * m_rivals.arrivals() * basin +
                            (isOurs ? m_estimator.costs().cost(Operation::Kind::Cage) : 0);
        if (worth > bestWorth && (isOurs || (turn.isOpen(cave) && !(seemsFree && seemsTaken)))) {
            bestWorth = worth;
            best = isOurs ? std::nullopt : std::optional(cave);
        }
    }
    return best;
}

/// Each failure weakens a hub's claim, so hubs of one size take turns, while a far larger one is besieged again.
HubStrategy::Hub* HubStrategy::bestTarget(const State& state)
{
    auto worthwhile = m_hubs | std::views::filter([&](const Hub& hub) {
                          return isContested(hub.cave, state) && m_rivals.inflow(DirectedEdges::indexOf(hub.cave)) >
                                                                     m_estimator.costs().cost(Operation::Kind::Grenade);
                      });
    const auto claim = [](const Hub& hub) { return hub.basin / static_cast<float>(1 + hub.failedSieges); };
    return worthwhile.empty() ? nullptr : &*std::ranges::max_element(worthwhile, {}, claim);
}

} // namespace beetledeck::roundup
