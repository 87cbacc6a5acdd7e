#include "benchmarks/heist/informer.h"

#include "benchmarks/heist/ceiling.h"
#include "games/common/state_archive.h"

namespace beetledeck::heist {
namespace {

constexpr int informedRadius = 150;
constexpr int turnsBetweenTips = 25;

/// Gives the bank the beliefs that a few well-chosen robberies would.
void rehearse(Bank& bank, BankMake make, int turn)
{
    constexpr int turnsToFill = highestLimit;
    Bank known{.cell = bank.cell, .prior = bank.prior};
    int clock = 0;
    int held = make.limit;
    for (int round = 0; round < 4; ++round) {
        known.learn(clock += turnsToFill, highestSecurity, Haul{held, 0});
        known.learn(++clock, highestSecurity, Haul{std::min(make.gain, make.limit), 0});
        held = make.gain > 0 ? held : 0;
    }
    if (make.security > 0)
        known.learn(clock, make.security - 1, std::nullopt);
    known.learn(clock, make.security, Haul{0, 0});
    known.takings = bank.takings;
    known.attempts += bank.attempts;
    known.lastFull.reset();
    known.lastVisit = turn;
    known.lastRobbed = bank.lastRobbed.value_or(turn);
    known.moneyLeft = bank.lastRobbed ? bank.moneyLeft : make.limit;
    bank = known;
}

} // namespace

Informer::Informer(const Vaults& vaults, const City& city) : m_vaults(vaults), m_explored(city)
{
    m_explored.insert(city.nest);
    for (int steps = 1; steps <= informedRadius; ++steps) {
        for (const Cell cell : ringOf(city, steps)) {
            m_explored.insert(cell);
            if (vaults.hasBank(cell))
                m_told[cell] = std::nullopt;
        }
    }
}

void Informer::tell(State& state)
{
    // Not in the first turn, in which the pilot guesses its prices from how little is explored.
    if (state.turn() % turnsBetweenTips != 1)
        return;
    std::vector<Bank> banks = state.banks();
    for (auto& [cell, told] : m_told) {
        const Bank* known = state.bankAt(cell);
        Bank& bank = known ? banks[known - state.banks().data()] : banks.emplace_back(Bank{.cell = cell});
        const BankMake make = m_vaults.makeAt(cell, state.turn());
        if (std::exchange(told, make) != make)
            rehearse(bank, make, state.turn());
        bank.lastVisit = state.turn();
    }
    StateArchive tip;
    tip.field("banks", banks);
    if (state.explored().count() < m_explored.count())
        tip.field("explored", m_explored);
    StateArchive reader(tip.bytes());
    state.archive(reader);
}

} // namespace beetledeck::heist
