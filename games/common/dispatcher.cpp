#include "games/common/dispatcher.h"

#include <algorithm>

namespace beetledeck {

Dispatcher::Dispatcher(std::unique_ptr<Player> player, Settings settings, Mode mode)
    : m_player(std::move(player)), m_settings(std::move(settings)), m_mode(mode)
{
}

void Dispatcher::beginTurn(int elapsed)
{
    m_proposals.clear();
    m_accepted.clear();
    m_failures.clear();
    m_mayActThisTurn = m_pilotHasFailed = false;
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
    const bool forOperator = m_player->hasPlannedDirective();
    if (m_pilotHasFailed || allowance.pilotCalls == 0 ||
        (!forOperator && (m_mode == Mode::Manual || allowance.pilotRests)))
        return {};

    // What was accepted goes out as it was shown, even if the pilot would now think of something else.
    Orders orders = m_accepted.empty() ? askPilot(allowance) : std::exchange(m_accepted, {});
    std::erase_if(orders, [&](const Order& order) { return state.overrules(order.command); });
    orders = sendable(std::move(orders), allowance.pilotCalls);
    if (forOperator) {
        m_proposals.clear();
        return {Origin::Standing, std::move(orders)};
    }
    if (allowance.secondOpinion) {
        std::erase_if(orders, [](const Order& order) { return order.command.isQuery(); });
        m_proposals = std::exchange(orders, {});
    } else if (m_mode == Mode::Assist && !m_mayActThisTurn) {
        // Queries change nothing, so they go out at once. Only the actions wait for the operator's consent.
        const auto actions = std::ranges::stable_partition(orders, &Command::isQuery, &Order::command);
        m_proposals.assign(actions.begin(), actions.end());
        orders.erase(actions.begin(), actions.end());
    }
    return {Origin::Pilot, std::move(orders)};
}

void Dispatcher::record(const Exchange& exchange)
{
    // It is listed as a failure first, so that it stays one if apply() throws.
    m_failures.push_back(exchange.command);
    m_player->state().apply(exchange);
    if (exchange.reply.ok())
        m_failures.pop_back();
}

void Dispatcher::setMode(Mode mode)
{
    m_mode = mode;
    m_proposals.clear();
    m_accepted.clear();
    m_mayActThisTurn = false;
}

void Dispatcher::replacePlayer(std::unique_ptr<Player> player)
{
    m_player = std::move(player);
    setMode(m_mode);
}

void Dispatcher::acceptProposals()
{
    if (!m_proposals.empty()) {
        m_accepted = std::exchange(m_proposals, {});
        m_mayActThisTurn = true;
    }
}

Orders Dispatcher::askPilot(const Allowance& allowance)
{
    try {
        return allowance.runPilot([player = m_player, settings = m_settings, calls = allowance.pilotCalls,
                                   callsPerTurn = allowance.callsPerTurn, turnsLeft = allowance.turnsLeft,
                                   overdue = allowance.overdue, lastBatch = allowance.lastBatch] {
            return player->plan({settings, calls, callsPerTurn, turnsLeft, overdue, lastBatch});
        });
    } catch (const std::exception& error) {
        m_pilotFailure = QString::fromUtf8(error.what());
        m_pilotHasFailed = true;
        return {};
    }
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
