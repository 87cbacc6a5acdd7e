#include "games/common/dispatcher.h"

#include <algorithm>

namespace beetledeck {

Dispatcher::Dispatcher(std::unique_ptr<Player> player, Settings settings, Mode mode)
    : m_player(std::move(player)), m_settings(std::move(settings)), m_mode(mode)
{
}

void Dispatcher::beginTurn(int elapsed)
{
    m_failures.clear();
    m_pilotHasFailed = false;
    m_player->state().beginTurn(elapsed);
}

Dispatcher::Batch Dispatcher::next(const Allowance& allowance)
{
    const GameState& state = m_player->state();
    if (Orders queries = sendable(state.pendingQueries(allowance.pilotCalls), allowance.pilotCalls); !queries.empty())
        return {Origin::Routine, std::move(queries)};
    m_player->attend();
    if (Orders standing = sendable(state.standingOrders(), allowance.operatorCalls); !standing.empty())
        return {Origin::Standing, std::move(standing)};
    // Without calls the pilot can only answer the operator, by valuing a draft for example.
    const bool hasWork = std::exchange(m_operatorHasActed, false) || allowance.pilotCalls > 0;
    if (m_pilotHasFailed || allowance.pilotRests || !hasWork)
        return {};

    Orders orders = askPilot(allowance);
    std::erase_if(orders, [&](const Order& order) {
        return state.overrules(order.command) || !hasConsent(order, allowance.botDrives);
    });
    orders = sendable(std::move(orders), allowance.pilotCalls);
    const Plan* plan = orders.empty() ? nullptr : state.plans().find(orders.front().plan);
    return {plan && plan->source == Plan::Source::Directive ? Origin::Standing : Origin::Pilot, std::move(orders)};
}

void Dispatcher::record(const Exchange& exchange)
{
    GameState& state = m_player->state();
    m_operatorHasActed |= exchange.origin == Origin::Operator;
    if (isAboutPlans(exchange.command)) {
        PlanBook plans = state.plans();
        plans.setConditions(state.turn(), plans.consent());
        plans.decide(exchange.command);
        state.setPlans(std::move(plans));
        return;
    }
    // It is listed as a failure first, so that it stays one if apply() throws.
    m_failures.push_back(exchange.command);
    state.apply(exchange);
    if (exchange.reply.ok())
        m_failures.pop_back();
}

void Dispatcher::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) == mode || mode != Mode::External)
        return;
    GameState& state = m_player->state();
    PlanBook plans = state.plans();
    plans.setConditions(state.turn(), Consent::Nothing);
    for (const Plan& plan : state.plans().all()) {
        if (plan.byOperator && plan.source != Plan::Source::Directive && plan.stage != Plan::Stage::Rejected)
            plans.drop(plan.id);
    }
    state.setPlans(std::move(plans));
}

Consent Dispatcher::consent(bool botDrives) const
{
    if (botDrives || m_mode == Mode::Manual)
        return Consent::Nothing;
    return m_mode == Mode::Assist ? Consent::Chores : Consent::Everything;
}

Orders Dispatcher::askPilot(const Allowance& allowance)
{
    GameState& state = m_player->state();
    PlanBook plans = state.plans();
    plans.setConditions(state.turn(), consent(allowance.botDrives));
    // A bot takes over whatever the pilot began while it stood in.
    for (const Plan& plan : state.plans().all()) {
        if (allowance.botDrives && plan.stage == Plan::Stage::Running && plan.source == Plan::Source::Pilot &&
            !plan.byOperator)
            plans.drop(plan.id);
    }
    try {
        std::optional<Decision> decision = allowance.runPilot(
            [player = m_player, settings = m_settings, plans = std::move(plans), calls = allowance.pilotCalls,
             callsPerTurn = allowance.callsPerTurn, turnsLeft = allowance.turnsLeft, overdue = allowance.overdue,
             lastBatch = allowance.lastBatch]() mutable {
                Orders orders = player->plan({settings, plans, calls, callsPerTurn, turnsLeft, overdue, lastBatch});
                return Decision{std::move(orders), std::move(plans)};
            });
        if (!decision)
            return {};
        // A bot follows none of the pilot's plans, so their absence is no loss.
        if (allowance.botDrives)
            decision->plans.setLoss({});
        state.setPlans(std::move(decision->plans));
        return std::move(decision->orders);
    } catch (const std::exception& error) {
        m_pilotFailure = QString::fromUtf8(error.what());
        m_pilotHasFailed = true;
        return {};
    }
}

bool Dispatcher::hasConsent(const Order& order, bool botDrives) const
{
    const Plan* plan = m_player->state().plans().find(order.plan);
    if (botDrives)
        return plan && plan->byOperator;
    return plan || order.command.isQuery() || m_mode != Mode::Manual;
}

Orders Dispatcher::sendable(Orders orders, int calls) const
{
    // A command that keeps failing must not eat the turn's calls.
    std::erase_if(orders, [&](const Order& order) { return std::ranges::count(m_failures, order.command) >= 2; });
    if (std::ssize(orders) > calls)
        orders.resize(calls);
    return orders;
}

} // namespace beetledeck
