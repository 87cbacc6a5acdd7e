#pragma once

#include "games/heist/pilot/roster.h"

namespace beetledeck::heist {

/// What the gang's means could earn elsewhere, in coins a turn. A tour must pay for all that it ties up.
struct Prices {
    float dexterity = 0; ///< a point
    float capacity = 0;  ///< a point
    float slot = 0;      ///< one of the teams that the server and the calls allow
    float carrying = 0;  ///< a point of a typical team, with its share of the slot

    float of(Skills skills) const { return dexterity * skills.dexterity + capacity * skills.capacity + slot; }
};

/// Finds the prices at which nearly every thief is at work and a few slots stay free.
class Market {
public:
    /// Once a turn.
    void update(const Roster& roster, const State& state);
    /// For the teams under way: these move slowly, so that a tour is not given up on a whim.
    Prices steadyPrices(const Roster& roster) const;
    /// For new teams: these follow the pool and the free slots at once.
    Prices spotPrices(const Roster& roster) const;

private:
    void guess(const Roster& roster, const State& state);

    float m_point = 0;
    float m_slot = 0;
    float m_bestIncome = 0;
};

} // namespace beetledeck::heist
