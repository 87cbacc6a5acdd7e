#pragma once

#include "games/common/state_archive.h"
#include "games/heist/model/protocol.h"
#include "games/heist/model/truth.h"
#include "games/heist/server/bank_generator.h"

#include <unordered_map>

namespace beetledeck::heist {

/// The true banks of a city. Each is generated from the seed and its cell, and is stored only once a team tries it.
class BankSimulator {
public:
    BankSimulator(const City& city, std::uint64_t seed, const BankGenerator& generator)
        : m_nest(city.nest), m_seed(seed), m_generator(generator)
    {
    }

    bool hasBank(Cell cell) const;
    /// Robs the bank, which the cell must have. Returns nothing if the dexterity is too low.
    std::optional<Haul> rob(Cell cell, int turn, int dexterity, int room);
    /// The traits, in that turn, of the bank that the cell must have.
    BankTraits traitsAt(Cell cell, int turn) const;
    /// The state, in that turn, of every bank that some team has tried to rob.
    std::vector<TrueBank> tried(int turn) const;
    void archive(StateArchive& archive) { archive.field("visited", m_visited); }

private:
    struct BankState {
        Random random{0};
        BankTraits traits;
        int money = 0;
        int turn = 0;
        std::int64_t nextUpgrade = 0;

        void archive(auto& archive)
        {
            archive.field("random", random);
            archive.field("security", traits.security).field("gain", traits.gain).field("limit", traits.limit);
            archive.field("money", money).field("turn", turn).field("nextUpgrade", nextUpgrade);
        }
    };

    BankState build(Cell cell) const;
    void bringUpToDate(BankState& bank, int turn) const;
    int turnsToUpgrade(Random& random) const;

    Cell m_nest;
    std::uint64_t m_seed;
    BankGenerator m_generator;
    std::unordered_map<Cell, BankState, CellHash> m_visited;
};

} // namespace beetledeck::heist
