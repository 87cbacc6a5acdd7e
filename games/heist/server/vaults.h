#pragma once

#include "games/common/state_archive.h"
#include "games/heist/model/protocol.h"
#include "games/heist/model/truth.h"
#include "games/heist/server/town_plan.h"

#include <unordered_map>

namespace beetledeck::heist {

/// The true banks of a city. Each follows from the seed and its cell, and takes memory only once it is robbed.
class Vaults {
public:
    Vaults(const City& city, std::uint64_t seed, const TownPlan& plan) : m_nest(city.nest), m_seed(seed), m_plan(plan)
    {
    }
    /// Of an even city, with banks of every make.
    Vaults(const City& city, std::uint64_t seed, double density, double upgradeChance)
        : Vaults(city, seed, {.density = density, .upgradeChance = upgradeChance})
    {
    }

    bool hasBank(Cell cell) const;
    /// The cell must have a bank. Empty if the dexterity is too low.
    std::optional<Haul> rob(Cell cell, int turn, int dexterity, int room);
    /// The cell must have a bank.
    BankMake makeAt(Cell cell, int turn) const;
    /// Every bank that has been tried, as it stands in that turn.
    std::vector<TrueBank> tried(int turn) const;
    void archive(StateArchive& archive) { archive.field("visited", m_visited); }

private:
    struct Vault {
        Random random{0};
        BankMake make;
        int money = 0;
        int turn = 0;
        std::int64_t nextUpgrade = 0;

        void archive(auto& archive)
        {
            archive.field("random", random);
            archive.field("security", make.security).field("gain", make.gain).field("limit", make.limit);
            archive.field("money", money).field("turn", turn).field("nextUpgrade", nextUpgrade);
        }
    };

    Vault build(Cell cell) const;
    void bringUpToDate(Vault& vault, int turn) const;
    int turnsToUpgrade(Random& random) const;

    Cell m_nest;
    std::uint64_t m_seed;
    TownPlan m_plan;
    std::unordered_map<Cell, Vault, CellHash> m_visited;
};

} // namespace beetledeck::heist
