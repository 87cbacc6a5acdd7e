#include "games/roundup/pilot/common/cost_model.h"

#include <cmath>

namespace beetledeck::roundup {

std::int64_t energyFor(std::span<const Operation> operations, const Prices& prices)
{
    std::int64_t energy = 0;
    for (const Operation& operation : operations)
        energy += prices.of(operation.kind);
    return energy;
}

Operation::Kind CostModel::closingKind() const
{
    using enum Operation::Kind;
    return std::ranges::min({OneWayBlock, Block, Grenade}, {}, [&](Operation::Kind kind) { return prices.of(kind); });
}

void CostEstimator::beginTurn(const Turn& turn, float topInflow, int kept, int committed)
{
    const State& state = turn.state;
    const Prices& prices = m_costs.prices = *state.prices();
    const std::int64_t energy = state.energy() + energyFor(state.operations(), prices);
    if (const auto& last = state.lastMove(); last && m_lastTurn == state.turn() - 1)
        m_income.add(std::max(static_cast<float>(energy - m_lastEnergy + energyFor(last->operations, prices)), 0.0F));
    ++m_turns;
    m_lastTurn = state.turn();
    m_lastEnergy = energy;
    m_topInflow = topInflow;

    // The energy of one good raid: a move of the cage, and a few closures.
    const int closing = prices.of(m_costs.closingKind());
    const auto raid = static_cast<float>(prices.of(Operation::Kind::Cage) + tuning.costs.closuresInRaid * closing + 1);
    const float income = std::max(m_income.isEmpty() ? raid / 2 : m_income.value() - static_cast<float>(committed),
                                  raid / tuning.costs.mostTurnsForRaid);
    m_reserve = tuning.costs.raidsInReserve * raid + static_cast<float>(turn.settings.real("reserve")) * income;
    // Energy is worth nothing after the end, so the reserve is run down before it.
    const float ending =
        turn.turnsLeft ? std::min(static_cast<float>(*turn.turnsLeft - 1) * income / (2 * m_reserve), 1.0F) : 1;
    const float cushion = raid / 2;
    const float shortage =
        std::log((m_reserve * ending + cushion) / (std::max(static_cast<float>(energy - kept), 0.0F) + cushion));

    // The current stock changes the price at once. A lasting surplus or shortage also shifts the long-run price.
    const float pace = haste() * tuning.costs.driftPace * income / m_reserve;
    const float drift = pace * std::clamp(shortage, -tuning.costs.largestSurplus, 1.0F);
    m_logEnergyValue = std::clamp(m_logEnergyValue + drift, tuning.costs.lowestLogValue, tuning.costs.highestLogValue);
    const float guess = m_topInflow / std::sqrt(raid * income);
    const bool last = turn.turnsLeft && *turn.turnsLeft <= 1;
    m_costs.energyValue = last ? 0 : guess * std::exp(m_logEnergyValue + tuning.costs.elasticity * shortage);
    m_costs.turnValue = m_turnValue * m_topInflow;
    m_costs.callValue = tuning.costs.callValue * m_topInflow;
}

void CostEstimator::noteBestMove(float value)
{
    const float surprise = value / m_topInflow - tuning.costs.optimism;
    m_turnValue = std::max(m_turnValue + haste() * tuning.costs.turnValuePace * surprise, 0.0F);
}

void CostEstimator::archive(StateArchive& archive)
{
    archive.field("turns", m_turns).field("meanIncome", m_income);
    archive.field("logEnergyValue", m_logEnergyValue).field("turnValue", m_turnValue);
}

} // namespace beetledeck::roundup
