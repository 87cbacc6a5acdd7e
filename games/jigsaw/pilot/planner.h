#pragma once

#include "games/jigsaw/model/plans.h"
#include "games/jigsaw/pilot/guess_options.h"

namespace beetledeck::jigsaw {

/// Divides the free cells among the plans, values those, and chooses the turn's guess. It lives for one call of the
/// pilot, and keeps nothing but what it writes in the book.
class Planner {
public:
    /// The state must be fresh, and the book settled.
    Planner(const State& state, PlanBook& book, std::vector<GuessOption> options, double rivalPace);

    Orders plan();

private:
    /// A plan that is in the book or could be offered, with its free cells.
    struct Claim {
        Plan plan; ///< its id is 0 if it is only to be offered
        std::vector<Cell> cells;
    };
    enum class Start { Now, AfterAcceptedPlans, AsTrial };

    /// Gives each free cell to one plan: to the pins, or else to a draft, or else to the plan that had it.
    void claimCells();
    void claim(const Plan& plan);
    void claimNewPins();
    /// The other cells join the plan for their part of the picture.
    void claimTheRest();
    /// Writes the claims' cells to the book, and ends the plans that have none.
    void updateTargets();

    /// The best guess that has consent. It may be the one that stands already.
    const GuessOption* chooseGuess() const;
    void start(Claim& claim);
    void offerPlans();
    void valueDraft();
    std::optional<Loss> findLoss(const GuessOption* guess) const;

    PlanTerms value(const Claim& claim, Start start) const;
    /// What is added to the worth of a plan's tiles when the guess is chosen.
    double precedenceOf(const Plan& plan) const;
    const Plan& planOf(const GuessOption& option) const { return m_claims[m_owners[option.placement.cell.value]].plan; }

    static constexpr int nobody = -1;

    const State& m_state;
    PlanBook& m_book;
    std::vector<GuessOption> m_options;
    double m_rivalPace;
    Grid m_grid;
    bool m_isAutopilot;
    std::vector<Claim> m_claims;
    std::vector<int> m_owners; ///< by cell: an index into m_claims
};

} // namespace beetledeck::jigsaw
