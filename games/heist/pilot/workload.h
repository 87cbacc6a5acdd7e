#pragma once

#include "games/heist/pilot/prices.h"

#include <array>

namespace beetledeck::heist {

/// How much of the gang the tours need in each of the coming turns, and the strain of needing nearly all, or more.
/// The strain is in coins. It is soft, so that a search can pass through plans that do not quite fit.
class Workload {
public:
    /// In turns: a tour or two. In a longer one the search is spread thin, and gains nothing.
    static constexpr int longestWindow = 64;

    /// What one tour needs, from one turn up to another.
    struct Need {
        int from = 0;
        int until = 0;
        float dexterity = 0;
        float capacity = 0;
    };

    /// Forgets all needs.
    void reset(const Means& means, const Prices& prices, int window);
    /// How much the strain would grow.
    float strainOfChange(const Need& before, const Need& after) const;
    void change(const Need& before, const Need& after);
    /// Over the first turns of the window, in which the plan is complete.
    Pressure pressure() const;

private:
    static constexpr int lanes = 8;
    static_assert(longestWindow % lanes == 0);
    using Profile = std::array<float, longestWindow>;

    float lackOfPoints(int turn, float moreDexterity, float moreCapacity) const;
    float lackOfSlots(int turn, float moreTeams) const;
    float rebateOn(const Need& need) const;

    // Each is what is needed, less what there is.
    Profile m_dexterity{};
    Profile m_capacity{};
    Profile m_teams{};
    Profile m_recruits{}; ///< in points, which may become either skill
    Profile m_urgency{};
    Prices m_prices;
    float m_points = 0;
    float m_pointStiffness = 0;
    float m_slotStiffness = 0;
    int m_window = 0;
};

} // namespace beetledeck::heist
