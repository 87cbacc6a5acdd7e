#include "games/heist/beliefs/money.h"

#include <bit>
#include <cmath>
#include <utility>

namespace beetledeck::heist {
namespace {

/// The number of turns over which the rivals' rate of robberies is expected to change.
constexpr double rivalsMemory = 400;

/// The chance that a bank without a limit would hold exactly, and at least, what was found.
struct Likelihood {
    float exactly = 0;
    float atLeast = 0;
};

Likelihood likelihoodOf(int found, int turns, int left, int gain, float rivalRate)
{
    // A rival team that is nearly full takes only part of the money, and leaves an arbitrary amount behind.
    constexpr float partShare = 0.2F;
    constexpr float oddSum = 0.02F;
    constexpr float inexplicable = 1e-5F;

    const float untouched = std::exp(-rivalRate * turns);
    const int grown = left + gain * turns;
    // A near miss may come from an upgrade between the two robberies, or from a gain that is not a whole number.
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

int limitClass(int limit)
{
    return (std::clamp(limit, 0, highestLimit) + Prior::limitStep - 1) / Prior::limitStep;
}

/// The mean prior weight and the mean value of the limits that are above some amount.
struct Tail {
    float meanWeight = 0;
    float meanLimit = 0;
};

Tail tailAbove(int amount, const Prior& prior)
{
    const int lowest = std::min(amount + 1, highestLimit);
    float weights = 0;
    float limits = 0;
    for (int limit = lowest; limit <= highestLimit; ++limit) {
        weights += prior.limit[limitClass(limit)];
        limits += prior.limit[limitClass(limit)] * limit;
    }
    return {weights / (highestLimit - lowest + 1), std::max<float>(limits / weights, amount)};
}

} // namespace

void MoneyBelief::forEachCase(const Prior& prior, auto visit) const
{
    const LimitOdds weights{prior.limit[limitClass(m_mostSeen)], tailAbove(m_mostSeen, prior).meanWeight};
    for (int gain = 0; gain <= highestGain; ++gain) {
        for (std::size_t rate = 0; rate < rivalRates.size(); ++rate) {
            const float weight = prior.gain[gain] * prior.rivals[rate];
            const auto [seen, higher] = (*m_odds)[gain][rate];
            visit(gain, rate, LimitOdds{weight * weights.seen * seen, weight * weights.higher * higher});
        }
    }
}

MoneyBelief::MoneyBelief()
{
    static const auto atFirst = [] {
        OddsTable table;
        for (auto& byRate : table) {
            byRate.fill({.higher = 1});
            byRate.front().higher = 3;
        }
        return std::make_shared<const OddsTable>(table);
    }();
    m_odds = atFirst;
}

void MoneyBelief::learnFirst(int turn, int found)
{
    // We assume that banks start full, and that rivals have known this one for at most 200 turns.
    applyLikelihood(std::clamp(turn, 1, 200), std::max(found, highestLimit), found);
}

void MoneyBelief::learn(int turns, int left, int found, const UpgradeModel& upgrades)
{
    turns = std::min(turns, 100'000);
    age(turns, upgrades);
    applyLikelihood(turns, left, found);
}

RefillModel MoneyBelief::refill(int turns, const UpgradeModel& upgrades) const
{
    const float rises = upgrades.moneyRate * turns;
    RefillModel aged = m_summary;
    aged.noGainChance /= 1 + upgrades.gainShare * rises;
    aged.limit = std::max(aged.limit, std::min<float>(aged.limit + upgrades.limitRise * rises, highestLimit));
    return aged;
}

Distribution<Prior::gainClasses> MoneyBelief::gainEvidence(Prior prior) const
{
    prior.gain.fill(1);
    Distribution<Prior::gainClasses> evidence{};
    forEachCase(prior, [&](int gain, int, LimitOdds odds) { evidence[gain] += odds.seen + odds.higher; });
    return evidence;
}

Distribution<Prior::limitClasses> MoneyBelief::limitEvidence(Prior prior) const
{
    prior.limit.fill(1);
    LimitOdds total;
    forEachCase(prior, [&](int, int, LimitOdds odds) { total = {total.seen + odds.seen, total.higher + odds.higher}; });
    Distribution<Prior::limitClasses> evidence{};
    evidence[limitClass(m_mostSeen)] = total.seen;
    const int lowest = std::min(m_mostSeen + 1, highestLimit);
    for (int limit = lowest; limit <= highestLimit; ++limit)
        evidence[limitClass(limit)] += total.higher / (highestLimit - lowest + 1);
    return evidence;
}

Distribution<Prior::rivalRates.size()> MoneyBelief::rivalsEvidence(Prior prior) const
{
    prior.rivals.fill(1);
    Distribution<Prior::rivalRates.size()> evidence{};
    forEachCase(prior, [&](int, int rate, LimitOdds odds) { evidence[rate] += odds.seen + odds.higher; });
    return evidence;
}

void MoneyBelief::archive(StateArchive& archive)
{
    // The odds are stored as one flat list. Naming each one would make a large city's snapshot three times as big.
    auto odds = std::bit_cast<std::array<float, sizeof(OddsTable) / sizeof(float)>>(*m_odds);
    archive.field("odds", odds).field("mostSeen", m_mostSeen).field("summary", m_summary);
    if (archive.reads())
        m_odds = std::make_shared<const OddsTable>(std::bit_cast<OddsTable>(odds));
}

void MoneyBelief::age(int turns, const UpgradeModel& upgrades)
{
    const float gainRiseShare = upgrades.gainShare;
    const float upgraded = -std::expm1(-upgrades.moneyRate * turns);
    const auto drift = static_cast<float>(-std::expm1(-turns / rivalsMemory)) / 3;
    OddsTable table;
    const int lastRate = rivalRates.size() - 1;
    for (int gain = 0; gain <= highestGain; ++gain) {
        for (int rate = 0; rate <= lastRate; ++rate) {
            const auto [seen, higher] = (*m_odds)[gain][rate];
            for (const int shift : {-1, 0, 1}) {
                const int next = std::clamp(rate + shift, 0, lastRate);
                const float share = shift == 0 ? 1 - 2 * drift : drift;
                const float risen = share * upgraded * (seen + higher);
                table[gain][next].seen += share * (1 - upgraded) * seen;
                table[gain][next].higher += share * (1 - upgraded) * higher + risen * (1 - gainRiseShare);
                table[std::min(gain + 1, highestGain)][next].higher += risen * gainRiseShare;
            }
        }
    }
    m_odds = std::make_shared<const OddsTable>(table);
}

void MoneyBelief::applyLikelihood(int turns, int left, int found)
{
    const int top = std::max(highestLimit, found);
    OddsTable table = *m_odds;
    float total = 0;
    for (int gain = 0; gain <= highestGain; ++gain) {
        for (std::size_t rate = 0; rate < rivalRates.size(); ++rate) {
            const auto [exactly, atLeast] = likelihoodOf(found, turns, left, gain, rivalRates[rate]);
            // No probability may reach zero, or later evidence could never raise it again.
            constexpr float leastOdds = 1e-7F;
            const float seen = table[gain][rate].seen + leastOdds;
            const float higher = table[gain][rate].higher + leastOdds;
            LimitOdds& odds = table[gain][rate];
            if (found > m_mostSeen)
                odds = {higher * atLeast, higher * exactly * (top - found)};
            else
                odds = {seen * (found == m_mostSeen ? atLeast : exactly), higher * exactly};
            total += odds.seen + odds.higher;
        }
    }
    for (auto& byRate : table) {
        for (LimitOdds& odds : byRate)
            odds = {odds.seen / total, odds.higher / total};
    }
    m_odds = std::make_shared<const OddsTable>(table);
    m_mostSeen = std::max(m_mostSeen, found);
}

void MoneyBelief::summarise(const Prior& prior)
{
    // Average the money that each rivals' rate would leave after a typical refill, not the rates themselves. Otherwise
    // a small chance of very frequent rivals would dominate the mean.
    constexpr float typicalRefill = 12;
    struct Sums {
        float odds = 0;
        float gains = 0;
        float higher = 0;
        float spared = 0;

        float rivalRate() const { return std::max(odds / spared - 1, 0.0F) / typicalRefill; }
    };
    Sums noGain;
    Sums gaining;
    forEachCase(prior, [&](int gain, int rate, LimitOdds odds) {
        Sums& sums = gain == 0 ? noGain : gaining;
        const float share = odds.seen + odds.higher;
        sums.odds += share;
        sums.gains += share * gain;
        sums.higher += odds.higher;
        sums.spared += share / (1 + typicalRefill * rivalRates[rate]);
    });
    m_summary = {.gain = gaining.gains / gaining.odds,
                 .limit = std::lerp(static_cast<float>(m_mostSeen), tailAbove(m_mostSeen, prior).meanLimit,
                                    gaining.higher / gaining.odds),
                 .rivalRate = gaining.rivalRate(),
                 .noGainChance = noGain.odds / (noGain.odds + gaining.odds),
                 .noGainRivalRate = noGain.rivalRate()};
}

} // namespace beetledeck::heist
