#include "games/heist/server/bank_simulator.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {

bool BankSimulator::hasBank(Cell cell) const
{
    return cell != m_nest && Random::keyed(m_seed, CellHash()(cell)).chance(m_generator.densityAt(cell, m_seed));
}

std::optional<Haul> BankSimulator::rob(Cell cell, int turn, int dexterity, int room)
{
    if (!m_visited.contains(cell))
        m_visited.emplace(cell, build(cell));
    BankState& bank = m_visited.at(cell);
    bringUpToDate(bank, turn);
    if (dexterity < bank.traits.security)
        return std::nullopt;
    const int taken = std::min(bank.money, room);
    bank.money -= taken;
    return Haul{taken, bank.money};
}

BankTraits BankSimulator::traitsAt(Cell cell, int turn) const
{
    BankState bank = build(cell);
    bringUpToDate(bank, turn);
    return bank.traits;
}

std::vector<TrueBank> BankSimulator::tried(int turn) const
{
    std::vector<TrueBank> banks;
    banks.reserve(m_visited.size());
    for (auto [cell, bank] : m_visited) {
        bringUpToDate(bank, turn);
        banks.push_back({cell, bank.traits.security, bank.money});
    }
    return banks;
}

BankSimulator::BankState BankSimulator::build(Cell cell) const
{
    BankState bank{Random::keyed(m_seed + 1, CellHash()(cell))};
    bank.traits = m_generator.build(cell, distance(cell, m_nest), m_seed, bank.random);
    bank.money = bank.traits.limit;
    bank.nextUpgrade = turnsToUpgrade(bank.random);
    return bank;
}

void BankSimulator::bringUpToDate(BankState& bank, int turn) const
{
    while (bank.turn < turn) {
        const int until = static_cast<int>(std::min<std::int64_t>(turn, bank.nextUpgrade));
        const BankTraits& traits = bank.traits;
        bank.money = std::min(traits.limit, bank.money + traits.gain * std::min(until - bank.turn, traits.limit));
        bank.turn = until;
        if (until == bank.nextUpgrade) {
            bank.traits = m_generator.upgrade(bank.traits, bank.random);
            bank.nextUpgrade += turnsToUpgrade(bank.random);
        }
    }
}

int BankSimulator::turnsToUpgrade(Random& random) const
{
    constexpr double never = 2e9;
    const double chance = m_generator.upgradeChance;
    return static_cast<int>(chance > 0 ? std::min(1 - std::log1p(-random.real()) / chance, never) : never);
}

} // namespace beetledeck::heist
