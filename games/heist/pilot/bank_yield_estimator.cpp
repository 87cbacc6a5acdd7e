#include "games/heist/pilot/bank_yield_estimator.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

Prospect prospectOf(const Bank& bank, Cell nest, int turn)
{
    const Refill refill = bank.refillAt(turn);
    Prospect prospect{.cell = bank.cell,
                      .fromNest = distance(bank.cell, nest),
                      .chances = bank.chancesAt(turn),
                      .refill = refill,
                      .fillTime = refill.limit / refill.gain,
                      .trickle = refill.after(1)};
    if (bank.lastRobbed) {
        prospect.emptied = *bank.lastRobbed - turn - bank.moneyLeft / refill.gain;
        prospect.hoard = refill.hoard(bank.moneyLeft, turn - *bank.lastRobbed);
    } else {
        prospect.emptied = -prospect.fillTime;
        prospect.hoard = refill.barren * refill.limit / (1 + refill.rivalRate * tuning.banks.turnsKnownToRivals);
    }
    return prospect;
}

/// What is left of a coin after the cheapest way to fetch it.
float marginOf(const Prospect& prospect, const Prices& prices)
{
    const float sharedCost =
        tuning.banks.ownShare * (prices.dexterity * skillPoints * prospect.crackersFor(0.5F) + prices.slot);
    float cost = 1;
    for (const float stay : {0.0F, 4.0F, 16.0F}) {
        const float haul = prospect.refill.limit + stay * prospect.refill.gain + 1;
        const float turns = 2 * prospect.fromNest + stay + tuning.banks.usualDetour;
        cost = std::min(cost, turns * (prices.capacity + sharedCost / haul));
    }
    return 1 - cost;
}

void valueLessons(Prospect& prospect, const Bank& bank, const Prices& prices, int turn)
{
    const float nearness = std::max(1 - 2 * prospect.fromNest * prices.carrying * tuning.banks.farness, 0.0F);
    const float upgraded = std::min(bank.prior.upgrades.moneyRate * (turn - bank.lastRobbed.value_or(turn)), 1.0F);
    prospect.moneyLesson =
        nearness * (bank.lastRobbed ? tuning.banks.upgradeLesson * upgraded : tuning.banks.firstLesson);
    const float invalidate = prospect.crackersFor(tuning.banks.likely) - prospect.crackersFor(tuning.banks.unlikely);
    prospect.securityLesson = tuning.banks.doubtWorth * nearness * invalidate / SecurityBelief::mostCrackers *
                              prospect.refill.after(prospect.fillTime);
}

} // namespace

float Prospect::settle(std::span<Visit> visits) const
{
    float worth = 0;
    float lesson = 0;
    float since = emptied;
    float hoarded = hoard;
    for (Visit& visit : visits) {
        lesson = std::max(lesson, visit.lesson);
        const float age = std::min(std::max(visit.arrives - since, 0.0F), fillTime);
        const float stay = std::max(visit.leaves - std::max(visit.arrives, since), 0.0F);
        const float found = refill.after(age) + trickle * stay + hoarded;
        visit.taken = std::min(found, visit.room);
        worth += visit.chance * visit.taken * visit.perCoin;
        const float left = 1 - visit.chance * (found > visit.room ? visit.room / found : 1);
        since = std::max(since, visit.leaves - left * (age + stay));
        hoarded *= left;
    }
    return worth + lesson + rent * (since < horizon ? refill.after(horizon - since) : trickle * (horizon - since));
}

float Prospect::lessonWorth(int crackers) const
{
    const float chance = chances[crackers];
    return chance * (moneyLesson + 4 * (1 - chance) * securityLesson);
}

int Prospect::crackersFor(float chance) const
{
    return std::min<int>(std::ranges::lower_bound(chances, chance) - chances.begin(), SecurityBelief::mostCrackers);
}

void BankYieldEstimator::update(const State& state, const Prices& prices, int window, int turnsLeft, float restraint)
{
    const int elapsed = state.turn() - std::exchange(m_turn, state.turn());
    m_prospects.resize(state.banks().size());
    m_assessed.resize(state.banks().size());
    m_inReach.clear();
    for (int index = 0; index < std::ssize(m_prospects); ++index) {
        const Bank& bank = state.banks()[index];
        Prospect& prospect = m_prospects[index];
        prospect.emptied -= elapsed;
        if (Assessed& last = m_assessed[index];
            last.attempts != bank.attempts || m_turn - last.turn >= tuning.banks.turnsBetweenReassessments) {
            last = {bank.attempts, m_turn};
            prospect = prospectOf(bank, state.city()->nest, m_turn);
            const float raidsPerRefill = prospect.refill.rivalRate * prospect.fillTime;
            prospect.rent =
                restraint * marginOf(prospect, prices) / (1 + tuning.banks.rentLostToRivals * raidsPerRefill);
            valueLessons(prospect, bank, prices, m_turn);
        }
        prospect.horizon = window + prospect.fromNest;
        if (prospect.horizon + prospect.fromNest > turnsLeft)
            prospect.rent = 0;
        if (2 * prospect.fromNest * prices.capacity < 1 && 2 * prospect.fromNest <= turnsLeft &&
            prospect.mostWorth() > tuning.banks.leastHaul)
            m_inReach.push_back(index);
    }
}

} // namespace beetledeck::heist
