#pragma once

#include "games/heist/pilot/workforce.h"

namespace beetledeck::heist {

/// What skill points and team slots could earn elsewhere, in coins a turn. A tour is charged for all that it uses.
struct Prices {
    float point = 0;     ///< a point of the scarcer skill
    float dexterity = 0; ///< a point of dexterity
    float capacity = 0;  ///< a point of capacity
    float slot = 0;      ///< a place among the teams that the server's limit and the calls allow
    float carrying = 0;  ///< a point of a typical team, including its share of the slot's price
    float income = 0;    ///< the income of the whole gang
};

/// The planned tours' demand for points and slots. It is 1 if the price is right, more if the price is too low, and 0
/// if some are left unused.
struct Demand {
    float points = 1;
    float teams = 1;
    float imbalance = 0; ///< spare dexterity minus spare capacity, as a share of the gang's points
};

/// Finds the prices at which the plan needs nearly all the thieves, and no more slots than there are.
class PriceController {
public:
    /// Call this once a turn, with the demand of the last plan and its income a turn.
    void update(const Workforce& workforce, const State& state, Demand demand, float income);
    Prices prices(const Workforce& workforce) const;
    /// The points that the gang gains in a turn.
    float growth() const { return m_growth; }
    void archive(StateArchive& archive);

private:
    void guessPrices(const Workforce& workforce, const State& state);

    float m_point = 0;
    float m_slot = 0;
    float m_imbalance = 0;
    float m_income = 0;
    float m_growth = 0;
    std::optional<int> m_headcount; ///< the number of thieves and recruits in the turn before
};

} // namespace beetledeck::heist
