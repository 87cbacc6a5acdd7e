#pragma once

#include "games/roundup/pilot/search/region.h"

#include <functional>

namespace beetledeck::roundup {

/// What a stay should come to.
struct StayOutlook {
    int turns = 1;
    float coors = 0;
    float energy = 0; ///< for closures
    float firstCatch = 0;
    float lastCatch = 0;
    std::vector<Operation> closures; ///< those of the first turn
};

/// Plans one stay of the cage in one cave: which exits to close in which turn, and how long to remain.
///
/// It alternates two passes. Forward in time, the closures give the coors to expect in each cave. Backward, the worth
/// of a coor in each cave gives the closures that pay for that many coors.
class StayPlanner {
public:
    struct Request {
        int cave = 0;
        CostModel costs;
        Budget now;             ///< what closures may use in this turn
        int callsLater = 0;     ///< the calls that closures may use in each later turn
        int reach = 0;          ///< the caves around the cage that may be herded
        bool endsGame = false;  ///< the game ends within the forecast's horizon
        bool permanent = false; ///< the cage stays whatever it catches
        std::function<bool()> overdue;
    };

    /// Returns the expected catch, less the cost of the closures and of the turns. The cage's price is not included.
    float plan(const FlowForecast& flowForecast, const Request& request);

    /// The outlook for that many turns; with 0, for the stay's expected length.
    StayOutlook outlook(int turns) const;
    /// For each cave of the map, what a coor is worth to this stay if the coming move brings it there.
    std::vector<float> worth() const;

private:
    /// One cave in one turn.
    struct Cell {
        float coors = 0;
        float unblocked = 1;  ///< the share that rivals do not block
        float spared = 1;     ///< the share of arriving coors that escapes rivals' cages
        float worth = 0;      ///< the value of a coor that arrives
        float held = 0;       ///< the share that we keep from leaving
        bool steered = false; ///< if false, the coors take all exits equally
    };
    struct Step {
        float cost = 0;
        float caught = 0;
        float staying = 1; ///< the chance that the stay lasts into this turn, if it reached the turn before
    };
    struct Spending {
        float cost = 0;
        Budget used;
    };

    Cell* cellsOf(int turn) { return &m_cells[turn * (m_region.size() + 1)]; }
    const Cell* cellsOf(int turn) const { return &m_cells[turn * (m_region.size() + 1)]; }
    int exitCount() const { return m_region.firstExit(m_region.size()); }

    std::vector<Operation> firstClosures() const;
    void flowForward();
    float chooseStayLength();
    void steerBackward();
    Spending steerTurn(int turn, float surcharge);
    float steer(int turn, int place, float surcharge, Spending& spending);

    const FlowForecast* m_flowForecast = nullptr;
    Request m_request;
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
