#pragma once

#include "games/heist/model/state.h"

namespace beetledeck::heist {

/// Adds up, over the turns, what a gang's skill points were used for.
class TimeBreakdown {
public:
    enum Use { Idle, Scouting, Dexterity, NeverFilled, Detours, Carrying, UnderWay };
    static constexpr std::array useNames = {"idle", "scouts", "dexterity", "unfilled", "detours", "carrying", "at end"};
    using Uses = std::array<double, useNames.size()>;

    /// Call this for every exchange, after the state has applied it.
    void recordExchange(const Exchange& exchange, const State& state);
    /// Call this between turns.
    void recordTurn(const State& state);
    /// The tours that have not come home count as UnderWay.
    Uses uses() const;

private:
    struct Trip {
        Skills skills;
        int turns = 0;
        int loot = 0;
        /// The fewest point-turns that the loot could have needed: to its bank and back by the shortest way.
        double carrying = 0;
    };

    Uses m_uses{};
    std::map<TeamId, Trip> m_trips;
};

} // namespace beetledeck::heist
