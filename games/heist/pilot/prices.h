#pragma once

#include "games/heist/pilot/roster.h"

namespace beetledeck::heist {

/// What the gang's means could earn elsewhere, in coins a turn. A tour must pay for all that it ties up.
struct Prices {
    float point = 0;     ///< of the skill that is scarce
    float dexterity = 0; ///< a point
    float capacity = 0;  ///< a point
    float slot = 0;      ///< one of the teams that the server and the calls allow
    float carrying = 0;  ///< a point of a typical team, with its share of the slot
    float income = 0;    ///< of the whole gang
};

/// How hard the planned tours press on the points and the slots: 1 where the price is right, 0 where some are spare.
struct Pressure {
    float points = 1;
    float teams = 1;
    float imbalance = 0; ///< spare dexterity less spare capacity, as a share of the gang
};

/// Finds the prices at which the plan needs nearly all the thieves, and no more slots than there are.
class Market {
public:
    /// Once a turn, with the pressure and the income a turn of the last plan.
    void update(const Roster& roster, const State& state, Pressure pressure, float income);
    Prices prices(const Roster& roster) const;
    /// The points that the gang gains in a turn.
    float growth() const { return m_growth; }
    void archive(StateArchive& archive);

private:
    void guess(const Roster& roster, const State& state);

    float m_point = 0;
    float m_slot = 0;
    float m_imbalance = 0;
    float m_income = 0;
    float m_growth = 0;
    std::optional<int> m_headcount; ///< in the turn before
};

} // namespace beetledeck::heist
