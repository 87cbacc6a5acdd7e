#pragma once

#include "games/common/match.h"

namespace beetledeck::test {

inline ServerKind kindOf(const Task& task, int preset = 0)
{
    return {&task, task.presets[preset]};
}

inline WorldSetup worldOf(const ServerKind& kind, const Overrides& changes, int teams = 1, std::uint64_t seed = 1,
                          const QString& archives = {})
{
    WorldSetup setup{kind.preset.name, kind.worldSettings(), seed, teams, {}, archives};
    setup.settings.apply(changes);
    return setup;
}

/// A team's state, kept by hand against a match in this process.
template <class State>
struct Desk {
    Match& match;
    int team = 0;
    State state;

    Reply send(const Command& command, Origin origin = Origin::Operator)
    {
        const Reply reply = command.isDirective() ? Reply() : match.call(team, command);
        state.apply({state.turn(), origin, command, reply});
        return reply;
    }

    /// Sends the looks and the standing orders until there are none.
    void settle()
    {
        for (bool more = true; more;) {
            const Orders looks = state.pendingQueries(25);
            const Orders orders = looks.empty() ? state.standingOrders() : looks;
            more = false;
            for (const Order& order : orders)
                more |= !send(order.command, looks.empty() ? Origin::Standing : Origin::Routine).hitsLimit();
        }
    }

    void nextTurn()
    {
        match.endTurn();
        match.beginTurn();
        state.beginTurn(1);
        settle();
    }
};

} // namespace beetledeck::test
