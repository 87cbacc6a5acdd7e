#include "games/roundup/pilot.h"

#include "games/roundup/flow.h"

#include <QObject>

namespace beetledeck::roundup {

std::vector<Parameter> Pilot::parameters()
{
    return {{"energy_value", Parameter::Type::Real, 0.3, 0, 100,
             QObject::tr("The coors that a unit of energy must catch to be spent")}};
}

Orders Pilot::plan(const State& state, const Briefing& briefing)
{
    using Kind = Operation::Kind;
    if (!state.fresh())
        return {};
    const CaveGraph& graph = *state.graph();
    const double energyValue = briefing.settings.real("energy_value");
    std::vector<Operation> done = state.operations();

    std::vector<Operation> options;
    if (done.empty() && state.cageHeldFor() == 0) {
        const PerCave<double> expected = expectedCoors(graph, state.coors(), done);
        const auto worth = [&](Cave cave) {
            return (expected[cave] + state.coors()[cave] / 2.0) * (1 - state.rivalCageChance()[cave]);
        };
        const Cave best = *std::ranges::max_element(graph.caves(), {}, worth);
        const double gain = worth(best) - (state.cage() ? worth(*state.cage()) : -1e9);
        if (state.affords(Kind::Cage) && gain > energyValue * state.prices()->of(Kind::Cage) && best != state.cage())
            return {{toCommand({Kind::Cage, best}), QObject::tr("%1 coors expected").arg(expected[best], 0, 'f', 1)}};
    }
    if (!state.cage())
        return {};

    const Cave cage = *state.cage();
    options.push_back({Kind::Grain, cage});
    for (const Cave neighbour : graph.exits(cage)) {
        for (const Cave exit : graph.exits(neighbour)) {
            if (exit != cage)
                options.push_back({Kind::OneWayBlock, neighbour, exit});
        }
    }
    const double before = expectedIn(cage, graph, state.coors(), done);
    Orders best;
    double bestProfit = 0;
    for (const Operation& option : options) {
        done.push_back(option);
        const double gain = expectedIn(cage, graph, state.coors(), done) - before;
        done.pop_back();
        const double profit = gain - energyValue * state.prices()->of(option.kind);
        if (state.affords(option.kind) && profit > bestProfit + 1e-9) {
            bestProfit = profit;
            best = {{toCommand(option), QObject::tr("%1 more coors expected").arg(gain, 0, 'f', 1)}};
        }
    }
    return best;
}

} // namespace beetledeck::roundup
