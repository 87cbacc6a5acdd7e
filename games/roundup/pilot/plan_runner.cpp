#include "games/roundup/pilot/plan_runner.h"

#include <QObject>

namespace beetledeck::roundup {
namespace {

using Stage = Plan::Stage;

bool hasCage(const Plan& plan)
{
    return plan.figure(figure::inPlace) > 0;
}

/// The running stay whose cage is not placed yet.
const Plan* pendingStay(const Turn& turn)
{
    return turn.find(Stage::Running, [](const Plan& plan) { return isStay(plan) && !hasCage(plan); });
}

int idOf(const Plan* plan)
{
    return plan ? plan->id : 0;
}

/// A hunt that waits would undo what the operator has just done.
void dropWaitingHunt(const Turn& turn)
{
    turn.context.plans.drop(idOf(turn.find(Stage::Accepted, PlanKind::Hunt)));
}

Orders serving(int plan, Orders orders)
{
    for (Order& order : orders)
        order.plan = plan;
    return orders;
}

} // namespace

Orders PlanRunner::run(const Turn& turn)
{
    const auto& [state, context] = turn;
    endPlans(turn);
    startPlans(turn);
    findWaitingMove(turn);
    if (state.isSavingEnergy() || context.calls <= 0 || (m_planner.isFinished(state) && !pendingStay(turn)))
        return {};
    Orders atHubs = hubOrders(turn);
    if (!context.lastBatch)
        return atHubs.empty() ? cageAndClosures(turn) : Orders{atHubs.front()};

    // No reply can be awaited in the last batch. So the hub is tried last, where no other cage move can undo it.
    PlanContext rest = context;
    rest.calls = std::max(context.calls - static_cast<int>(atHubs.size()), 0);
    const bool isFree = !atHubs.empty() && !m_planner.hubs().besieged();
    Orders orders = isFree ? Orders() : cageAndClosures({state, rest});
    orders.insert(orders.end(), atHubs.rbegin(), atHubs.rend());
    return orders;
}

void PlanRunner::endPlans(const Turn& turn)
{
    const State& state = turn.state;
    PlanBook& book = turn.context.plans;
    std::vector<Plan> open;
    std::ranges::copy_if(book.all(), std::back_inserter(open),
                         [](const Plan& plan) { return !plan.isOver() && plan.stage != Stage::Offered; });
    for (const Plan& plan : open) {
        const int age = state.turn() - plan.since;
        const bool isSound =
            state.graph()->contains(caveOf(plan)) && (plan.source != Plan::Source::Draft || isStay(plan));
        if (!isSound || (plan.stage == Stage::Rejected && age >= tuning.plans.rejectedTurns) ||
            (plan.stage == Stage::Accepted && isStay(plan) && age >= tuning.plans.longestWait))
            book.drop(plan.id);
        else if (plan.stage == Stage::Running && book.find(plan.id) && !book.find(plan.id)->isOver())
            followRunning(plan, turn);
        else if (plan.stage == Stage::Rejected && kindOf(plan) == PlanKind::Hunt && plan.started >= 0 && age <= 1)
            dropWaitingHunt(turn);
    }
}

void PlanRunner::followRunning(const Plan& plan, const Turn& turn)
{
    const State& state = turn.state;
    PlanBook& book = turn.context.plans;
    const Cave cave = caveOf(plan);
    const bool isDue = state.turn() >= plan.started + plan.turns;
    const bool hasConsent = plan.byOperator || turn.isAutopilot();
    if (kindOf(plan) == PlanKind::Siege) {
        if (!hasConsent || m_planner.hubs().target() != cave || (plan.byOperator && isDue))
            finish(plan.id, turn);
        return;
    }
    if (!isStay(plan) || state.cage() == cave)
        book.setEarned(plan.id, state.score() - plan.figure(figure::scoreBefore));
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
        book.drop(plan.id);
    }
}

