#pragma once

#include "games/heist/model/gang.h"

namespace beetledeck::heist {

struct Stop {
    int bank = 0; ///< its index in the state
    Cell cell;
    int stay = 0; ///< extra turns spent at the bank, robbing in each what the bank has just gained
};

/// The banks that a team will rob before it goes home. A bank may come twice. Times are in turns from now.
struct Tour {
    std::optional<TeamId> team; ///< empty until it sets out
    Cell start;
    int departs = 0;
    bool triedAtStart = false; ///< the team has tried the bank at `start` in this turn, and must wait a turn
    int dexterity = 0;
    float capacity = 0; ///< until the tour sets out, this is the coins that it is expected to take
    float loot = 0;
    std::vector<Stop> stops;

    /// Calls `visit(stop, arrival time)` for each stop. Returns the time at which the team is back in the nest.
    int walk(Cell nest, auto visit) const
    {
        Cell cell = start;
        int time = departs;
        int shortestLeg = triedAtStart ? 1 : 0;
        for (const Stop& stop : stops) {
            time += std::max(distance(std::exchange(cell, stop.cell), stop.cell), std::exchange(shortestLeg, 1));
            visit(stop, time);
            time += stop.stay;
        }
        return time + distance(cell, nest);
    }
    int returns(Cell nest) const
    {
        return walk(nest, [](const Stop&, int) {});
    }
    int safecrackers() const { return std::min(dexterity, highestSecurity) / skillPoints; }
};

} // namespace beetledeck::heist
