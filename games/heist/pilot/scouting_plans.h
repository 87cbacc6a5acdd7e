#pragma once

#include "games/heist/model/plans.h"
#include "games/heist/pilot/frontier.h"

namespace beetledeck::heist {

/// Starts, ends and offers the plans to scout. At most one runs, and every scout of the pilot's belongs to it.
class ScoutingPlans {
public:
    /// `scouts` is how many the pilot would have out.
    ScoutingPlans(const State& state, const Frontier& frontier, int scouts, PlanBook& book)
        : m_state(state), m_frontier(frontier), m_scouts(scouts), m_book(book)
    {
    }

    /// Returns the id of the plan that runs now, or 0.
    int follow();
    /// The next plan, if one is wanted now or soon.
    std::optional<PlanTerms> offer() const;

private:
    bool isWanted() const;
    PlanTerms terms(int subject) const;

    const State& m_state;
    const Frontier& m_frontier;
    int m_scouts;
    PlanBook& m_book;
};

} // namespace beetledeck::heist
