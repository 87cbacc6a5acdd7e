#include "games/roundup/pilot/plans/plan_runner.h"

#include <QObject>

namespace beetledeck::roundup {
namespace {

Orders serving(int plan, Orders orders)
{
    for (Order& order : orders)
        order.plan = plan;
    return orders;
}

/// True if a plan for the cage that the operator accepted began so many turns ago.
bool hasAnswered(const Turn& turn, int turnsAgo)
{
    return std::ranges::any_of(turn.plans.all(), [&](const Plan& plan) {
        return plan.byOperator && (isStay(plan) || kindOf(plan) == PlanKind::ExtraTurn) &&
               plan.started == turn.state.turn() - turnsAgo;
    });
}

} // namespace

Orders PlanRunner::run(const Turn& turn)
{
    const State& state = turn.state;
    m_lifecycle.endPlans(turn);
    m_lifecycle.startPlans(turn);
    findWaitingMove(turn);
    if (state.isSavingEnergy() || turn.calls <= 0 || (m_planner.isFinished(state) && !turn.pendingStay()))
        return {};
    Orders atHubs = hubOrders(turn);
    if (!turn.lastBatch)
        return atHubs.empty() ? cageAndClosures(turn) : Orders{atHubs.front()};

    // No reply can be awaited in the last batch. So the hub is tried last, where no other cage move can undo it.
    Turn rest = turn;
    rest.calls = std::max(turn.calls - static_cast<int>(atHubs.size()), 0);
    const bool isFree = !atHubs.empty() && !m_planner.hubs().besieged();
    Orders orders = isFree ? Orders() : cageAndClosures(rest);
    orders.insert(orders.end(), atHubs.rbegin(), atHubs.rend());
    return orders;
}

/// Returns an attempt to cage a hub, and then a grenade in case that is refused.
Orders PlanRunner::hubOrders(const Turn& turn)
{
    const State& state = turn.state;
    const int siege = idOf(turn.running(PlanKind::Siege));
    const int hunt = idOf(turn.running(PlanKind::Hunt));
    const Plan* pending = turn.pendingStay();
    const bool mayTry = (turn.hasFreeHand() || siege != 0) && !turn.isCageHeld() && !turn.hasCageMoved() &&
                        !(pending && pending->byOperator);
    Orders orders;
    if (const auto hub = mayTry ? m_planner.hubs().betterHub(turn, false) : std::nullopt;
        hub && (turn.hasFreeHand() || hub == m_planner.hubs().target())) {
        // Most tries are refused, so a stay in the hub is entered only once the cage is there.
        orders = serving(siege != 0 ? siege : hunt, {m_planner.moveTo(*hub, turn)});
    }
    if (const auto hub = m_planner.hubs().besieged()) {
        const Operation grenade{Operation::Kind::Grenade, *hub};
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
    const Plan* pending = turn.pendingStay();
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
    const bool mayStay = turn.mayStay() && !state.funnel();
    if (const int refused = idOf(turn.pendingStay()); refused != 0 && mayStay) {
        m_lifecycle.redirect(refused, *state.cage(), turn);
        m_lifecycle.giveCage(refused, turn);
    } else if (refused != 0) {
        turn.plans.drop(refused);
    } else if (mayStay && turn.hasFreeHand() && !turn.currentStay() && !turn.running(PlanKind::Hunt)) {
        m_lifecycle.giveCage(m_lifecycle.start(m_valuer.stay(*state.cage(), turn), turn), turn);
    }
    return closureOrders(turn);
}

int PlanRunner::planForMove(Cave cave, const Turn& turn)
{
    if (const int refused = idOf(turn.pendingStay()); refused != 0) {
        m_lifecycle.redirect(refused, cave, turn);
        return refused;
    }
    if (const Plan* hunt = turn.running(PlanKind::Hunt)) {
        PlanTerms terms = *hunt;
        terms.target = {cave.value};
        turn.plans.revise(hunt->id, std::move(terms));
        return hunt->id;
    }
    PlanTerms terms = m_valuer.stay(cave, turn);
    terms.recommended = true;
    return m_lifecycle.start(std::move(terms), turn);
}

Orders PlanRunner::moveOrders(int plan, Cave cave, const Turn& turn)
{
    const Order move = m_planner.moveTo(cave, turn);
    if (!turn.lastBatch)
        return serving(plan, {move});
    // No reply can be awaited, so the closures follow as if the move had been accepted.
    State moved = turn.state;
    moved.apply({moved.turn(), Origin::Pilot, move.command, {}, {}, plan});
    Turn rest{turn, moved};
    --rest.calls;
    Orders orders = m_planner.closures(rest);
    orders.insert(orders.begin(), move);
    return serving(plan, std::move(orders));
}

Orders PlanRunner::closureOrders(const Turn& turn)
{
    if (const Plan* funnel = turn.running(PlanKind::Funnel)) {
        Orders orders = serving(funnel->id, m_planner.closures(turn));
        for (Order& order : orders)
            order.reason = QObject::tr("Funnel: %1").arg(order.reason);
        return orders;
    }
    const int plan = idOf(turn.currentStay() ? turn.currentStay() : turn.running(PlanKind::Hunt));
    // An operator who answers in every turn is about to move the cage, which would waste the closures here.
    const bool expectsMove = m_waitingMove && hasAnswered(turn, 2) && hasAnswered(turn, 1) && !hasAnswered(turn, 0);
    const bool isSaving = turn.find(Stage::Accepted, isStay) != nullptr;
    if ((plan == 0 && turn.plans.consent() == Consent::Nothing) || expectsMove || isSaving ||
        (plan == 0 && !turn.isCageHeld() && !turn.mayStay()))
        return {};
    return serving(plan, m_planner.closures(turn));
}

void PlanRunner::findWaitingMove(const Turn& turn)
{
    const State& state = turn.state;
    if (turn.hasFreeHand() || turn.hasCageMoved() || state.funnel() || turn.pendingStay()) {
        m_waitingMove.reset();
        return;
    }
    // Closures that were bought for want of consent to the move do not take it off the list.
    if (m_planner.isFinished(state) && (!m_waitingMove || turn.isOpen(*m_waitingMove)))
        return;
    m_waitingMove = m_planner.hubs().betterHub(turn, true);
    if (!m_waitingMove)
        m_waitingMove = m_planner.bestMove(turn);
}

} // namespace beetledeck::roundup
