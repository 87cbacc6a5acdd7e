#include "games/roundup/server/scripted_rivals.h"

#include "games/roundup/model/flow.h"

#include <algorithm>

namespace beetledeck::roundup {
namespace {

std::optional<Cave> betterCave(const State& state, bool holdsCoors)
{
    const CaveGraph& graph = *state.graph();
    const PerCave<double> expected = expectedCoors(graph, state.coors(), {});
    const auto worth = [&](Cave cave) {
        const bool spoilt = state.refusedThisTurn(cave) || (cave == state.cage() && state.lastCatch() == 0);
        return spoilt ? 0 : expected[cave] + (holdsCoors ? state.coors()[cave] : 0);
    };
    const Cave best = *std::ranges::max_element(graph.caves(), {}, worth);
    const double here = state.cage() ? worth(*state.cage()) * (holdsCoors ? 1.4 : 1) : 0;
    return worth(best) > here ? std::optional(best) : std::nullopt;
}

Orders funnelInto(Cave cage, const State& state)
{
    using Kind = Operation::Kind;
    const CaveGraph& graph = *state.graph();
    const Prices& prices = *state.prices();
    Orders orders;
    int energy = state.energy();
    if (state.affords(Kind::Grain) && 2 * state.coors()[cage] > prices.of(Kind::Grain)) {
        orders.push_back({toCommand({Kind::Grain, cage})});
        energy -= prices.of(Kind::Grain);
    }
    for (const Cave neighbour : graph.exits(cage)) {
        const int sideExits = static_cast<int>(graph.exits(neighbour).size()) - 1;
        const int cost = sideExits * prices.of(Kind::OneWayBlock);
        if (state.coors()[neighbour] <= sideExits || energy - cost < prices.of(Kind::Cage))
            continue;
        energy -= cost;
        for (const Cave exit : graph.exits(neighbour)) {
            if (exit != cage)
                orders.push_back({toCommand({Kind::OneWayBlock, neighbour, exit})});
        }
    }
    return orders;
}

} // namespace

Orders ChaserRival::plan(const State& state, const PlanContext& /*context*/) const
{
    const std::vector<Operation>& done = state.operations();
    if (!state.fresh() || (!done.empty() && done.back().kind != Operation::Kind::Cage))
        return {};
    if (done.empty() && state.affords(Operation::Kind::Cage)) {
        if (const auto cave = betterCave(state, m_style == Style::Funnel))
            return {{toCommand({Operation::Kind::Cage, *cave})}};
    }
    return m_style == Style::Funnel && state.cage() ? funnelInto(*state.cage(), state) : Orders();
}

Orders HubSiegeRival::plan(const State& state, const PlanContext& context) const
{
    using enum Operation::Kind;
    constexpr int turnsBetweenSieges = 100;
    constexpr int turnsOfSiege = 30;
    if (!state.fresh() || state.cage() == state.graph()->hub())
        return {};
    const Cave hub = state.graph()->hub();
    const bool idle = state.operations().empty();
    if (idle && !state.refusedThisTurn(hub) && state.affords(Cage))
        return {{toCommand({Cage, hub})}};
    if (state.turn() % turnsBetweenSieges >= turnsOfSiege)
        return ChaserRival(ChaserRival::Style::Funnel).plan(state, context);
    return idle && state.rivalCageKnown(hub) && state.affords(Grenade) ? Orders{{toCommand({Grenade, hub})}} : Orders();
}

} // namespace beetledeck::roundup
