#include "games/roundup/pilot/search/closure_search.h"

#include <algorithm>

namespace beetledeck::roundup {
namespace {

/// A set of closures, whose exact effect on the value of the coming move is kept up to date.
class ClosureSet {
public:
    ClosureSet(const FlowForecast& flowForecast, const std::vector<float>& worth)
        : m_flowForecast(flowForecast), m_edges(flowForecast.edges), m_worth(worth), m_closed(flowForecast.closed),
          m_open(flowForecast.open), m_openWorth(m_edges.caves())
    {
        for (int edge = 0; edge < m_edges.count(); ++edge)
            m_openWorth[m_edges.source(edge)] += isOpen(edge) ? worth[m_edges.target(edge)] : 0;
    }

    /// The edges closed or opened so far, which is a measure of the time spent.
    std::int64_t trials() const { return m_trials; }

    std::vector<int> worstExitsFirst(int cave) const
    {
        std::vector<int> exits;
        std::ranges::copy_if(m_edges.from(cave), std::back_inserter(exits), [&](int edge) { return isOpen(edge); });
        std::ranges::sort(exits, {}, [&](int edge) { return std::pair(m_worth[m_edges.target(edge)], edge); });
        return exits;
    }

    /// What the cave's coors are worth after the move.
    double worthOf(int cave) const
    {
        const double unblocked = m_open[cave] == 0 ? 0 : m_flowForecast.unblocked[cave];
        // Coors that rivals block in a dead end can only stay there. Holding them ourselves would gain nothing, and we
        // could then never see whether the rivals still block them.
        const double staying = m_open[cave] == 0 || m_edges.degree(cave) == 1 ? 1 - unblocked : 0;
        const double each = unblocked * m_openWorth[cave] / std::max(m_open[cave], 1) + staying * m_worth[cave];
        return m_flowForecast.coors[cave][0] * each;
    }

    /// `sign` is 1 to buy the operation and -1 to take it back. Returns the change in value.
    double apply(const Operation& operation, int sign)
    {
        double gain = 0;
        m_edges.forEachClosed(operation, [&](int edge) {
            ++m_trials;
            const bool wasOpen = isOpen(edge);
            m_closed[edge] += sign;
            if (wasOpen == isOpen(edge))
                return;
            const int cave = m_edges.source(edge);
            gain -= worthOf(cave);
            m_open[cave] -= sign;
            m_openWorth[cave] -= static_cast<double>(sign) * m_worth[m_edges.target(edge)];
            gain += worthOf(cave);
        });
        return gain;
    }

private:
    bool isOpen(int edge) const { return m_closed[edge] == 0; }