void PlanRunner::startPlans(const Turn& turn)
{
    const State& state = turn.state;
    PlanBook& book = turn.context.plans;
    if (state.funnel() && !turn.find(Stage::Running, PlanKind::Funnel)) {
        PlanTerms terms = m_valuer.funnel(*state.funnel(), turn);
        terms.figures[figure::scoreBefore] = state.score();
        book.adopt(std::move(terms), Plan::Source::Directive);
    }
    if (const Plan* accepted = turn.find(Stage::Accepted, PlanKind::ExtraTurn)) {
        Plan extra = *accepted;
        noteAnswer(state.turn());
        if (const Plan* stay = turn.currentStay(); stay && caveOf(*stay) == caveOf(extra)) {
            PlanTerms longer = *stay;
            ++longer.turns;
            book.revise(stay->id, std::move(longer));
            // Its catch is counted with the stay's.
            extra.gain = 0;
            book.finish(book.start(extra));
        } else if (state.cage() == caveOf(extra)) {
            // The stay ended while the operator was reading, so this becomes the new one that is on offer by now.
            const PlanTerms terms = m_valuer.stay(caveOf(extra), turn);
            book.drop(idOf(book.find(terms.kind, terms.subject)));
            book.revise(extra.id, terms);
        } else {
            book.drop(extra.id);
        }
    }
    startAcceptedStay(turn);
    const Plan* stay = turn.find(Stage::Running, [](const Plan& plan) { return isStay(plan) && plan.byOperator; });
    const Plan* hunt = turn.find(Stage::Accepted, PlanKind::Hunt);
    if (hunt && !stay && !turn.find(Stage::Running, PlanKind::Hunt) && !turn.find(Stage::Accepted, isStay)) {
        const int id = start(m_valuer.hunt(hunt->subject, state.cage().value_or(caveOf(*hunt)), turn), turn);
        if (!turn.isCageHeld())
            giveCage(id, turn);
        m_planner.reopen();
    }
    followSiege(turn);
}

void PlanRunner::startAcceptedStay(const Turn& turn)
{
    const State& state = turn.state;
    PlanBook& book = turn.context.plans;
    std::vector<Plan> accepted = book.in(Stage::Accepted);
    std::erase_if(accepted, std::not_fn(isStay));
    if (accepted.empty())
        return;
    // There is one cage, so the operator's latest choice counts.
    const Plan plan = std::ranges::max(accepted, {}, &Plan::since);
    for (const Plan& other : accepted) {
        if (other.id != plan.id)
            book.drop(other.id);
    }
    noteAnswer(plan.since);
    const Cave cave = caveOf(plan);
    if (state.cage() != cave && (!state.affords(Operation::Kind::Cage) || state.isSavingEnergy()))
        return;
    book.drop(idOf(pendingStay(turn)));
    finish(idOf(turn.find(Stage::Running, PlanKind::Hunt)), turn);
    if (state.cage() == cave)
        finish(idOf(turn.currentStay()), turn);
    // It is valued afresh, as the coors may have moved since it was offered.
    PlanTerms terms = m_valuer.stayWithRunnersUp(cave, turn);
    terms.kind = plan.kind;
    terms.subject = plan.subject;
    const int id = start(std::move(terms), turn);
    if (state.cage() == cave)
        giveCage(id, turn);
}

void PlanRunner::followSiege(const Turn& turn)
{
    const State& state = turn.state;
    HubStrategy& hubs = m_planner.hubs();
    if (const Plan* accepted = turn.find(Stage::Accepted, PlanKind::Siege);
        accepted && caveOf(*accepted) != hubs.target())
        turn.context.plans.drop(accepted->id);
    if (turn.find(Stage::Running, PlanKind::Siege))
        return;
    const bool wasAccepted = turn.find(Stage::Accepted, PlanKind::Siege) != nullptr;
    if (!hubs.target() || start(m_valuer.siege(*hubs.target(), turn), turn) == 0) {
        hubs.pauseSiege();
    } else if (wasAccepted) {
        hubs.pressSiege(state, state.energy());
        m_planner.reopen();
    }
}

