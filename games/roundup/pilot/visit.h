#pragma once

#include "games/roundup/pilot/region.h"

#include <functional>

namespace beetledeck::roundup {

/// Plans one stay of the cage in one cave: which ways to close in which turn, and how long to remain.
///
/// It alternates two passes. Forward in time, the closures give the coors to expect in each cave. Backward, the worth
/// of a coor in each cave gives the closures that pay for that many coors.
class Visit {
public:
    struct Terms {
        int cave = 0;
        Tariff tariff;
        Budget now;             ///< for closures in this turn
        int callsLater = 0;     ///< for closures in each later turn
        int reach = 0;          ///< the caves around the cage that may be herded
        bool endsGame = false;  ///< nothing counts after the outlook's horizon
        bool permanent = false; ///< the cage stays whatever it catches
        std::function<bool()> overdue;
    };

    /// The catch less all closures' costs and the turns' value. The cage's own price is left to the caller.
    float plan(const FlowForecast& flowForecast, const Terms& terms);

    /// For each cave of the map, what a coor is worth to this visit if the coming move brings it there.
    std::vector<float> worth() const;
    /// The closures of one turn that are more likely than not, as far as the calls go.
    std::vector<Operation> closures(int turn) const;
    /// The chance that the cage is still there in that turn.
    float chanceOfStaying(int turn) const;

private:
    /// One cave in one turn.
    struct Cell {
        float coors = 0;
        float loose = 1;      ///< the share that rivals let go
        float spared = 1;     ///< the share of those who come that escapes rivals' cages
        float worth = 0;      ///< of a coor that comes
        float held = 0;       ///< the share that we keep from leaving
        bool steered = false; ///< if not, all exits are alike
    };
    struct Step {
        float cost = 0;
        float caught = 0;
        float staying = 1; ///< the chance that the visit lasts into this turn, once it has reached the one before
    };
    struct Spending {
        float cost = 0;
        Budget used;
    };

    Cell* cellsOf(int turn) { return &m_cells[turn * (m_region.size() + 1)]; }
    const Cell* cellsOf(int turn) const { return &m_cells[turn * (m_region.size() + 1)]; }
    int exitCount() const { return m_region.firstExit(m_region.size()); }

    void flowForward();
    float settleLength();
    void steerBackward();
    Spending steerTurn(int turn, float surcharge);
    float steer(int turn, int place, float surcharge, Spending& spending);

    const FlowForecast* m_flowForecast = nullptr;
    Terms m_terms;
    Operation::Kind m_closingKind{};
    float m_closingCost = 0;
    float m_grainCost = 0;
    Region m_region;
    std::vector<Cell> m_cells;
    std::vector<float> m_shares; ///< for each turn and exit of a steered cave, the share of its coors that takes it
    std::array<Step, longestHorizon> m_steps;
    std::vector<float> m_leavingWorth;
    std::vector<float> m_coming;
    std::vector<float> m_seen;
    std::vector<std::pair<float, int>> m_ranked;
    std::vector<float> m_optionWorth;
    std::vector<float> m_optionShare;
};

} // namespace beetledeck::roundup
