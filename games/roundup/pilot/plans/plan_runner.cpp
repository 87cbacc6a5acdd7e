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

} // namespace

Orders PlanRunner::run(const Turn& turn)
{
    const auto& [state, context] = turn;
    m_lifecycle.endPlans(turn);
    m_lifecycle.startPlans(turn);
    findWaitingMove(turn);
    if (state.isSavingEnergy() || context.calls <= 0 || (m_planner.isFinished(state) && !turn.pendingStay()))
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

/// Returns an attempt to cage a hub, and then a grenade in case that is refused.
Orders PlanRunner::hubOrders(const Turn& turn)
{
    const State& state = turn.state;
    const int siege = idOf(turn.find(Plan::Stage::Running, PlanKind::Siege));
    const int hunt = idOf(turn.find(Plan::Stage::Running, PlanKind::Hunt));
    const Plan* pending = turn.pendingStay();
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
    const bool mayStay = state.cage() && !state.funnel() && !turn.isRejected(*state.cage());
    if (const int refused = idOf(turn.pendingStay()); refused != 0 && mayStay) {
        m_lifecycle.redirect(refused, *state.cage(), turn);
        m_lifecycle.giveCage(refused, turn);
    } else if (refused != 0) {
        turn.context.plans.drop(refused);
    } else if (mayStay && turn.hasFreeHand() && !turn.currentStay() &&
               !turn.find(Plan::Stage::Running, PlanKind::Hunt)) {
        m_lifecycle.giveCage(m_lifecycle.start(m_valuer.stayWithRunnersUp(*state.cage(), turn), turn), turn);
    }
    return closureOrders(turn);
}

int PlanRunner::planForMove(Cave cave, const Turn& turn)
{
    if (const int refused = idOf(turn.pendingStay()); refused != 0) {
        m_lifecycle.redirect(refused, cave, turn);
        return refused;
    }
    if (const Plan* hunt = turn.find(Plan::Stage::Running, PlanKind::Hunt)) {
        PlanTerms terms = *hunt;
        terms.target = {cave.value};
        turn.context.plans.revise(hunt->id, std::move(terms));
        return hunt->id;
    }
    PlanTerms terms = m_valuer.stayWithRunnersUp(cave, turn);
    terms.recommended = true;
    return m_lifecycle.start(std::move(terms), turn);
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
    if (const Plan* funnel = turn.find(Plan::Stage::Running, PlanKind::Funnel)) {
        Orders orders = serving(funnel->id, m_planner.closures(turn));
        for (Order& order : orders)
            order.reason = QObject::tr("Funnel: %1").arg(order.reason);
        return orders;
    }
    const int plan = idOf(turn.currentStay() ? turn.currentStay() : turn.find(Plan::Stage::Running, PlanKind::Hunt));
    // An operator who answers in every turn is about to move the cage, which would waste the closures here.
    const bool expectsMove = m_waitingMove && m_lifecycle.expectsAnswer(state.turn());
    const bool isSaving = turn.find(Plan::Stage::Accepted, isStay) != nullptr;
    if ((plan == 0 && turn.context.plans.consent() == Consent::Nothing) || expectsMove || isSaving ||
        (plan == 0 && state.cage() && !turn.isCageHeld() && turn.isRejected(*state.cage())))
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
    m_waitingMove = m_planner.betterHub(turn, true);
    if (!m_waitingMove)
        m_waitingMove = m_planner.bestMove(turn);
}

} // namespace beetledeck::roundup
