#include "games/roundup/pilot/plans/plan_lifecycle.h"

namespace beetledeck::roundup {
namespace {

/// A hunt that waits would undo what the operator has just done.
void dropWaitingHunt(const Turn& turn)
{
    turn.plans.drop(idOf(turn.find(Stage::Accepted, PlanKind::Hunt)));
}

} // namespace

void PlanLifecycle::endPlans(const Turn& turn)
{
    const State& state = turn.state;
    // The loop runs over a copy, since it changes the book.
    std::vector<Plan> open;
    std::ranges::copy_if(turn.plans.all(), std::back_inserter(open),
                         [](const Plan& plan) { return !plan.isOver() && plan.stage != Stage::Offered; });
    for (const Plan& plan : open) {
        const int age = state.turn() - plan.since;
        const bool isSound =
            state.graph()->contains(caveOf(plan)) && (plan.source != Plan::Source::Draft || isStay(plan));
        if (!isSound || (plan.stage == Stage::Rejected && age >= tuning.plans.rejectedTurns) ||
            (plan.stage == Stage::Accepted && isStay(plan) && age >= tuning.plans.longestWait))
            turn.plans.drop(plan.id);
        else if (turn.find(Stage::Running, [&](const Plan& now) { return now.id == plan.id; }))
            followRunning(plan, turn);
        else if (plan.stage == Stage::Rejected && kindOf(plan) == PlanKind::Hunt && plan.started >= 0 && age <= 1)
            dropWaitingHunt(turn);
    }
}

void PlanLifecycle::followRunning(const Plan& plan, const Turn& turn)
{
    const State& state = turn.state;
    const Cave cave = caveOf(plan);
    const bool isDue = state.turn() >= plan.started + plan.turns;
    const bool hasConsent = plan.byOperator || turn.isAutopilot();
    if (kindOf(plan) == PlanKind::Siege) {
        if (!hasConsent || m_planner.hubs().target() != cave || (plan.byOperator && isDue))
            finish(plan.id, turn);
        return;
    }
    if (!isStay(plan) || state.cage() == cave)
        turn.plans.setEarned(plan.id, state.score() - plan.figure(figure::scoreBefore));
    if (kindOf(plan) == PlanKind::Funnel) {
        if (isDue || state.funnel() != cave)
            finish(plan.id, turn);
        return;
    }
    const bool getsCage = !hasCage(plan) && (isStay(plan) ? state.cage() == cave : !turn.isCageHeld());
    if (getsCage)
        giveCage(plan.id, turn);
    const bool isPlaced = getsCage || hasCage(plan);
    const bool isTakenOver =
        isPlaced && (isStay(plan) ? state.funnel() || (state.cage() != cave && turn.isCageHeld()) : turn.isCageHeld());
    if (isTakenOver)
        dropWaitingHunt(turn);
    if (!isStay(plan)) {
        if (isDue || isTakenOver)
            finish(plan.id, turn);
    } else if (isPlaced) {
        // The pilot's own stay lasts until it finds a better cave.
        const bool hasEnd = plan.byOperator || kindOf(plan) == PlanKind::Hub;
        if (!hasConsent || isTakenOver || state.cage() != cave || turn.isRejected(cave) || (hasEnd && isDue))
            finish(plan.id, turn);
    } else if (state.turn() - plan.started >= (plan.byOperator ? tuning.plans.longestWait : 1) || !hasConsent) {
        m_valuer.noteResult(plan);
        turn.plans.drop(plan.id);
    }
}

void PlanLifecycle::startPlans(const Turn& turn)
{
    const State& state = turn.state;
    if (state.funnel() && !turn.running(PlanKind::Funnel)) {
        PlanTerms terms = m_valuer.funnel(*state.funnel(), turn);
        terms.figures[figure::scoreBefore] = state.score();
        turn.plans.adopt(std::move(terms), Plan::Source::Directive);
    }
    if (const Plan* accepted = turn.find(Stage::Accepted, PlanKind::ExtraTurn)) {
        Plan extra = *accepted;
        if (const Plan* stay = turn.currentStay(); stay && caveOf(*stay) == caveOf(extra)) {
            PlanTerms longer = *stay;
            ++longer.turns;
            turn.plans.revise(stay->id, std::move(longer));
            // Its catch is counted with the stay's.
            extra.gain = 0;
            turn.plans.finish(turn.plans.start(extra));
        } else if (state.cage() == caveOf(extra)) {
            // The stay ended while the operator was reading, so this becomes the new one that is on offer by now.
            const PlanTerms terms = m_valuer.stay(caveOf(extra), turn);
            turn.plans.drop(idOf(turn.plans.find(terms.kind, terms.subject)));
            turn.plans.revise(extra.id, terms);
        } else {
            turn.plans.drop(extra.id);
        }
    }
    startAcceptedStay(turn);
    const Plan* stay = turn.find(Stage::Running, [](const Plan& plan) { return isStay(plan) && plan.byOperator; });
    const Plan* hunt = turn.find(Stage::Accepted, PlanKind::Hunt);
    if (hunt && !stay && !turn.running(PlanKind::Hunt) && !turn.find(Stage::Accepted, isStay)) {
        const int id = start(m_valuer.hunt(hunt->subject, state.cage().value_or(caveOf(*hunt)), turn), turn);
        if (!turn.isCageHeld())
            giveCage(id, turn);
        m_planner.reopen();
    }
    followSiege(turn);
}

void PlanLifecycle::startAcceptedStay(const Turn& turn)
{
    const State& state = turn.state;
    std::vector<Plan> accepted = turn.plans.in(Stage::Accepted);
    std::erase_if(accepted, std::not_fn(isStay));
    if (accepted.empty())
        return;
    // There is one cage, so the operator's latest choice counts.
    const Plan plan = std::ranges::max(accepted, {}, &Plan::since);
    for (const Plan& other : accepted) {
        if (other.id != plan.id)
            turn.plans.drop(other.id);
    }
    const Cave cave = caveOf(plan);
    if (state.cage() != cave && (!state.affords(Operation::Kind::Cage) || state.isSavingEnergy()))
        return;
    turn.plans.drop(idOf(turn.pendingStay()));
    finish(idOf(turn.running(PlanKind::Hunt)), turn);
    if (state.cage() == cave)
        finish(idOf(turn.currentStay()), turn);
    // It is valued afresh, as the coors may have moved since it was offered.
    PlanTerms terms = m_valuer.stay(cave, turn);
    terms.kind = plan.kind;
    terms.subject = plan.subject;
    const int id = start(std::move(terms), turn);
    if (state.cage() == cave)
        giveCage(id, turn);
}

void PlanLifecycle::followSiege(const Turn& turn)
{
    const std::optional<Cave> hub = m_planner.hubs().target();
    if (const Plan* accepted = turn.find(Stage::Accepted, PlanKind::Siege); accepted && caveOf(*accepted) == hub)
        m_planner.reopen();
    else
        turn.plans.drop(idOf(accepted));
    m_planner.hubs().setConsentToSiege(turn.running(PlanKind::Siege) ||
                                       (hub && start(m_valuer.siege(*hub, turn), turn) != 0));
}

int PlanLifecycle::start(PlanTerms terms, const Turn& turn)
{
    terms.figures[figure::scoreBefore] = turn.state.score();
    const int id = turn.plans.start(std::move(terms));
    turn.plans.setEarned(id, 0);
    return id;
}

void PlanLifecycle::finish(int id, const Turn& turn)
{
    if (const Plan* plan = turn.plans.find(id); plan && plan->stage == Stage::Running) {
        m_valuer.noteResult(*plan);
        turn.plans.finish(id);
    }
}

void PlanLifecycle::giveCage(int id, const Turn& turn)
{
    finish(idOf(turn.currentStay()), turn);
    if (const Plan* plan = turn.plans.find(id)) {
        PlanTerms terms = *plan;
        terms.figures[figure::inPlace] = 1;
        // A draft takes its cave's identity, so that the same stay is not offered beside it.
        if (isStay(terms))
            terms.subject = caveOf(terms).value;
        turn.plans.revise(id, std::move(terms));
    }
}

void PlanLifecycle::redirect(int id, Cave cave, const Turn& turn)
{
    PlanTerms terms = m_valuer.stay(cave, turn);
    terms.figures[figure::scoreBefore] = turn.state.score();
    // The plan is judged by what it promised at its start.
    terms.figures[figure::modelled] = turn.plans.find(id)->figure(figure::modelled);
    turn.plans.revise(id, std::move(terms));
}

} // namespace beetledeck::roundup
