#include "games/roundup/pilot/economy.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {
namespace {

constexpr float raidsInReserve = 1.5F;
/// Half the stock makes energy 2 to this power times dearer.
constexpr float elasticity = 0.2F;
constexpr float driftPace = 0.04F;
/// By how much, in units of the richness, the best move on paper beats the one that we get.
constexpr float optimism = 0.2F;

} // namespace

Operation::Kind Tariff::closingKind() const
{
    using enum Operation::Kind;
    return std::ranges::min({OneWayBlock, Block, Grenade}, {}, [&](Operation::Kind kind) { return prices.of(kind); });
}

void Economy::beginTurn(const Turn& turn)
{
    using enum Operation::Kind;
    constexpr int turnsInIncome = 50;
    ++m_turns;
    m_richness = turn.richness;
    m_tariff.prices = turn.prices;
    if (turn.income) {
        m_incomesSeen = std::min(m_incomesSeen + 1, turnsInIncome);
        m_income += (static_cast<float>(*turn.income) - m_income) / static_cast<float>(m_incomesSeen);
    }

    // The energy of one good raid: a move of the cage, and a few closures.
    const int closing = turn.prices.of(m_tariff.closingKind());
    const auto raid =
        static_cast<float>(turn.prices.of(Cage) + std::min(turn.prices.of(Grain), 4 * closing) + 2 * closing + 1);
    const float income = std::max(m_incomesSeen > 0 ? m_income : raid / 2, raid / 200);
    const float reserve = raidsInReserve * raid + turn.reserveTurns * income;
    // Energy is worth nothing after the end, so the reserve is run down before it.
    const float ending =
        turn.turnsLeft ? std::min(static_cast<float>(*turn.turnsLeft - 1) * income / (2 * reserve), 1.0F) : 1;
    const float cushion = raid / 2;
    const float shortage = std::log((reserve * ending + cushion) / (static_cast<float>(turn.energy) + cushion));

    // The stock moves the price at once; a lasting surplus or shortage also moves the price that it returns to.
    const float pace = driftPace * income / reserve * (1 + 100.0F / static_cast<float>(m_turns + 20));
    // A low stock proves nothing until there has been time to save.
    const float proven =
        std::clamp(shortage, -1.5F, std::min(static_cast<float>(m_turns) * income / (2 * reserve), 1.0F));
    m_logEnergyValue = std::clamp(m_logEnergyValue + pace * proven, -5.0F, 3.0F);
    const float guess = 1.05F * m_richness / std::sqrt(raid * income);
    const bool last = turn.turnsLeft && *turn.turnsLeft <= 1;
    m_tariff.energyValue = last ? 0 : guess * std::exp(m_logEnergyValue + elasticity * shortage);
    // While energy is dearer than usual, a turn nets less.
    const float dearer = m_tariff.energyValue - guess * std::exp(m_logEnergyValue);
    m_tariff.turnValue = std::max(m_turnValue * m_richness - dearer * income, 0.0F);
    // Never quite free, so that nothing is bought for a rounding error.
    m_tariff.callValue = (m_callValue + 0.002F) * m_richness;
}

void Economy::noteBestMove(float value)
{
    const float pace = 0.01F + 1.0F / static_cast<float>(m_turns + 10);
    m_turnValue = std::max(m_turnValue + pace * std::clamp(value / m_richness - optimism, -1.5F, 1.5F), 0.0F);
}

void Economy::noteCallShortage(float value)
{
    m_callValue = std::lerp(m_callValue, value / m_richness, 0.05F);
}

} // namespace beetledeck::roundup
