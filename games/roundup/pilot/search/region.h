#pragma once

#include "games/roundup/pilot/search/flow_forecast.h"

namespace beetledeck::roundup {

/// The caves nearest to a centre, and what flows into them from the rest of the map. A "place" is a cave's index in the
/// region, and the centre is place 0.
class Region {
public:
    struct Exit {
        int target; ///< size() if it leads out of the region
        int edge;
    };

    void gather(const FlowForecast& flowForecast, int centre, int mostPlaces);

    int size() const { return static_cast<int>(m_caves.size()); }
    int cave(int place) const { return m_caves[place]; }
    /// Exits are numbered through the whole region; those of a place run up to the next place's first.
    int firstExit(int place) const { return m_firstExit[place]; }
    const Exit& exit(int number) const { return m_exits[number]; }
    /// The number of places within so many steps of the centre. Places are sorted by their distance from it.
    int within(int steps) const { return steps < std::ssize(m_within) ? m_within[steps] : size(); }
    float inflow(int place, int turn) const { return m_inflow[place][turn]; }

private:
    std::vector<int> m_caves;
    std::vector<int> m_placeOf; ///< for each cave of the map; -1 between calls
    std::vector<int> m_firstExit;
    std::vector<Exit> m_exits;
    std::vector<int> m_within;
    std::vector<std::array<float, longestHorizon>> m_inflow;
};

} // namespace beetledeck::roundup
