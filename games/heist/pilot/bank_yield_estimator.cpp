#include "games/heist/pilot/bank_yield_estimator.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>

namespace beetledeck::heist {
namespace {

BankForecast forecastOf(const Bank& bank, Cell nest, int turn)
{
    const RefillModel refill = bank.refillAt(turn);
    BankForecast forecast{.cell = bank.cell,
                          .fromNest = distance(bank.cell, nest),
                          .chances = bank.chancesAt(turn),
                          .refill = refill,
                          .fillTime = refill.limit / refill.gain,
                          .stayGain = refill.after(1)};
    if (bank.lastRobbed) {
        forecast.emptiedAt = *bank.lastRobbed - turn - bank.moneyLeft / refill.gain;
        forecast.leftover = refill.leftover(bank.moneyLeft, turn - *bank.lastRobbed);
    } else {
        forecast.emptiedAt = -forecast.fillTime;
        forecast.leftover =
            refill.noGainChance * refill.limit / (1 + refill.rivalRate * tuning.banks.turnsKnownToRivals);
    }
    return forecast;
}

/// The profit on one coin of this bank, if it is fetched in the cheapest way.
float marginOf(const BankForecast& forecast, const Prices& prices)
{
    const float sharedCost =
        tuning.banks.ownShare * (prices.dexterity * skillPoints * forecast.safecrackersFor(0.5F) + prices.slot);
    float cost = 1;
    for (const float stay : {0.0F, 4.0F, 16.0F}) {
        const float haul = forecast.refill.limit + stay * forecast.refill.gain + 1;
        const float turns = 2 * forecast.fromNest + stay + tuning.banks.usualDetour;
        cost = std::min(cost, turns * (prices.capacity + sharedCost / haul));
    }
    return 1 - cost;
}

void valueInformation(BankForecast& forecast, const Bank& bank, const Prices& prices, int turn)
{
    const float nearness = std::max(1 - 2 * forecast.fromNest * prices.carrying * tuning.banks.infoFalloff, 0.0F);
    const float upgraded = std::min(bank.prior.upgrades.moneyRate * (turn - bank.lastRobbed.value_or(turn)), 1.0F);
    forecast.moneyInfo =
        nearness * (bank.lastRobbed ? tuning.banks.upgradeInfo * upgraded : tuning.banks.firstRobberyInfo);
    const float uncertainty =
        forecast.safecrackersFor(tuning.banks.likely) - forecast.safecrackersFor(tuning.banks.unlikely);
    forecast.securityInfo = tuning.banks.securityInfo * nearness * uncertainty / SecurityBelief::mostSafecrackers *
                            forecast.refill.after(forecast.fillTime);
}

} // namespace

float BankForecast::shareMoney(std::span<Visit> visits) const
{
    float worth = 0;
    float infoValue = 0;
    float since = emptiedAt;
    float leftoverNow = leftover;
    for (Visit& visit : visits) {
        infoValue = std::max(infoValue, visit.infoValue);
        const float age = std::min(std::max(visit.arrives - since, 0.0F), fillTime);
        const float stay = std::max(visit.leaves - std::max(visit.arrives, since), 0.0F);
        const float found = refill.after(age) + stayGain * stay + leftoverNow;
        visit.taken = std::min(found, visit.room);
        worth += visit.chance * visit.taken * visit.perCoin;
        const float left = 1 - visit.chance * (found > visit.room ? visit.room / found : 1);
        since = std::max(since, visit.leaves - left * (age + stay));
        leftoverNow *= left;
    }
    return worth + infoValue +
           futureValue * (since < horizon ? refill.after(horizon - since) : stayGain * (horizon - since));
}

float BankForecast::infoValueFor(int safecrackers) const
{
    const float chance = chances[safecrackers];
    return chance * (moneyInfo + 4 * (1 - chance) * securityInfo);
}

int BankForecast::safecrackersFor(float chance) const
{
    return std::min<int>(std::ranges::lower_bound(chances, chance) - chances.begin(), SecurityBelief::mostSafecrackers);
}

void BankYieldEstimator::update(const State& state, const Prices& prices, int window, int turnsLeft, float restraint)
{
    const int elapsed = state.turn() - std::exchange(m_turn, state.turn());
    m_forecasts.resize(state.banks().size());
    m_assessed.resize(state.banks().size());
    m_inReach.clear();
    for (int index = 0; index < std::ssize(m_forecasts); ++index) {
        const Bank& bank = state.banks()[index];
        BankForecast& forecast = m_forecasts[index];
        forecast.emptiedAt -= elapsed;
        if (Assessed& last = m_assessed[index];
            last.attempts != bank.attempts || m_turn - last.turn >= tuning.banks.turnsBetweenReassessments) {
            last = {bank.attempts, m_turn};
            forecast = forecastOf(bank, state.city()->nest, m_turn);
            const float raidsPerRefill = forecast.refill.rivalRate * forecast.fillTime;
            forecast.futureValue =
                restraint * marginOf(forecast, prices) / (1 + tuning.banks.rivalDiscount * raidsPerRefill);
            valueInformation(forecast, bank, prices, m_turn);
        }
        forecast.horizon = window + forecast.fromNest;
        if (forecast.horizon + forecast.fromNest > turnsLeft)
            forecast.futureValue = 0;
        if (2 * forecast.fromNest * prices.capacity < 1 && 2 * forecast.fromNest <= turnsLeft &&
            forecast.mostWorth() > tuning.banks.leastHaul)
            m_inReach.push_back(index);
    }
}

} // namespace beetledeck::heist