    const FlowForecast& m_flowForecast;
    const DirectedEdges& m_edges;
    const std::vector<float>& m_worth;
    std::vector<int> m_closed;
    std::vector<int> m_open;
    std::vector<double> m_openWorth;
    std::int64_t m_trials = 0;
};

/// The most that one of the cave's coors can be worth after the move.
float bestWorthFrom(int cave, const DirectedEdges& edges, const std::vector<float>& worth)
{
    float best = worth[cave];
    for (const int edge : edges.from(cave))
        best = std::max(best, worth[edges.target(edge)]);
    return best;
}

/// The caves whose score is positive, best first.
std::vector<int> cavesBy(const DirectedEdges& edges, std::invocable<int> auto score)
{
    std::vector<std::pair<double, int>> ranked;
    for (int cave = 0; cave < edges.caves(); ++cave) {
        if (const double each = score(cave); each > 0)
            ranked.emplace_back(-each, cave);
    }
    std::ranges::sort(ranked);
    const auto caves = ranked | std::views::values;
    return {caves.begin(), caves.end()};
}

struct Steering {
    std::vector<Operation> operations;
    double merit = 0; ///< the profit, lessened by the share of the remaining calls that it takes
};

/// The best way to steer one cave's coors: grain, or closures of one kind on its worst few exits.
Steering bestSteering(int cave, const DirectedEdges& edges, ClosureSet& set, const CostModel& costs, Budget budget)
{
    using enum Operation::Kind;
    const std::vector<int> exits = set.worstExitsFirst(cave);
    Steering best;
    for (const Operation::Kind kind : {Grain, OneWayBlock, Block, Grenade}) {
        const auto most = kind == Grain ? 1 : std::ssize(exits);
        std::vector<Operation> trial;
        double profit = 0;
        for (int calls = 1; calls <= most && budget.covers({calls * costs.prices.of(kind), calls}); ++calls) {
            trial.push_back(kind == Grain ? Operation{Grain, DirectedEdges::caveAt(cave)}
                                          : edges.closing(exits[calls - 1], kind));
            profit += set.apply(trial.back(), 1) - costs.cost(kind);
            if (const double merit = profit * budget.calls / (budget.calls + calls); merit > best.merit + 1e-6)
                best = {trial, merit};
        }
        for (const Operation& operation : trial)
            set.apply(operation, -1);
    }
    return best;
}

} // namespace

std::vector<Purchase> chooseClosures(const FlowForecast& flowForecast, const std::vector<float>& worth,
                                     const CostModel& costs, Budget budget, const std::function<bool()>& overdue)
{
    const DirectedEdges& edges = flowForecast.edges;
    ClosureSet set(flowForecast, worth);
    std::vector<int> caves = cavesBy(edges, [&](int cave) {
        return flowForecast.coors[cave][0] * bestWorthFrom(cave, edges, worth) - set.worthOf(cave);
    });
    caves.resize(std::min<std::size_t>(caves.size(), tuning.closures.cavesForCall * budget.calls));
    std::vector<Purchase> purchases;
    while (!caves.empty()) {
        Steering best;
        // A cave whose closures do not pay is not tried again.
        std::erase_if(caves, [&](int cave) {
            const bool isLate = set.trials() > tuning.closures.trialsAfterDeadline && overdue();
            const Steering steering = isLate ? Steering() : bestSteering(cave, edges, set, costs, budget);
            if (steering.merit > best.merit)
                best = steering;
            return steering.operations.empty();
        });
        for (const Operation& operation : best.operations) {
            set.apply(operation, 1);
            budget = {budget.energy - costs.prices.of(operation.kind), budget.calls - 1};
            purchases.push_back({operation});
        }
    }
    for (auto& [operation, gain] : purchases) {
        gain = static_cast<float>(-set.apply(operation, -1));
        set.apply(operation, 1);
    }
    return purchases;
}

std::vector<Intent::ClosureGain> valueClosures(const FlowForecast& flowForecast, const std::vector<float>& worth)
{
    using enum Operation::Kind;
    const DirectedEdges& edges = flowForecast.edges;
    ClosureSet set(flowForecast, worth);
    std::vector<Intent::ClosureGain> gains;
    int tried = 0;
    const auto value = [&](const Operation& operation) {
        if (++tried > tuning.closures.mostValued)
            return;
        if (const double gain = set.apply(operation, 1); std::abs(gain) >= 0.05)
            gains.push_back({operation, gain});
        set.apply(operation, -1);
    };
    for (const int index : cavesBy(edges, [&](int cave) { return bestWorthFrom(cave, edges, worth); })) {
        const Cave cave = DirectedEdges::caveAt(index);
        value({Grain, cave});
        value({Grenade, cave});
        for (const int edge : edges.from(index) | std::views::take(tuning.closures.mostValued)) {
            const Cave other = DirectedEdges::caveAt(edges.target(edge));
            value({OneWayBlock, cave, other});
            value({Block, cave, other});
            if (worth[edges.target(edge)] == 0 && flowForecast.coors[index][0] > 0)
                value({Grenade, other});
        }
    }
    return gains;
}

} // namespace beetledeck::roundup
