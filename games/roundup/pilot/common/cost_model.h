#pragma once

#include "games/roundup/pilot/common/average.h"
#include "games/roundup/pilot/common/tuning.h"
#include "games/roundup/pilot/common/turn.h"

namespace beetledeck::roundup {

/// What may still be spent in a turn.
struct Budget {
    std::int64_t energy = 0;
    int calls = 0;

    bool covers(const Budget& spent) const { return spent.energy <= energy && spent.calls <= calls; }
    void operator-=(const Budget& spent) { *this = {energy - spent.energy, calls - spent.calls}; }
};

std::int64_t energyFor(std::span<const Operation> operations, const Prices& prices);

/// What energy, calls and time are worth, in coors.
struct CostModel {
    Prices prices;
    float energyValue = 0;
    float callValue = 0;
    float turnValue = 0; ///< what a turn brings, net of costs, when the cage is free to go anywhere

    Budget bill(Operation::Kind kind, int count) const { return {std::int64_t{count} * prices.of(kind), count}; }
    float cost(Operation::Kind kind, int count = 1) const
    {
        return static_cast<float>(count) * (energyValue * static_cast<float>(prices.of(kind)) + callValue);
    }
    /// The cheapest kind of operation that closes one direction of a tunnel.
    Operation::Kind closingKind() const;
};

/// Adjusts a CostModel until we spend energy as fast as it comes in.
class CostEstimator {
public:
    /// `kept` is the energy that a siege keeps back, and `committed` what it spends in each turn.
    void beginTurn(const Turn& turn, float topInflow, int kept, int committed);
    /// Reports the net value of this turn's best cage move. The value of a turn is adjusted until that averages zero.
    void noteBestMove(float value);

    const CostModel& costs() const { return m_costs; }
    float income() const { return m_income.value(); }
    /// The energy beyond the stock that the prices aim at.
    float savings(const State& state) const { return std::max(static_cast<float>(state.energy()) - m_reserve, 0.0F); }
    void archive(StateArchive& archive);

private:
    /// The first prices may be far off, so they are adjusted faster early in the game.
    float haste() const { return 1 + tuning.costs.earlyHaste / static_cast<float>(m_turns + tuning.costs.hasteDelay); }

    CostModel m_costs;
    int m_turns = 0;
    std::optional<int> m_lastTurn;
    std::int64_t m_lastEnergy = 0; ///< as m_lastTurn began
    Average<tuning.costs.turnsInIncome> m_income;
    float m_reserve = 0;
    float m_topInflow = 1;
    // The values of energy and of turns are relative to the top inflow, so they stay valid as caves fill or empty.
    float m_logEnergyValue = 0;
    float m_turnValue = tuning.costs.firstTurnValue;
};

} // namespace beetledeck::roundup
