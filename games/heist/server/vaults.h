#pragma once

#include "games/common/random.h"
#include "games/heist/model/protocol.h"
#include "games/heist/model/truth.h"

#include <unordered_map>

namespace beetledeck::heist {

/// The true banks of a city. Each follows from the seed and its cell, and takes memory only once it is robbed.
class Vaults {
public:
    Vaults(const City& city, std::uint64_t seed, double density, double upgradeChance);

    bool hasBank(Cell cell) const;
    /// The cell must have a bank. Empty if the dexterity is too low.
    std::optional<Haul> rob(Cell cell, int turn, int dexterity, int room);
    /// Every bank that has been tried, as it stands in that turn.
    std::vector<TrueBank> tried(int turn) const;
    void archive(StateArchive& archive) { archive.field("visited", m_visited); }

private:
    struct Vault {
        Random random{0};
        int security = 0;
        int gain = 0;
        int limit = 0;
        int money = 0;
        int turn = 0;
        std::int64_t nextUpgrade = 0;

        void archive(auto& archive)
        {
            archive.field("random", random).field("security", security).field("gain", gain).field("limit", limit);
            archive.field("money", money).field("turn", turn).field("nextUpgrade", nextUpgrade);
        }
    };

    Vault build(Cell cell) const;
    void bringUpToDate(Vault& vault, int turn) const;
    int turnsToUpgrade(Random& random) const;

    Cell m_nest;
    std::uint64_t m_seed;
    double m_density;
    double m_upgradeChance;
    std::unordered_map<Cell, Vault, CellHash> m_visited;
};

} // namespace beetledeck::heist
