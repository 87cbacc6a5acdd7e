#pragma once

#include "games/heist/model/state.h"

namespace beetledeck::heist {

/// What a gang's skill points were doing, summed over the turns.
class Account {
public:
    enum Use { Idle, Scouting, Dexterity, NeverFilled, Detours, Carrying, UnderWay };
    static constexpr std::array useNames = {"idle", "scouts", "dexterity", "unfilled", "detours", "carrying", "at end"};
    using Uses = std::array<double, useNames.size()>;

    /// Of every exchange, once the state has taken it in.
    void witness(const Exchange& exchange, const State& state);
    /// Between turns.
    void noteTurn(const State& state);
    /// The tours that are not home count as UnderWay.
    Uses uses() const;

private:
    struct Trip {
        Skills skills;
        int turns = 0;
        int loot = 0;
        double carrying = 0; ///< what the loot needed at the least: there and back, by the shortest way
    };

    Uses m_uses{};
    std::map<TeamId, Trip> m_trips;
};

} // namespace beetledeck::heist
