#pragma once

#include "games/heist/pilot/tour_terms.h"

namespace beetledeck::heist {

/// Keeps the book and the schedule in step, for the tours that are yet to set out.
class TourPlans {
public:
    TourPlans(const State& state, Schedule& schedule, PlanBook& book)
        : m_state(state), m_schedule(schedule), m_book(book)
    {
    }

    /// Binds the schedule to what the operator has accepted and rejected. Returns true if it must be planned again.
    bool followDecisions();
    /// Drops the accepted tours that Schedule::recompute() has left without a bank, or that cannot get their thieves.
    void dropImpossible();

    // These two need a schedule that was recomputed in this turn.
    void valueDrafts(const Workforce& workforce);
    /// The most urgent tours, by departure and then by coins a turn, followed by the accepted ones.
    std::vector<PlanTerms> offers(const Workforce& workforce);

    /// Starts the plan of a tour that has its team. Returns its id, or 0 if there is no consent.
    int start(int index, float coins);

private:
    std::optional<int> indexOf(int subject) const;
    /// The tour on offer that has the most of these stops' banks, if any has one.
    std::optional<int> likeliestOrigin(const std::vector<Stop>& stops) const;
    /// A tour of these banks, with the stays of the offer that it was probably made from.
    Tour tourThrough(const std::vector<Cell>& cells) const;
    void schedule(const Plan& accepted);
    void valueDraft(const Plan& draft, const Workforce& workforce);
    void name(int index);
    PlanTerms termsOfOffer(const Tour& tour, const Workforce& workforce) const;
    std::optional<PlanTerms> runnerUp(int index);

    const State& m_state;
    Schedule& m_schedule;
    PlanBook& m_book;
};

/// What the search must keep of a plan that the operator has accepted: all of a draft, and half of an offer.
Promise promiseFor(const Plan& accepted, const State& state);

} // namespace beetledeck::heist
