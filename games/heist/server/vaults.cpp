#include "games/heist/server/vaults.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {

Vaults::Vaults(const City& city, std::uint64_t seed, double density, double upgradeChance)
    : m_nest(city.nest), m_seed(seed), m_density(density), m_upgradeChance(upgradeChance)
{
}

bool Vaults::hasBank(Cell cell) const
{
    return cell != m_nest && Random::keyed(m_seed, CellHash()(cell)).chance(m_density);
}

std::optional<Haul> Vaults::rob(Cell cell, int turn, int dexterity, int room)
{
    if (!m_visited.contains(cell))
        m_visited.emplace(cell, build(cell));
    Vault& vault = m_visited.at(cell);
    bringUpToDate(vault, turn);
    if (dexterity < vault.security)
        return std::nullopt;
    const int taken = std::min(vault.money, room);
    vault.money -= taken;
    return Haul{taken, vault.money};
}

std::vector<TrueBank> Vaults::tried(int turn) const
{
    std::vector<TrueBank> banks;
    banks.reserve(m_visited.size());
    for (auto [cell, vault] : m_visited) {
        bringUpToDate(vault, turn);
        banks.push_back({cell, vault.security, vault.money});
    }
    return banks;
}

Vaults::Vault Vaults::build(Cell cell) const
{
    Vault vault{Random::keyed(m_seed + 1, CellHash()(cell))};
    vault.security = vault.random.between(0, 100);
    vault.gain = vault.random.between(0, 5);
    vault.money = vault.limit = vault.random.between(0, 100);
    vault.nextUpgrade = turnsToUpgrade(vault.random);
    return vault;
}

void Vaults::bringUpToDate(Vault& vault, int turn) const
{
    while (vault.turn < turn) {
        const int until = static_cast<int>(std::min<std::int64_t>(turn, vault.nextUpgrade));
        vault.money = std::min(vault.limit, vault.money + vault.gain * std::min(until - vault.turn, vault.limit));
        vault.turn = until;
        if (until == vault.nextUpgrade) {
            vault.security = std::min(vault.security + vault.random.between(0, 10), 100);
            vault.gain = std::min(vault.gain + vault.random.between(0, 1), 5);
            vault.limit = std::min(vault.limit + vault.random.between(0, 15), 100);
            vault.nextUpgrade += turnsToUpgrade(vault.random);
        }
    }
}

int Vaults::turnsToUpgrade(Random& random) const
{
    constexpr double never = 2e9;
    return static_cast<int>(m_upgradeChance > 0 ? std::min(1 - std::log1p(-random.real()) / m_upgradeChance, never)
                                                : never);
}

} // namespace beetledeck::heist
