#include "games/jigsaw/pilot/plan_accounts.h"

#include "games/jigsaw/model/plans.h"
#include "games/jigsaw/pilot/tuning.h"

namespace beetledeck::jigsaw {
namespace {

double earnedOnBoard(const Plan& plan, const State& state)
{
    double points = 0;
    for (const Cell cell : cellsOf(plan, state.round().grid)) {
        if (const Confirmation* placed = state.board().confirmation(cell); placed && placed->ours)
            points += 1.0 / std::max(placed->teams, 1);
    }
    return points;
}

double earnedInLastTurn(const Plan& plan, const State& state)
{
    const auto last = state.recentVerdicts().find(state.turn() - 1);
    if (last == state.recentVerdicts().end() || std::ranges::count(plan.target, last->second.placement.cell.value) == 0)
        return 0;
    return last->second.points();
}

} // namespace

int roundTag(const Round& round)
{
    return qChecksum(QByteArray::fromStdString(round.name + ' ' + std::to_string(round.grid.columns) + ' ' +
                                               std::to_string(round.grid.rows)));
}

bool isRunningTrial(const Plan& plan)
{
    return plan.stage == Plan::Stage::Running && plan.figure(figure::trial) != 0;
}

void settlePlans(const State& state, PlanBook& book)
{
    const int tag = roundTag(state.round());
    const bool isOpen = state.phase() == State::Phase::Open;
    for (const Plan& plan : std::vector(book.all())) {
        if (plan.isOver())
            continue;
        const bool isUnvaluedDraft = plan.source == Plan::Source::Draft && plan.figures.empty();
        const bool isOfThisRound = isUnvaluedDraft || plan.figure(figure::round) == tag;
        const bool runs = plan.stage == Plan::Stage::Running;
        // A round may open in the very turn in which the last one ends, and the last one's board is gone then.
        if (runs)
            book.setEarned(plan.id,
                           isOfThisRound ? earnedOnBoard(plan, state) : plan.earned + earnedInLastTurn(plan, state));
        // No point is lost by stopping half way, so Manual stops whatever the pilot began by itself.
        const bool lacksConsent = runs && !plan.byOperator && book.consent() == Consent::Nothing;
        const bool isOldRejection =
            plan.stage == Plan::Stage::Rejected && state.turn() >= plan.since + planTuning.rejectionTurns;
        const bool isOldTrial = isRunningTrial(plan) && state.turn() >= plan.started + planTuning.trialTurns;
        if (!isOpen || !isOfThisRound || isOldTrial)
            endPlan(plan, book);
        else if (lacksConsent || isOldRejection)
            book.drop(plan.id);
    }
    if (!isOpen)
        book.setLoss({});
}

void endPlan(const Plan& plan, PlanBook& book)
{
    if (plan.stage == Plan::Stage::Running)
        book.finish(plan.id);
    else
        book.drop(plan.id);
}

} // namespace beetledeck::jigsaw
