#include "games/roundup/pilot/common/cost_model.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {

Operation::Kind CostModel::closingKind() const
{
    using enum Operation::Kind;
    return std::ranges::min({OneWayBlock, Block, Grenade}, {}, [&](Operation::Kind kind) { return prices.of(kind); });
}

void CostEstimator::beginTurn(const Turn& turn)
{
    using enum Operation::Kind;
    ++m_turns;
    m_topInflow = turn.topInflow;
    m_costs.prices = turn.prices;
    if (turn.income) {
        m_incomesSeen = std::min(m_incomesSeen + 1, tuning.costs.turnsInIncome);
        m_income += (static_cast<float>(*turn.income) - m_income) / static_cast<float>(m_incomesSeen);
    }

    // The energy of one good raid: a move of the cage, and a few closures.
    const int closing = turn.prices.of(m_costs.closingKind());
    const auto raid = static_cast<float>(turn.prices.of(Cage) +
                                         std::min(turn.prices.of(Grain), tuning.costs.closuresToHold * closing) +
                                         tuning.costs.closuresToSteer * closing + 1);
    const float income = std::max(m_incomesSeen > 0 ? m_income : raid / 2, raid / tuning.costs.mostTurnsForRaid);
    const float reserve = tuning.costs.raidsInReserve * raid + turn.reserveTurns * income;
    m_reserve = reserve;
    // Energy is worth nothing after the end, so the reserve is run down before it.
    const float ending =
        turn.turnsLeft ? std::min(static_cast<float>(*turn.turnsLeft - 1) * income / (2 * reserve), 1.0F) : 1;
    const float cushion = raid / 2;
    const float shortage = std::log((reserve * ending + cushion) / (static_cast<float>(turn.energy) + cushion));

    // The current stock changes the price at once. A lasting surplus or shortage also shifts the long-run price.
    const float pace = tuning.costs.driftPace * income / reserve *
                       (1 + tuning.costs.earlyDrift / static_cast<float>(m_turns + tuning.costs.earlyDriftDelay));
    // A low stock counts as a shortage only once there has been time to save.
    const float proven = std::clamp(shortage, -tuning.costs.largestSurplus,
                                    std::min(static_cast<float>(m_turns) * income / (2 * reserve), 1.0F));
    m_logEnergyValue =
        std::clamp(m_logEnergyValue + pace * proven, tuning.costs.lowestLogValue, tuning.costs.highestLogValue);
    const float guess = tuning.costs.firstGuess * m_topInflow / std::sqrt(raid * income);
    const bool last = turn.turnsLeft && *turn.turnsLeft <= 1;
    m_costs.energyValue = last ? 0 : guess * std::exp(m_logEnergyValue + tuning.costs.elasticity * shortage);
    // While energy is dearer than usual, a turn nets less.
    const float dearer = m_costs.energyValue - guess * std::exp(m_logEnergyValue);
    m_costs.turnValue = std::max(m_turnValue * m_topInflow - dearer * income, 0.0F);
    m_costs.callValue = tuning.costs.callValue * m_topInflow;
}

void CostEstimator::noteBestMove(float value)
{
    const float pace =
        tuning.costs.turnValuePace + 1.0F / static_cast<float>(m_turns + tuning.costs.turnsBehindFirstValue);
    m_turnValue = std::max(m_turnValue + pace * std::clamp(value / m_topInflow - tuning.costs.optimism,
                                                           -tuning.costs.largestSurprise, tuning.costs.largestSurprise),
                           0.0F);
}

void CostEstimator::archive(StateArchive& archive)
{
    archive.field("turns", m_turns).field("incomesSeen", m_incomesSeen).field("income", m_income);
    archive.field("logEnergyValue", m_logEnergyValue).field("turnValue", m_turnValue);
}

} // namespace beetledeck::roundup
