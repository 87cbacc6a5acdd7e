#pragma once

#include "games/common/match.h"

namespace beetledeck::test {

/// A team in a match in this process, whose pilot is in any mode, and whose operator acts once the pilot has offered.
class OperatedTeam {
public:
    /// Gives the operator's commands for the turn.
    using Operator = std::function<std::vector<Command>(const GameState& state)>;

    OperatedTeam(Match& match, const ServerKind& kind, Mode mode, const PlayerSetup& setup, int team = 0)
        : dispatcher(kind.task->clientSide->makePlayer(setup), setup.settings, mode), m_match(match), m_team(team),
          m_callLimit(kind.preset.calls - 2)
    {
        match.addExternalPlayer(team, [this] {
            dispatch();
            for (const Command& command : person ? person(state()) : std::vector<Command>())
                order(command);
        });
    }
    OperatedTeam(const OperatedTeam&) = delete;

    /// N and Enter.
    static std::vector<Command> acceptBest(const GameState& state)
    {
        const std::vector<Plan> offers = state.plans().in(Plan::Stage::Offered);
        return offers.empty() ? std::vector<Command>() : std::vector<Command>{{&acceptPlanVerb, {offers.front().id}}};
    }
    /// Space in one turn of four.
    static std::vector<Command> acceptAllNowAndThen(const GameState& state)
    {
        return state.turn() % 4 == 0 ? std::vector<Command>{{&acceptPlanVerb}} : std::vector<Command>();
    }

    GameState& state() const { return dispatcher.player().state(); }
    const PlanBook& plans() const { return state().plans(); }

    void playTurns(int turns = 1)
    {
        for (; turns > 0; --turns) {
            m_match.beginTurn();
            m_match.endTurn();
            dispatcher.beginTurn(1);
            m_calls = 0;
        }
    }

    /// Sends whatever is due now. Between turns, it lets a test see the offers of the coming turn.
    void dispatch()
    {
        for (bool more = true; more;) {
            const int left = std::max(m_callLimit - m_calls, 0);
            const Dispatcher::Batch batch = dispatcher.next({left, left, m_callLimit, turnsLeft});
            for (const Order& each : batch.orders)
                send({state().turn(), batch.origin, each.command, {}, each.reason, each.plan});
            more = !batch.orders.empty();
        }
        if (const QString failure = dispatcher.takePilotFailure(); !failure.isEmpty())
            qFatal("The pilot failed: %s", qPrintable(failure));
    }

    void order(const Command& command)
    {
        send({state().turn(), Origin::Operator, command});
        dispatch();
    }

    Dispatcher dispatcher;
    Operator person;
    std::optional<int> turnsLeft;
    std::function<void(const Exchange&)> observer = [](const Exchange&) {};

private:
    void send(Exchange exchange)
    {
        if (!exchange.command.isDirective()) {
            exchange.reply = m_match.call(m_team, exchange.command);
            ++m_calls;
        }
        dispatcher.record(exchange);
        observer(exchange);
    }

    Match& m_match;
    int m_team;
    int m_callLimit;
    int m_calls = 0;
};

} // namespace beetledeck::test
