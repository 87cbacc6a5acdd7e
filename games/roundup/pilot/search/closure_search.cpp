#include "games/roundup/pilot/search/closure_search.h"

#include "games/roundup/pilot/common/ranking.h"

namespace beetledeck::roundup {
namespace {

struct Steering {
    std::vector<Operation> operations;
    double merit = 0; ///< the profit, lessened by the share of the remaining calls that it takes
};

/// A set of closures, whose exact effect on the value of the coming move is kept up to date.
class ClosureSet {
public:
    ClosureSet(const FlowForecast& flow, const std::vector<float>& worth)
        : m_flow(flow), m_edges(flow.edges), m_worth(worth), m_closed(flow.closed), m_open(m_edges.caves()),
          m_openWorth(m_edges.caves())
    {
        for (int edge = 0; edge < m_edges.count(); ++edge) {
            m_open[m_edges.source(edge)] += isOpen(edge) ? 1 : 0;
            m_openWorth[m_edges.source(edge)] += isOpen(edge) ? worth[m_edges.target(edge)] : 0;
        }
    }

    /// What the cave's coors are worth after the move.
    double worthOf(int cave) const
    {
        const double unblocked = m_open[cave] == 0 ? 0 : m_flow.cells[cave][0].unblocked;
        // Coors that rivals block in a dead end can only stay there. Holding them ourselves would gain nothing, and we
        // could then never see whether the rivals still block them.
        const double staying = m_open[cave] == 0 || m_edges.degree(cave) == 1 ? 1 - unblocked : 0;
        const double each = unblocked * m_openWorth[cave] / std::max(m_open[cave], 1) + staying * m_worth[cave];
        return m_flow.cells[cave][0].coors * each;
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

    /// The best way to steer one cave's coors: grain, or closures of one kind on its worst few exits.
    Steering bestSteering(int cave, const CostModel& costs, Budget budget, const std::function<bool()>& overdue)
    {
        using enum Operation::Kind;
        if (m_trials > tuning.closures.trialsAfterDeadline && overdue())
            return {};
        std::vector<int> exits;
        std::ranges::copy_if(m_edges.from(cave), std::back_inserter(exits), [&](int edge) { return isOpen(edge); });
        std::ranges::sort(exits, {}, [&](int edge) { return std::pair(m_worth[m_edges.target(edge)], edge); });
        Steering best;
        for (const Operation::Kind kind : {Grain, OneWayBlock, Block, Grenade}) {
            const auto most = kind == Grain ? std::min(exits.size(), std::size_t{1}) : exits.size();
            std::vector<Operation> trial;
            double profit = 0;
            for (int calls = 1; std::cmp_less_equal(calls, most) && budget.covers(costs.bill(kind, calls)); ++calls) {
                trial.push_back(m_edges.closing(exits[calls - 1], kind));
                profit += apply(trial.back(), 1) - costs.cost(kind);
                if (const double merit = profit * budget.calls / (budget.calls + calls); merit > best.merit + 1e-6)
                    best = {trial, merit};
            }
            for (const Operation& operation : trial)
                apply(operation, -1);
        }
        return best;
    }

private:
    bool isOpen(int edge) const { return m_closed[edge] == 0; }

    const FlowForecast& m_flow;
    const DirectedEdges& m_edges;
    const std::vector<float>& m_worth;
    std::vector<int> m_closed;
    std::vector<int> m_open;
    std::vector<double> m_openWorth;
    std::int64_t m_trials = 0; ///< the edges closed or opened so far, which is a measure of the time spent
};

} // namespace

std::vector<Purchase> chooseClosures(const FlowForecast& flow, const std::vector<float>& worth, const CostModel& costs,
                                     Budget budget, const std::function<bool()>& overdue)
{
    const DirectedEdges& edges = flow.edges;
    ClosureSet set(flow, worth);
    // The most that steering could gain in each cave.
    std::vector<float> room(edges.caves());
    for (int cave = 0; cave < edges.caves(); ++cave) {
        float best = worth[cave];
        for (const int edge : edges.from(cave))
            best = std::max(best, worth[edges.target(edge)]);
        room[cave] = static_cast<float>(flow.cells[cave][0].coors * best - set.worthOf(cave));
    }
    std::vector<int> caves = bestCaves(room, tuning.closures.cavesForCall * budget.calls);
    std::erase_if(caves, [&](int cave) { return room[cave] <= 0; });
    std::vector<Purchase> purchases;
    while (!caves.empty()) {
        Steering best;
        // A cave whose closures do not pay is not tried again.
        std::erase_if(caves, [&](int cave) {
            const Steering steering = set.bestSteering(cave, costs, budget, overdue);
            if (steering.merit > best.merit)
                best = steering;
            return steering.operations.empty();
        });
        for (const Operation& operation : best.operations) {
            set.apply(operation, 1);
            budget -= costs.bill(operation.kind, 1);
            purchases.push_back({operation});
        }
    }
    for (auto& [operation, gain] : purchases) {
        gain = static_cast<float>(-set.apply(operation, -1));
        set.apply(operation, 1);
    }
    return purchases;
}

} // namespace beetledeck::roundup
