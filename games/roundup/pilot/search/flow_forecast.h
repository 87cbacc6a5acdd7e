#pragma once

#include "games/roundup/pilot/common/cost_model.h"
#include "games/roundup/pilot/rivals/rival_model.h"

namespace beetledeck::roundup {

inline constexpr int longestHorizon = 12;

/// Where the coors of the whole map will be if we do nothing more. To try out closures, change some cells and call
/// advance() for the caves around them.
struct FlowForecast {
    /// One cave in one turn.
    struct Cell {
        float coors = 0;     ///< as the turn begins
        float unblocked = 1; ///< the share of them that rivals do not block
        float spared = 1;    ///< the share of the arriving coors that escapes rivals' cages
        int exits = 0;       ///< those that are open
        // A planned stay sets these two.
        float worth = 0;      ///< the value of a coor that arrives
        float leastWorth = 0; ///< the exits to caves that are worth less are closed

        float perExit() const { return coors * unblocked / static_cast<float>(std::max(exits, 1)); }
    };
    using Cells = std::array<Cell, longestHorizon + 1>;

    /// `done` are this turn's closures so far.
    FlowForecast(const DirectedEdges& edges, const RivalModel& rivals, const std::vector<int>& counts,
                 std::vector<Operation> done, int turns);

    bool isOpen(int edge, int turn) const { return turn > 0 || closed[edge] == 0; }
    /// Fills the cave's next turn from this turn's cells. Returns the coors that arrive, before any cage catches them.
    float advance(int cave, int turn);
    /// Up to `count` caves that a quick estimate finds best for the cage.
    std::vector<int> shortlist(int count) const;

    const DirectedEdges& edges;
    const RivalModel& rivals;
    int horizon;
    std::vector<Operation> closures;
    std::vector<int> closed;  ///< for each edge, how many of the closures close it
    std::vector<Cells> cells; ///< for each cave and turn
};

} // namespace beetledeck::roundup
