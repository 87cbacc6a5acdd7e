#pragma once

#include "games/heist/pilot/prices.h"

namespace beetledeck::heist {

/// The unexplored cells that are worth a look, nearest to the nest first.
class Frontier {
public:
    struct Policy {
        float reach = 0;     ///< as a share of the distance at which carrying a coin home costs the coin
        float slotShare = 0; ///< the most that scouts may take
    };

    /// `growth` is in points a turn.
    void beginTurn(const State& state, const Roster& roster, float growth, const Prices& prices, int turnsLeft,
                   Policy policy);

    /// How many scouts the work that is left would keep busy.
    int scoutsWanted(const Roster& roster) const;
    /// Any more are recalled.
    int mostScouts(const Roster& roster) const;
    /// The cell that a scout should look at next, if any is left. Other scouts then keep away from it in this turn.
    std::optional<Cell> claim(Cell from);

private:
    struct Unknown {
        Cell cell;
        int fromNest = 0;
    };

    std::vector<Unknown> m_cells;
    std::vector<Cell> m_claims;
    int m_ringsListed = 0;
    int m_radius = 0;
    int m_backlog = 0;
    int m_explored = 0;
    int m_turn = 0;
    float m_slotShare = 0;
};

} // namespace beetledeck::heist