int PlanRunner::start(PlanTerms terms, const Turn& turn)
{
    terms.figures[figure::scoreBefore] = turn.state.score();
    const int id = turn.context.plans.start(std::move(terms));
    turn.context.plans.setEarned(id, 0);
    return id;
}

void PlanRunner::finish(int id, const Turn& turn)
{
    if (const Plan* plan = turn.context.plans.find(id); plan && plan->stage == Stage::Running) {
        m_valuer.noteResult(*plan);
        turn.context.plans.finish(id);
    }
}

void PlanRunner::giveCage(int id, const Turn& turn)
{
    finish(idOf(turn.currentStay()), turn);
    if (const Plan* plan = turn.context.plans.find(id)) {
        PlanTerms terms = *plan;
        terms.figures[figure::inPlace] = 1;
        // A draft takes its cave's identity, so that the same stay is not offered beside it.
        if (isStay(terms))
            terms.subject = caveOf(terms).value;
        turn.context.plans.revise(id, std::move(terms));
    }
}

void PlanRunner::redirect(int id, Cave cave, const Turn& turn)
{
    PlanBook& book = turn.context.plans;
    PlanTerms terms = m_valuer.stayWithRunnersUp(cave, turn);
    terms.figures[figure::scoreBefore] = turn.state.score();
    // The plan is judged by what it promised at its start.
    terms.figures[figure::modelled] = book.find(id)->figure(figure::modelled);
    book.revise(id, std::move(terms));
}

/// Returns an attempt to cage a hub, and then a grenade in case that is refused.
Orders PlanRunner::hubOrders(const Turn& turn)
{
    const State& state = turn.state;
    const int siege = idOf(turn.find(Stage::Running, PlanKind::Siege));
    const int hunt = idOf(turn.find(Stage::Running, PlanKind::Hunt));
    const Plan* pending = pendingStay(turn);
    const bool mayTry = (turn.hasFreeHand() || siege != 0) && !turn.isCageHeld() && !turn.hasCageMoved() &&
                        !(pending && pending->byOperator);
    Orders orders;
    if (const auto hub = mayTry ? m_planner.betterHub(turn, false) : std::nullopt;
        hub && (turn.hasFreeHand() || hub == m_planner.hubs().target()) && m_planner.takeTryAtHub(turn)) {
        // Most tries are refused, so a stay in the hub is entered only once the cage is there.
        orders = serving(siege != 0 ? siege : hunt, {m_planner.moveTo(*hub, turn)});
    }
    if (const auto hub = m_planner.hubs().besieged()) {
        const Operation grenade{Operation::Kind::Grenade, DirectedEdges::caveAt(*hub)};
        if (state.cage() != grenade.cave && state.affords(grenade.kind) &&
            std::ranges::count(state.operations(), grenade) == 0)
            orders.push_back({toCommand(grenade),
                              QObject::tr("keeping %1 coors from a rival's hub").arg(m_planner.inflow(grenade.cave)),
                              siege});
    }
    return orders;
}

Orders PlanRunner::cageAndClosures(const Turn& turn)
{
    const State& state = turn.state;
    const Plan* pending = pendingStay(turn);
    if (pending && pending->byOperator) {
        const Cave cave = caveOf(*pending);
        if (!state.refusedThisTurn(cave) && (pending->started >= state.turn() || !state.rivalCageKnown(cave)))
            return state.affords(Operation::Kind::Cage) ? moveOrders(pending->id, cave, turn) : Orders();
    }
    if ((pending || turn.hasFreeHand()) && !turn.hasCageMoved()) {
        if (const auto cave = m_planner.bestMove(turn)) {
            if (const int plan = planForMove(*cave, turn); plan != 0)
                return moveOrders(plan, *cave, turn);
        }
    }
    const bool mayStay = state.cage() && !state.funnel() && !turn.isRejected(*state.cage());
    if (const int refused = idOf(pendingStay(turn)); refused != 0 && mayStay) {
        redirect(refused, *state.cage(), turn);
        giveCage(refused, turn);
    } else if (refused != 0) {
        turn.context.plans.drop(refused);
    } else if (mayStay && turn.hasFreeHand() && !turn.currentStay() && !turn.find(Stage::Running, PlanKind::Hunt)) {
        giveCage(start(m_valuer.stayWithRunnersUp(*state.cage(), turn), turn), turn);
    }
    return closureOrders(turn);
}

