#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/model/protocol.h"
#include "games/roundup/pilot/common/tuning.h"

namespace beetledeck::roundup {

/// What may still be spent in a turn.
struct Budget {
    int energy = 0;
    int calls = 0;

    bool covers(const Budget& spent) const { return spent.energy <= energy && spent.calls <= calls; }
};

/// What energy, calls and time are worth, in coors.
struct CostModel {
    Prices prices;
    float energyValue = 0;
    float callValue = 0;
    float turnValue = 0; ///< what a turn brings, net of costs, when the cage is free to go anywhere

    float cost(Operation::Kind kind) const { return energyValue * static_cast<float>(prices.of(kind)) + callValue; }
    /// The cheapest kind of operation that closes one direction of a tunnel.
    Operation::Kind closingKind() const;
};

/// Adjusts a CostModel until we spend energy as fast as it comes in.
class CostEstimator {
public:
    struct Turn {
        Prices prices;
        int energy = 0;
        std::optional<int> income; ///< the energy gained since the turn before, if that was observed
        float topInflow = 0;
        std::optional<int> turnsLeft;
        float reserveTurns = 0; ///< the stock to aim at, in turns of income
    };

    void beginTurn(const Turn& turn);
    /// Reports the net value of this turn's best cage move. The value of a turn is adjusted until that averages zero.
    void noteBestMove(float value);

    const CostModel& costs() const { return m_costs; }
    float income() const { return m_income; }
    /// The stock of energy that the prices aim at.
    float reserve() const { return m_reserve; }
    void archive(StateArchive& archive);

private:
    CostModel m_costs;
    int m_turns = 0;
    int m_incomesSeen = 0;
    float m_income = 0;
    float m_reserve = 0;
    float m_topInflow = 1;
    // The values of energy and of turns are relative to the top inflow, so they stay valid as caves fill or empty.
    float m_logEnergyValue = 0;
    float m_turnValue = tuning.costs.firstTurnValue;
};

} // namespace beetledeck::roundup
