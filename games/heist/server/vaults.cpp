#include "games/heist/server/vaults.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {

bool Vaults::hasBank(Cell cell) const
{
    return cell != m_nest && Random::keyed(m_seed, CellHash()(cell)).chance(m_plan.densityAt(cell, m_seed));
}

std::optional<Haul> Vaults::rob(Cell cell, int turn, int dexterity, int room)
{
    if (!m_visited.contains(cell))
        m_visited.emplace(cell, build(cell));
    Vault& vault = m_visited.at(cell);
    bringUpToDate(vault, turn);
    if (dexterity < vault.make.security)
        return std::nullopt;
    const int taken = std::min(vault.money, room);
    vault.money -= taken;
    return Haul{taken, vault.money};
}

BankMake Vaults::makeAt(Cell cell, int turn) const
{
    Vault vault = build(cell);
    bringUpToDate(vault, turn);
    return vault.make;
}

std::vector<TrueBank> Vaults::tried(int turn) const
{
    std::vector<TrueBank> banks;
    banks.reserve(m_visited.size());
    for (auto [cell, vault] : m_visited) {
        bringUpToDate(vault, turn);
        banks.push_back({cell, vault.make.security, vault.money});
    }
    return banks;
}

Vaults::Vault Vaults::build(Cell cell) const
{
    Vault vault{Random::keyed(m_seed + 1, CellHash()(cell))};
    vault.make = m_plan.build(cell, distance(cell, m_nest), m_seed, vault.random);
    vault.money = vault.make.limit;
    vault.nextUpgrade = turnsToUpgrade(vault.random);
    return vault;
}

void Vaults::bringUpToDate(Vault& vault, int turn) const
{
    while (vault.turn < turn) {
        const int until = static_cast<int>(std::min<std::int64_t>(turn, vault.nextUpgrade));
        const BankMake& make = vault.make;
        vault.money = std::min(make.limit, vault.money + make.gain * std::min(until - vault.turn, make.limit));
        vault.turn = until;
        if (until == vault.nextUpgrade) {
            vault.make = m_plan.upgrade(vault.make, vault.random);
            vault.nextUpgrade += turnsToUpgrade(vault.random);
        }
    }
}

int Vaults::turnsToUpgrade(Random& random) const
{
    constexpr double never = 2e9;
    const double chance = m_plan.upgradeChance;
    return static_cast<int>(chance > 0 ? std::min(1 - std::log1p(-random.real()) / chance, never) : never);
}

} // namespace beetledeck::heist
