#pragma once

#include "games/heist/pilot/prices.h"

#include <array>

namespace beetledeck::heist {

/// How much of the gang the tours need in each of the coming turns, and the penalty in coins for overbooking it.
/// Overbooking is penalised and not forbidden, so that the search can pass through plans that do not quite fit.
class Workload {
public:
    /// The planning window in turns, enough for a tour or two. A longer one dilutes the search and gains nothing.
    static constexpr int longestWindow = 64;

    /// What one tour needs, from one turn up to another.
    struct Need {
        int from = 0;
        int until = 0;
        float dexterity = 0;
        float capacity = 0;
    };

    /// Forgets all needs.
    void reset(const Resources& resources, const Prices& prices, int window);
    /// How much the penalty would grow if `after` replaced `before`.
    float penaltyOfChange(const Need& before, const Need& after) const;
    void change(const Need& before, const Need& after);
    /// The demand over the first turns of the window, for which the plan is complete.
    Demand demand() const;

private:
    static constexpr int lanes = 8;
    static_assert(longestWindow % lanes == 0);
    using Profile = std::array<float, longestWindow>;

    float lackOfPoints(int turn, float moreDexterity, float moreCapacity) const;
    float lackOfSlots(int turn, float moreTeams) const;
    float rebateOn(const Need& need) const;

    // For each turn, the amount that the tours need minus the amount that the gang has.
    Profile m_dexterity{};
    Profile m_capacity{};
    Profile m_teams{};
    Profile m_recruits{}; ///< the recruits' points that are available; they may become either skill
    Profile m_urgency{};
    Prices m_prices;
    float m_points = 0;
    float m_pointStiffness = 0;
    float m_slotStiffness = 0;
    int m_window = 0;
};

} // namespace beetledeck::heist
