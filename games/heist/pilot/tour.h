#pragma once

#include "games/heist/model/gang.h"

namespace beetledeck::heist {

struct Stop {
    int bank = 0; ///< its index in the state
    Cell cell;
    int stay = 0; ///< further turns there, each with a robbery of what the bank has just gained
};

/// The banks that a team will rob before it goes home. A bank may come twice. Times are in turns from now.
struct Tour {
    std::optional<TeamId> team; ///< empty until it sets out
    Cell start;
    int departs = 0;
    bool triedAtStart = false; ///< so it cannot rob there before the next turn
    int dexterity = 0;
    float capacity = 0; ///< until it sets out, whatever it is expected to fill
    float loot = 0;
    std::vector<Stop> stops;

    /// Tells `visit` of each stop and the time of arrival there. Returns the time of coming home.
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
    int crackers() const { return std::min(dexterity, highestSecurity) / skillPoints; }
};

} // namespace beetledeck::heist
