#include "games/roundup/pilot/economy.h"

#include "games/common/state_archive.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {

Operation::Kind Tariff::closingKind() const
{
    using enum Operation::Kind;
    return std::ranges::min({OneWayBlock, Block, Grenade}, {}, [&](Operation::Kind kind) { return prices.of(kind); });
}

void Economy::beginTurn(const Turn& turn)
{
    using enum Operation::Kind;
    ++m_turns;
    m_richness = turn.richness;
    m_tariff.prices = turn.prices;
    if (turn.income) {
        m_incomesSeen = std::min(m_incomesSeen + 1, tuning.economy.turnsInIncome);
        m_income += (static_cast<float>(*turn.income) - m_income) / static_cast<float>(m_incomesSeen);
    }

    // The energy of one good raid: a move of the cage, and a few closures.
    const int closing = turn.prices.of(m_tariff.closingKind());
    const auto raid = static_cast<float>(turn.prices.of(Cage) +
                                         std::min(turn.prices.of(Grain), tuning.economy.closuresToHold * closing) +
                                         tuning.economy.closuresToSteer * closing + 1);
    const float income = std::max(m_incomesSeen > 0 ? m_income : raid / 2, raid / tuning.economy.mostTurnsForRaid);
    const float reserve = tuning.economy.raidsInReserve * raid + turn.reserveTurns * income;
    // Energy is worth nothing after the end, so the reserve is run down before it.
    const float ending =
        turn.turnsLeft ? std::min(static_cast<float>(*turn.turnsLeft - 1) * income / (2 * reserve), 1.0F) : 1;
    const float cushion = raid / 2;
    const float shortage = std::log((reserve * ending + cushion) / (static_cast<float>(turn.energy) + cushion));

    // The stock moves the price at once; a lasting surplus or shortage also moves the price that it returns to.
    const float pace = tuning.economy.driftPace * income / reserve *
                       (1 + tuning.economy.earlyDrift / static_cast<float>(m_turns + tuning.economy.earlyDriftDelay));
    // A low stock proves nothing until there has been time to save.
    const float proven = std::clamp(shortage, -tuning.economy.largestSurplus,
                                    std::min(static_cast<float>(m_turns) * income / (2 * reserve), 1.0F));
    m_logEnergyValue =
        std::clamp(m_logEnergyValue + pace * proven, tuning.economy.lowestLogValue, tuning.economy.highestLogValue);
    const float guess = tuning.economy.firstGuess * m_richness / std::sqrt(raid * income);
    const bool last = turn.turnsLeft && *turn.turnsLeft <= 1;
    m_tariff.energyValue = last ? 0 : guess * std::exp(m_logEnergyValue + tuning.economy.elasticity * shortage);
    // While energy is dearer than usual, a turn nets less.
    const float dearer = m_tariff.energyValue - guess * std::exp(m_logEnergyValue);
    m_tariff.turnValue = std::max(m_turnValue * m_richness - dearer * income, 0.0F);
    m_tariff.callValue = (m_callValue + tuning.economy.leastCallValue) * m_richness;
}

void Economy::noteBestMove(float value)
{
    const float pace =
        tuning.economy.turnValuePace + 1.0F / static_cast<float>(m_turns + tuning.economy.turnsBehindFirstValue);
    m_turnValue =
        std::max(m_turnValue + pace * std::clamp(value / m_richness - tuning.economy.optimism,
                                                 -tuning.economy.largestSurprise, tuning.economy.largestSurprise),
                 0.0F);
}

void Economy::archive(StateArchive& archive)
{
    archive.field("turns", m_turns).field("incomesSeen", m_incomesSeen).field("income", m_income);
    archive.field("logEnergyValue", m_logEnergyValue).field("turnValue", m_turnValue).field("callValue", m_callValue);
}

void Economy::noteCallShortage(float value)
{
    m_callValue = std::lerp(m_callValue, value / m_richness, tuning.economy.callValuePace);
}

} // namespace beetledeck::roundup
