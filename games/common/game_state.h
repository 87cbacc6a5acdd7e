#pragma once

#include "games/common/plan_book.h"

#include <memory>
#include <optional>

namespace beetledeck {

class StateArchive;

/// Whether there are points to be had.
enum class ScoringPhase { Open, BetweenRounds, Over };

/// What our team knows of one world. It is a value that only beginTurn(), apply(), invalidate() and setPlans()
/// change, so replaying those calls rebuilds it.
class GameState {
public:
    virtual ~GameState() = default;

    /// `elapsed` turns have ended. Whatever was true for one turn only is forgotten.
    virtual void beginTurn(int elapsed) = 0;
    /// Throws net::ProtocolError for an impossible reply, and net::Refusal for an unfit directive.
    virtual void apply(const Exchange& exchange) = 0;
    /// The link was lost, maybe with replies. Whatever an order could have changed must be queried again.
    virtual void invalidate() = 0;

    /// The queries that are due, in every mode. Asked again once they are answered, until there are none.
    virtual Orders pendingQueries(int calls) const = 0;
    /// What the operator's directives call for now.
    virtual Orders standingOrders() const { return {}; }
    /// The directives that put an end to a plan that was made from a directive.
    virtual std::vector<Command> withdrawalOf(const Plan& /*plan*/) const { return {}; }
    /// True if the pilot's command would undo something that the operator did.
    virtual bool overrules(const Command& command) const = 0;

    /// What an order that was accepted in that turn came to, for the orders whose result shows only later.
    virtual std::optional<OrderResult> resultOf(const Command& /*command*/, int /*turn*/) const { return {}; }

    /// True if the answer to this query shows that the server has another world than the one we know.
    virtual bool isContradictedBy(const Exchange& query) const = 0;
    /// Names the part of the game under way, such as a round; a replay marks where it changes.
    virtual std::string chapter() const { return {}; }

    /// Writes or reads every member but the plans. Writing changes nothing.
    virtual void archive(StateArchive& archive) = 0;
    void archivePlans(StateArchive& archive);

    const PlanBook& plans() const { return *m_plans; }
    /// The same book, for whoever keeps it. It never changes: setPlans() replaces it.
    const std::shared_ptr<const PlanBook>& sharedPlans() const { return m_plans; }
    void setPlans(PlanBook plans) { m_plans = std::make_shared<const PlanBook>(std::move(plans)); }

    int turn() const { return m_turn; }
    double score() const { return m_score; }
    /// The task's second figure, charted beside the score; see Task::gaugeTitle.
    virtual double gauge() const = 0;
    /// After this many turns without a point something is amiss; 0 while no points can be had.
    virtual int stallTurns() const = 0;
    virtual ScoringPhase scoringPhase() const { return ScoringPhase::Open; }

protected:
    int m_turn = 0;
    double m_score = 0;

private:
    std::shared_ptr<const PlanBook> m_plans = std::make_shared<const PlanBook>();
};

QByteArray saveState(GameState& state);
/// Throws std::runtime_error if the bytes are damaged, and may leave the state half read then.
void loadState(GameState& state, const QByteArray& bytes);

} // namespace beetledeck
