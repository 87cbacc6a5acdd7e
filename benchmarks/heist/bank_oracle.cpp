#include "benchmarks/heist/bank_oracle.h"

#include "games/common/state_archive.h"

namespace beetledeck::heist {
namespace {

constexpr int informedRadius = 150;
constexpr int turnsBetweenReveals = 25;

/// Gives the bank the beliefs that a few well-chosen robberies would.
void simulateRobberies(Bank& bank, BankTraits traits, int turn)
{
    constexpr int turnsToFill = highestLimit;
    Bank known{.cell = bank.cell, .prior = bank.prior};
    int clock = 0;
    int held = traits.limit;
    for (int round = 0; round < 4; ++round) {
        known.learn(clock += turnsToFill, highestSecurity, Haul{held, 0});
        known.learn(++clock, highestSecurity, Haul{std::min(traits.gain, traits.limit), 0});
        held = traits.gain > 0 ? held : 0;
    }
    if (traits.security > 0)
        known.learn(clock, traits.security - 1, std::nullopt);
    known.learn(clock, traits.security, Haul{0, 0});
    known.takings = bank.takings;
    known.attempts += bank.attempts;
    known.lastFull.reset();
    known.lastVisit = turn;
    known.lastRobbed = bank.lastRobbed.value_or(turn);
    known.moneyLeft = bank.lastRobbed ? bank.moneyLeft : traits.limit;
    bank = known;
}

} // namespace

BankOracle::BankOracle(const BankSimulator& simulator, const City& city) : m_simulator(simulator), m_explored(city)
{
    m_explored.insert(city.nest);
    for (int steps = 1; steps <= informedRadius; ++steps) {
        for (const Cell cell : ringOf(city, steps)) {
            m_explored.insert(cell);
            if (simulator.hasBank(cell))
                m_revealed[cell] = std::nullopt;
        }
    }
}

void BankOracle::revealBanks(State& state)
{
    // Wait for the second turn, because in the first the pilot guesses its prices from the size of the explored area.
    if (state.turn() % turnsBetweenReveals != 1)
        return;
    std::vector<Bank> banks = state.banks();
    for (auto& [cell, revealed] : m_revealed) {
        const Bank* known = state.bankAt(cell);
        Bank& bank = known ? banks[known - state.banks().data()] : banks.emplace_back(Bank{.cell = cell});
        const BankTraits traits = m_simulator.traitsAt(cell, state.turn());
        if (std::exchange(revealed, traits) != traits)
            simulateRobberies(bank, traits, state.turn());
        bank.lastVisit = state.turn();
    }
    StateArchive writer;
    writer.field("banks", banks);
    if (state.explored().count() < m_explored.count())
        writer.field("explored", m_explored);
    StateArchive reader(writer.bytes());
    state.archive(reader);
}

} // namespace beetledeck::heist
