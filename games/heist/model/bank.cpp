#include "games/heist/model/bank.h"

#include <QObject>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

std::optional<int> certainGainOf(const RefillModel& refill)
{
    constexpr float doubt = 0.05F;
    if (refill.noGainChance > 1 - doubt)
        return 0;
    const int nearest = qRound(refill.gain);
    return refill.noGainChance < doubt && std::abs(refill.gain - nearest) < doubt ? std::optional(nearest)
                                                                                  : std::nullopt;
}

} // namespace

void Bank::learn(int turn, int dexterity, std::optional<Haul> haul)
{
    security.age(turn - std::exchange(lastVisit, turn), prior.upgrades);
    security.learn(dexterity, haul.has_value());
    ++attempts;
    securityRose = !haul && (securityRose || (lastRobbed && dexterity >= mostSecurity));
    if (!haul) {
        leastSecurity = std::min(std::max(leastSecurity, dexterity + 1), highestSecurity);
        if (mostSecurity < leastSecurity)
            mostSecurity = highestSecurity;
        return;
    }
    mostSecurity = std::min(mostSecurity, dexterity);
    leastSecurity = std::min(leastSecurity, mostSecurity);
    const int found = haul->taken + haul->left;
    if (lastRobbed) {
        const RefillModel refill = refillAt(turn);
        const float unlimited = moneyLeft + (1 - refill.noGainChance) * refill.gain * (turn - *lastRobbed);
        if (found > money.mostSeen())
            lastFull.reset();
        else if (found == money.mostSeen() && (lastFull || unlimited > found + refill.gain))
            lastFull = turn;
        if (showsHigherGain(turn, found).value_or(false))
            lastGainCheck.reset();
        money.learn(turn - *lastRobbed, moneyLeft, found, prior.upgrades);
    } else {
        money.learnFirst(turn, found);
    }
    money.summarise(prior);
    const int turns = turn - lastRobbed.value_or(turn);
    if (const auto gain = certainGainOf(money.refill(0, prior.upgrades));
        gain && turns > 0 && found == moneyLeft + *gain * turns && found < money.mostSeen()) {
        knownGain = *gain;
        lastGainCheck = turn;
    }
    moneyLeft = haul->left;
    takings += haul->taken;
    lastRobbed = turn;
}

std::optional<bool> Bank::showsHigherGain(int turn, int found) const
{
    const int turns = turn - lastRobbed.value_or(turn);
    const int grown = moneyLeft + knownGain * turns;
    if (!lastGainCheck || knownGain == highestGain || turns <= 0 || grown >= money.mostSeen() || found < grown)
        return std::nullopt;
    return found > grown;
}

SecurityBelief::Odds Bank::chancesAt(int turn) const
{
    return security.chances(std::max(turn - lastVisit, 0), prior);
}

double Bank::chanceFor(int dexterity, int turn) const
{
    if (dexterity < leastSecurity)
        return 0;
    if (dexterity >= highestSecurity)
        return 1;
    const SecurityBelief::Odds chances = chancesAt(turn);
    const int safecrackers = dexterity / skillPoints;
    const int odd = dexterity % skillPoints;
    // The odds are kept only for whole safecrackers, so interpolate, unless the exact upper bound is already met.
    const double share = odd > 0 && dexterity >= mostSecurity ? 1 : static_cast<double>(odd) / skillPoints;
    return std::min(std::lerp(double{chances[safecrackers]}, double{chances[safecrackers + 1]}, share), 1.0);
}

RefillModel Bank::refillAt(int turn) const
{
    return money.refill(std::max(turn - lastRobbed.value_or(turn), 0), prior.upgrades);
}

double Bank::moneyAt(int turn) const
{
    const RefillModel refill = refillAt(turn);
    if (!lastRobbed)
        return refill.limit;
    const float turns = std::max(turn - *lastRobbed, 0);
    // The money that we left adds to the refill, until the bank is full or a rival robs it.
    const float headStart = std::clamp<float>(refill.limit - refill.gain * turns, 0, moneyLeft);
    return refill.after(turns) + (1 - refill.noGainChance) * headStart / (1 + refill.rivalRate * turns) +
           refill.leftover(moneyLeft, turns);
}

QString Bank::describeBeliefs(int turn) const
{
    QStringList lines{leastSecurity == mostSecurity
                          ? QObject::tr("Security %1").arg(leastSecurity)
                          : QObject::tr("Security %1 to %2").arg(leastSecurity).arg(mostSecurity)};
    if (!lastRobbed)
        return (lines << QObject::tr("Never robbed")).join('\n');

    const RefillModel refill = refillAt(turn);
    lines << QObject::tr("Holds about %1 of at most %2").arg(qRound(moneyAt(turn))).arg(qRound(refill.limit));
    lines << (refill.noGainChance > 0.5 ? QObject::tr("Seems to gain nothing")
                                        : QObject::tr("Gains about %L1 a turn").arg(refill.gain, 0, 'f', 1));
    constexpr double rarestNoticed = 0.005;
    const double rivalRate = refill.noGainChance > 0.5 ? refill.noGainRivalRate : refill.rivalRate;
    lines << (rivalRate < rarestNoticed
                  ? QObject::tr("No sign of rivals")
                  : QObject::tr("Turns between rivals' visits: about %1").arg(qRound(1 / rivalRate)));
    lines << QObject::tr("Last robbed in turn %1; %2 taken in all").arg(*lastRobbed).arg(takings);
    return lines.join('\n');
}

} // namespace beetledeck::heist
