#pragma once

#include "games/common/exchange.h"
#include "games/common/plan.h"

#include <QByteArray>

#include <optional>

namespace beetledeck {

/// Without arguments, it accepts every offer that is recommended. It also takes a rejection back.
inline constexpr Verb acceptPlanVerb{"ACCEPT_PLAN", "[plan...]", Verb::Kind::Directive, 0, 1000};
inline constexpr Verb rejectPlanVerb{"REJECT_PLAN", "plan", Verb::Kind::Directive, 1, 1};
/// Asks the pilot to value a plan of that kind and target, and to offer it. It replaces the last draft.
inline constexpr Verb draftPlanVerb{"DRAFT_PLAN", "kind target...", Verb::Kind::Directive, 2, 10'000};

bool isAboutPlans(const Command& command);
Command draftCommand(int kind, std::vector<int> target);

/// What a pilot may do without being told. A mode is no more than this.
enum class Consent {
    Nothing,    ///< it only carries out what the operator has accepted
    Chores,     ///< it also gives the orders that belong to no plan, such as training
    Everything, ///< it also starts any plan that the operator has not rejected
};

/// How one PlanBook differs from an earlier one. Journals store it.
struct PlanChanges {
    std::vector<int> ids; ///< of all the plans, in order
    std::vector<Plan> changed;
    std::optional<Loss> loss;
    std::optional<QByteArray> notes; ///< empty if they are unchanged
    int lastId = 0;

    void archive(auto& archive)
    {
        archive.field("ids", ids).field("changed", changed).field("loss", loss).field("notes", notes);
        archive.field("lastId", lastId);
    }
};

/// A team's plans: those on offer, those that run, and the latest that have ended. It is the only record of what may
/// be done, so a pilot that is restarted goes on from it. Any call that changes it invalidates pointers into it.
class PlanBook {
public:
    /// The offers come last, the best first.
    const std::vector<Plan>& all() const { return m_plans; }
    std::vector<Plan> in(Plan::Stage stage) const;
    const Plan* find(int id) const;
    /// It finds no plan that is over.
    const Plan* find(int kind, int subject) const;
    /// The draft that is on offer. The pilot must value it with revise(), or drop() it if it makes no sense.
    const Plan* draft() const;
    const std::optional<Loss>& loss() const { return m_loss; }
    const QByteArray& notes() const { return m_notes; }

    /// The turn and the consent under which the calls below are made.
    void setConditions(int turn, Consent consent);
    Consent consent() const { return m_consent; }

    /// Carries out a directive for which isAboutPlans() is true. Throws net::Refusal if there is no such plan.
    void decide(const Command& directive);

    /// Replaces the pilot's earlier offers with these, the best first. A plan keeps its id while it is offered. One
    /// that is accepted only gets the new terms, and one that is running or rejected is left out.
    void offer(std::vector<PlanTerms> offers);
    bool mayStart(int kind, int subject) const;
    /// Returns the id of the plan, which now runs on these terms; or 0 if there is no consent to it.
    int start(PlanTerms terms);
    /// Enters a directive or a chore as running, and returns its id. If it runs already, it gets the new terms.
    int adopt(PlanTerms terms, Plan::Source source);
    /// These four do nothing if there is no such plan, or if it is over.
    void revise(int id, PlanTerms terms);
    void setEarned(int id, double points);
    void finish(int id);
    /// It also lifts a rejection.
    void drop(int id);
    void setLoss(std::optional<Loss> loss) { m_loss = std::move(loss); }
    /// Whatever else a replay needs in order to show what the pilot thought, such as the solver's picture.
    void setNotes(QByteArray notes) { m_notes = std::move(notes); }

    PlanChanges changesSince(const PlanBook& earlier) const;
    void apply(const PlanChanges& changes);
    void archive(auto& archive)
    {
        archive.field("plans", m_plans).field("loss", m_loss).field("notes", m_notes).field("lastId", m_lastId);
    }
    /// It compares what is stored.
    bool operator==(const PlanBook& other) const;

private:
    struct LapsedOffer : Plan {
        int turn = 0; ///< in which it was withdrawn
    };

    Plan* findOpen(int id);
    /// Returns the open plan of that kind and subject with the new terms, and makes one if there is none.
    Plan& enter(PlanTerms terms);
    /// Like findOpen(), but it brings back an offer that has just lapsed, and throws if there is none.
    Plan& planToDecide(int id);
    void accept(int id);
    void setStage(Plan& plan, Plan::Stage stage);
    void end(int id, Plan::Stage stage);

    std::vector<Plan> m_plans;
    /// The offers that were withdrawn in the last few turns. A person may still be reading one.
    std::vector<LapsedOffer> m_lapsed;
    std::optional<Loss> m_loss;
    QByteArray m_notes;
    int m_lastId = 0;
    int m_turn = 0;
    Consent m_consent = Consent::Everything;
};

} // namespace beetledeck