int PlanRunner::planForMove(Cave cave, const Turn& turn)
{
    if (const int refused = idOf(pendingStay(turn)); refused != 0) {
        redirect(refused, cave, turn);
        return refused;
    }
    if (const Plan* hunt = turn.find(Stage::Running, PlanKind::Hunt)) {
        PlanTerms terms = *hunt;
        terms.target = {cave.value};
        turn.context.plans.revise(hunt->id, std::move(terms));
        return hunt->id;
    }
    PlanTerms terms = m_valuer.stayWithRunnersUp(cave, turn);
    terms.recommended = true;
    return start(std::move(terms), turn);
}

Orders PlanRunner::moveOrders(int plan, Cave cave, const Turn& turn)
{
    const Order move = m_planner.moveTo(cave, turn);
    if (!turn.context.lastBatch)
        return serving(plan, {move});
    // No reply can be awaited, so the closures follow as if the move had been accepted.
    State moved = turn.state;
    moved.apply({moved.turn(), Origin::Pilot, move.command, {}, {}, plan});
    PlanContext rest = turn.context;
    --rest.calls;
    Orders orders = m_planner.closures({moved, rest});
    orders.insert(orders.begin(), move);
    return serving(plan, std::move(orders));
}

Orders PlanRunner::closureOrders(const Turn& turn)
{
    const State& state = turn.state;
    if (const Plan* funnel = turn.find(Stage::Running, PlanKind::Funnel)) {
        Orders orders = serving(funnel->id, m_planner.closures(turn));
        for (Order& order : orders)
            order.reason = QObject::tr("Funnel: %1").arg(order.reason);
        return orders;
    }
    const int plan = idOf(turn.currentStay() ? turn.currentStay() : turn.find(Stage::Running, PlanKind::Hunt));
    // An operator who answers in every turn is about to move the cage, which would waste the closures here.
    const bool expectsMove = m_waitingMove && m_answersInRow >= 2 && m_lastAnswer == state.turn() - 1;
    const bool isSaving = turn.find(Stage::Accepted, isStay) != nullptr;
    if ((plan == 0 && turn.context.plans.consent() == Consent::Nothing) || expectsMove || isSaving ||
        (plan == 0 && state.cage() && !turn.isCageHeld() && turn.isRejected(*state.cage())))
        return {};
    return serving(plan, m_planner.closures(turn));
}

void PlanRunner::findWaitingMove(const Turn& turn)
{
    const State& state = turn.state;
    if (turn.hasFreeHand() || turn.hasCageMoved() || state.funnel() || pendingStay(turn)) {
        m_waitingMove.reset();
        return;
    }
    // Closures that were bought for want of consent to the move do not take it off the list.
    if (m_planner.isFinished(state) && (!m_waitingMove || turn.isOpen(*m_waitingMove)))
        return;
    m_waitingMove = m_planner.betterHub(turn, true);
    if (!m_waitingMove)
        m_waitingMove = m_planner.bestMove(turn);
}

void PlanRunner::noteAnswer(int turn)
{
    if (turn > m_lastAnswer)
        m_answersInRow = std::exchange(m_lastAnswer, turn) == turn - 1 ? m_answersInRow + 1 : 1;
}

} // namespace beetledeck::roundup
