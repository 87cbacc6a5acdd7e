#include "games/heist/beliefs/money.h"

#include "games/heist/beliefs/security.h"

#include <bit>
#include <cmath>
#include <utility>

namespace beetledeck::heist {
namespace {

constexpr float gainRiseShare = 0.5F;
constexpr float typicalLimitRise = 7;
constexpr double rivalsMemory = 400;

/// The chance that a bank without a limit would hold exactly, and at least, what was found.
struct Likelihood {
    float exactly = 0;
    float atLeast = 0;
};

Likelihood likelihoodOf(int found, int turns, int left, int gain, float rivalRate)
{
    // A rival with little room leaves an odd sum behind.
    constexpr float partShare = 0.2F;
    constexpr float oddSum = 0.02F;
    constexpr float inexplicable = 1e-5F;

    const float untouched = std::exp(-rivalRate * turns);
    const int grown = left + gain * turns;
    // An upgrade part of the way, or a gain that is no whole number.
    const float nearMiss = std::abs(grown - found) < turns ? 0.005F / turns : 0;
    Likelihood odds{untouched * (grown == found ? 1 : nearMiss), untouched * (grown >= found ? 1 : nearMiss)};
    if (gain == 0) {
        odds.exactly += found == 0 ? 1 - untouched : 0;
        odds.atLeast += found == 0 ? 1 - untouched : 0;
    } else if (const int needed = (found + gain - 1) / gain; needed <= turns) {
        const float spared = std::exp(-rivalRate * needed);
        odds.exactly += spared * -std::expm1(-rivalRate) * (found % gain == 0 ? 1 - partShare : 0);
        odds.exactly += spared * -std::expm1(-rivalRate) * partShare / gain;
        odds.atLeast += spared - untouched;
    }
    const float odd = inexplicable + (gain > 0 || found < left ? (1 - untouched) * partShare * oddSum / 4 : 0);
    return {odds.exactly + odd, odds.atLeast + odd};
}

} // namespace

MoneyBelief::MoneyBelief()
{
    for (auto& byRate : m_odds) {
        byRate.fill({.higher = 1});
        byRate.front().higher = 3;
    }
}

void MoneyBelief::learnFirst(int turn, int found)
{
    // Banks are taken to start full, and rivals to have reached this one only lately.
    weigh(std::clamp(turn, 1, 200), std::max(found, highestLimit), found);
}

void MoneyBelief::learn(int turns, int left, int found)
{
    turns = std::min(turns, 100'000);
    age(turns);
    weigh(turns, left, found);
}

Refill MoneyBelief::refill(int turns) const
{
    const auto upgrades = static_cast<float>(upgradeHazard * turns);
    Refill aged = m_summary;
    aged.barren /= 1 + gainRiseShare * upgrades;
    aged.limit = std::max(aged.limit, std::min<float>(aged.limit + typicalLimitRise * upgrades, highestLimit));
    return aged;
}

void MoneyBelief::archive(StateArchive& archive)
{
    // As one list: a name for each of a large city's odds would treble its snapshot.
    auto odds = std::bit_cast<std::array<float, sizeof m_odds / sizeof(float)>>(m_odds);
    archive.field("odds", odds).field("mostSeen", m_mostSeen).field("summary", m_summary);
    if (archive.reads())
        m_odds = std::bit_cast<decltype(m_odds)>(odds);
}

void MoneyBelief::age(int turns)
{
    const auto upgraded = static_cast<float>(-std::expm1(-upgradeHazard * turns));
    const auto drift = static_cast<float>(-std::expm1(-turns / rivalsMemory)) / 3;
    const auto before = std::exchange(m_odds, {});
    const int lastRate = rivalRates.size() - 1;
    for (int gain = 0; gain <= highestGain; ++gain) {
        for (int rate = 0; rate <= lastRate; ++rate) {
            const auto [seen, higher] = before[gain][rate];
            for (const int shift : {-1, 0, 1}) {
                const int next = std::clamp(rate + shift, 0, lastRate);
                const float share = shift == 0 ? 1 - 2 * drift : drift;
                const float risen = share * upgraded * (seen + higher);
                m_odds[gain][next].seen += share * (1 - upgraded) * seen;
                m_odds[gain][next].higher += share * (1 - upgraded) * higher + risen * (1 - gainRiseShare);
                m_odds[std::min(gain + 1, highestGain)][next].higher += risen * gainRiseShare;
            }
        }
    }
}

void MoneyBelief::weigh(int turns, int left, int found)
{
    const int top = std::max(highestLimit, found);
    float total = 0;
    for (int gain = 0; gain <= highestGain; ++gain) {
        for (std::size_t rate = 0; rate < rivalRates.size(); ++rate) {
            const auto [exactly, atLeast] = likelihoodOf(found, turns, left, gain, rivalRates[rate]);
            // No hypothesis is ever lost for good.
            constexpr float trace = 1e-7F;
            const float seen = m_odds[gain][rate].seen + trace;
            const float higher = m_odds[gain][rate].higher + trace;
            LimitOdds& odds = m_odds[gain][rate];
            if (found > m_mostSeen)
                odds = {higher * atLeast, higher * exactly * (top - found)};
            else
                odds = {seen * (found == m_mostSeen ? atLeast : exactly), higher * exactly};
            total += odds.seen + odds.higher;
        }
    }
    for (auto& byRate : m_odds) {
        for (LimitOdds& odds : byRate)
            odds = {odds.seen / total, odds.higher / total};
    }
    m_mostSeen = std::max(m_mostSeen, found);
    summarise();
}

void MoneyBelief::summarise()
{
    // Rates are averaged by what they would leave after a typical refill: a small chance of many rivals costs little.
    constexpr float typicalRefill = 12;
    struct Sums {
        float odds = 0;
        float gains = 0;
        float higher = 0;
        float spared = 0;

        float rivalRate() const { return std::max(odds / spared - 1, 0.0F) / typicalRefill; }
    };
    Sums barren;
    Sums gaining;
    for (int gain = 0; gain <= highestGain; ++gain) {
        Sums& sums = gain == 0 ? barren : gaining;
        for (std::size_t rate = 0; rate < rivalRates.size(); ++rate) {
            const float share = m_odds[gain][rate].seen + m_odds[gain][rate].higher;
            sums.odds += share;
            sums.gains += share * gain;
            sums.higher += m_odds[gain][rate].higher;
            sums.spared += share / (1 + typicalRefill * rivalRates[rate]);
        }
    }
    m_summary = {.gain = gaining.gains / gaining.odds,
                 .limit = m_mostSeen + gaining.higher / gaining.odds * std::max(highestLimit - m_mostSeen, 0) / 2,
                 .rivalRate = gaining.rivalRate(),
                 .barren = std::min(barren.odds, 1.0F),
                 .barrenRivalRate = barren.rivalRate()};
}

} // namespace beetledeck::heist
