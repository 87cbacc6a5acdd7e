#pragma once

#include "games/heist/pilot/prices.h"

namespace beetledeck::heist {

/// The unexplored cells that are worth scouting, ordered by their distance from the nest.
class Frontier {
public:
    struct Policy {
        float reach = 0;     ///< how far to scout; at 1, carrying a coin home from there costs a whole coin
        float slotShare = 0; ///< the largest share of the team slots that scouts may take
    };

    /// `growth` is the number of skill points that the gang gains in a turn.
    void beginTurn(const State& state, const Workforce& workforce, float growth, const Prices& prices, int turnsLeft,
                   Policy policy);

    /// How many scouts the work that is left would keep busy.
    int scoutsWanted(const Workforce& workforce) const;
    /// The most scouts that may be out. The pilot recalls any others.
    int mostScouts(const Workforce& workforce) const;
    /// How far from the nest scouting pays, and the unexplored cells within that distance.
    int radius() const { return m_radius; }
    int backlog() const { return m_backlog; }
    /// The banks that those cells should hold.
    float expectedFinds() const { return m_backlog * m_density; }
    /// Picks the next cell for the scout at `from`, if any is left. Other scouts keep away from it in this turn.
    std::optional<Cell> claim(Cell from);

private:
    struct Unexplored {
        Cell cell;
        int fromNest = 0;
    };

    std::vector<Unexplored> m_cells;
    std::vector<Cell> m_claims;
    int m_ringsListed = 0;
    int m_radius = 0;
    int m_backlog = 0;
    int m_explored = 0;
    int m_turn = 0;
    float m_slotShare = 0;
    float m_density = 0;
};

} // namespace beetledeck::heist
