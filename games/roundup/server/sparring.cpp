#include "games/roundup/server/sparring.h"

#include "games/roundup/model/flow.h"

#include <algorithm>
#include <cmath>
#include <numeric>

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

struct Funnel {
    double profit = 0;
    std::vector<Operation> operations;
};

/// Blocks the other exits of each neighbour where that pays, best gain per energy first. It may also grain the cage.
Funnel bestFunnel(Cave cage, const State& state, double energyValue, int energy, int calls)
{
    using enum Operation::Kind;
    struct Offer {
        Cave cave;
        double gain;
        int calls;
        int energy;
    };
    const CaveGraph& graph = *state.graph();
    const Prices& prices = *state.prices();
    const auto block = prices.of(OneWayBlock) <= prices.of(Block) ? OneWayBlock : Block;

    Funnel funnel;
    std::vector<Offer> offers;
    const auto consider = [&](const Offer& offer) {
        if (offer.gain > energyValue * offer.energy)
            offers.push_back(offer);
    };
    consider({cage, static_cast<double>(state.coors()[cage]), 1, prices.of(Grain)});
    for (const Cave neighbour : graph.exits(cage)) {
        const int exits = static_cast<int>(graph.exits(neighbour).size());
        const double share = static_cast<double>(state.coors()[neighbour]) / exits;
        funnel.profit += share;
        consider(
            {neighbour, state.coors()[neighbour] - share, exits - 1, std::min(exits - 1, 1000) * prices.of(block)});
    }
    std::ranges::stable_sort(offers, std::greater(),
                             [](const Offer& offer) { return offer.gain / (offer.energy + 0.1); });
    for (const Offer& offer : offers) {
        if (offer.energy > energy || offer.calls > calls)
            continue;
        energy -= offer.energy;
        calls -= offer.calls;
        funnel.profit += offer.gain - energyValue * offer.energy;
        if (offer.cave == cage) {
            funnel.operations.push_back({Grain, cage});
            continue;
        }
        for (const Cave exit : graph.exits(offer.cave)) {
            if (exit != cage)
                funnel.operations.push_back({block, offer.cave, exit});
        }
    }
    return funnel;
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

Orders OneTurnRival::plan(const State& state, const PlanContext& context)
{
    using enum Operation::Kind;
    const std::vector<Operation>& done = state.operations();
    if (!state.fresh() || (!done.empty() && done.back().kind != Cage))
        return {};
    if (std::exchange(m_turn, state.turn()) != state.turn())
        priceEnergy(state);

    const Funnel here =
        state.cage() ? bestFunnel(*state.cage(), state, m_energyValue, state.energy(), context.calls) : Funnel();
    if (done.empty() && state.affords(Cage)) {
        const int price = state.prices()->of(Cage);
        std::optional<Cave> best;
        // A catch far short of its expectation means that someone blocks the way in.
        const bool blocked = state.lastExpectedCatch() >= 3 && state.lastCatch() < state.lastExpectedCatch() / 4;
        double bestProfit = state.cage() ? (blocked ? 0 : here.profit) + m_energyValue * price : -1;
        for (const Cave cave : state.graph()->caves()) {
            if (cave == state.cage() || state.refusedThisTurn(cave))
                continue;
            const double profit =
                bestFunnel(cave, state, m_energyValue, state.energy() - price, context.calls - 1).profit;
            if (profit > bestProfit) {
                bestProfit = profit;
                best = cave;
            }
        }
        if (best)
            return {{toCommand({Cage, *best})}};
    }
    Orders orders;
    for (const Operation& operation : here.operations)
        orders.push_back({toCommand(operation)});
    return orders;
}

void OneTurnRival::priceEnergy(const State& state)
{
    using enum Operation::Kind;
    const Prices& prices = *state.prices();
    const double moveCost =
        prices.of(Cage) + prices.of(Grain) + 2.0 * std::min(prices.of(OneWayBlock), prices.of(Block)) + 1;
    if (m_usualValue == 0) {
        const std::vector<int>& coors = state.coors().values();
        m_usualValue = (1 + 2.0 * std::reduce(coors.begin(), coors.end()) / state.graph()->size()) / moveCost;
    }
    const double shortage = std::log(3 * moveCost / (state.energy() + moveCost / 2));
    m_usualValue = std::clamp(m_usualValue * std::exp(0.01 * std::clamp(shortage, -2.0, 1.0)), 1e-3, 1e3);
    m_energyValue = m_usualValue * std::exp(0.3 * shortage);
}

} // namespace beetledeck::roundup
