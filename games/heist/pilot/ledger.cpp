#include "games/heist/pilot/ledger.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {

void Ledger::beginTurn(const State& state, const Prices& prices, float restraint)
{
    const int elapsed = state.turn() - std::exchange(m_turn, state.turn());
    m_prices = prices;
    m_restraint = restraint;
    if (m_rivalRates.empty() || m_turn % tuning.banks.turnsBetweenReassessments == 0)
        surveyRivals(state);
    m_prospects.resize(state.banks().size());
    m_inReach.clear();
    for (int bank = 0; bank < std::ssize(m_prospects); ++bank) {
        Prospect& prospect = m_prospects[bank];
        for (Booking& booking : prospect.bookings) {
            booking.time -= elapsed;
            booking.emptied -= elapsed;
        }
        prospect.emptied -= elapsed;
        if (prospect.attemptsSeen != state.banks()[bank].attempts ||
            m_turn - prospect.turnSeen >= tuning.banks.turnsBetweenReassessments)
            reassess(state, bank);
        if (2 * prospect.fromNest * prices.capacity < 1)
            m_inReach.push_back(bank);
    }
}

void Ledger::review(const State& state, int bank)
{
    for (int added = std::ssize(m_prospects); added <= bank; ++added) {
        m_prospects.emplace_back();
        m_inReach.push_back(added);
        reassess(state, added);
    }
    if (m_prospects[bank].attemptsSeen != state.banks()[bank].attempts)
        reassess(state, bank);
}

Ledger::Yield Ledger::yield(int bank, float time, float emptied) const
{
    const Prospect& prospect = m_prospects[bank];
    const bool unclaimed = emptied == longAgo && prospect.bookings.empty();
    emptied = std::max(emptied, prospect.emptied);
    const Booking* next = nullptr;
    for (const Booking& booking : prospect.bookings) {
        if (booking.time <= time)
            emptied = std::max(emptied, booking.emptied);
        else if (!next || booking.time < next->time)
            next = &booking;
    }
    const float hoard = unclaimed ? prospect.hoard : 0;
    const float grown = prospect.refill.after(time - emptied);
    Yield yield{grown + hoard};
    yield.worth = yield.coins - prospect.rent * grown;
    if (next) {
        const float missed = std::min(prospect.refill.after(next->time - emptied), next->room) -
                             std::min(prospect.refill.after(next->time - time), next->room);
        yield.worth -= tuning.banks.lostShare * missed * (1 - prospect.rent);
    }
    return yield;
}

float Ledger::lessonWorth(int bank, int crackers) const
{
    const Prospect& prospect = m_prospects[bank];
    const float chance = prospect.chances[crackers];
    return prospect.bookings.empty() ? chance * (prospect.moneyLesson + 4 * (1 - chance) * prospect.securityLesson) : 0;
}

void Ledger::cancel(int bank, TeamId team)
{
    std::erase_if(m_prospects[bank].bookings, [&](const Booking& booking) { return booking.team == team; });
}

void Ledger::surveyRivals(const State& state)
{
    std::vector<int> counts(1);
    m_rivalRates.assign(1, 0);
    for (const Bank& bank : state.banks()) {
        if (!bank.lastRobbed)
            continue;
        const std::size_t band = distance(bank.cell, state.city()->nest) / tuning.banks.bandWidth;
        counts.resize(std::max(counts.size(), band + 1));
        m_rivalRates.resize(counts.size());
        m_rivalRates[band] += bank.refillAt(m_turn).rivalRate;
        ++counts[band];
    }
    // The band before counts as one more bank, which also fills the empty bands.
    float inner = 0;
    for (std::size_t band = 0; band < counts.size(); ++band)
        inner = m_rivalRates[band] = (m_rivalRates[band] + inner) / (counts[band] + 1);
}

void Ledger::reassess(const State& state, int index)
{
    const Bank& bank = state.banks()[index];
    Prospect& prospect = m_prospects[index];
    prospect.attemptsSeen = bank.attempts;
    prospect.turnSeen = m_turn;
    prospect.cell = bank.cell;
    prospect.fromNest = distance(bank.cell, state.city()->nest);
    prospect.chances = bank.chancesAt(m_turn);
    Refill& refill = prospect.refill = bank.refillAt(m_turn);
    // Until a bank has spoken for itself, rivals are taken to rob it as often as its neighbours.
    const float usual =
        m_rivalRates[std::min<std::size_t>(prospect.fromNest / tuning.banks.bandWidth, m_rivalRates.size() - 1)];
    refill.rivalRate = std::lerp(usual, refill.rivalRate,
                                 bank.lastRobbed ? bank.attempts / (bank.attempts + tuning.banks.neighboursWeight) : 0);
    if (bank.lastRobbed) {
        prospect.emptied = *bank.lastRobbed - m_turn - bank.moneyLeft / refill.gain;
        prospect.hoard = refill.hoard(bank.moneyLeft, m_turn - *bank.lastRobbed);
    } else {
        prospect.hoard = refill.barren * refill.limit / (1 + refill.rivalRate * tuning.banks.turnsKnownToRivals);
    }
    prospect.fullHaul = refill.after(-longAgo);
    appraise(prospect, bank);
}

void Ledger::appraise(Prospect& prospect, const Bank& bank) const
{
    const auto crackersAt = [&](float chance) {
        return static_cast<float>(std::ranges::lower_bound(prospect.chances, chance) - prospect.chances.begin());
    };
    const float carriage = 2 * prospect.fromNest * m_prices.carrying;

    // Near, easy banks are left to short, light tours, unless rivals would get there first.
    const float margin =
        1 - tuning.banks.detourFactor * carriage * (1 + crackersAt(0.5F) / tuning.banks.typicalCarriers);
    const float raidsPerRefill = prospect.refill.rivalRate * prospect.refill.limit / prospect.refill.gain;
    prospect.rent = m_restraint * std::max(margin, 0.0F) / (1 + tuning.banks.rentLostToRivals * raidsPerRefill);

    const float nearness = std::max(1 - carriage, 0.0F);
    prospect.moneyLesson =
        nearness * (bank.lastRobbed
                        ? tuning.banks.lessonPerTurn * std::min(m_turn - *bank.lastRobbed, tuning.banks.staleAfter)
                        : tuning.banks.firstLesson);
    const float spread =
        (crackersAt(tuning.banks.likely) - crackersAt(tuning.banks.unlikely)) / SecurityBelief::mostCrackers;
    prospect.securityLesson = tuning.banks.doubtWorth * nearness * std::sqrt(spread) * prospect.fullHaul;
}

} // namespace beetledeck::heist
