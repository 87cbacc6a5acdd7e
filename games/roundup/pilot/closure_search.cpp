#include "games/roundup/pilot/closure_search.h"

#include <algorithm>

namespace beetledeck::roundup {
namespace {

/// A local search over sets of closures, which keeps the exact value of the current set up to date.
class ClosureSearch {
public:
    using Kind = Operation::Kind;

    ClosureSearch(const FlowForecast& flowForecast, const std::vector<float>& worth, const CostModel& costs,
                  Budget budget, const std::function<bool()>& overdue)
        : m_flowForecast(flowForecast), m_edges(flowForecast.edges), m_worth(worth), m_costs(costs), m_budget(budget),
          m_overdue(overdue), m_closed(flowForecast.closed), m_open(flowForecast.open), m_openWorth(m_edges.caves())
    {
        std::vector<std::pair<double, int>> ranked;
        for (int cave = 0; cave < m_edges.caves(); ++cave) {
            float best = worth[cave];
            for (const int edge : m_edges.from(cave)) {
                if (m_closed[edge] == 0) {
                    m_openWorth[cave] += worth[m_edges.target(edge)];
                    best = std::max(best, worth[m_edges.target(edge)]);
                }
            }
            if (const double room = flowForecast.coors[cave][0] * best - worthOf(cave);
                room > cheapest() / tuning.closures.cavesSharingClosure)
                ranked.emplace_back(-room, cave);
        }
        std::ranges::sort(ranked);
        for (const auto& [room, cave] :
             ranked | std::views::take(tuning.closures.cavesForCall * budget.calls + tuning.closures.spareCaves))
            m_sources.push_back({cave});
    }

    /// Lets each cave in turn choose its closures afresh, with `surcharge` on every call.
    void improve(double surcharge)
    {
        m_surcharge = surcharge;
        m_shortOfCalls = m_shortOfEnergy = false;
        for (int pass = 0; pass < tuning.closures.passes; ++pass) {
            for (auto source = m_sources.begin(); source != m_sources.end() && !outOfTime(); ++source)
                chooseFor(*source);
            for (auto source = m_sources.begin(); source != m_sources.end() && !outOfTime(); ++source)
                shareClosures(*source);
        }
        m_surcharge = 0;
    }

    void clear()
    {
        for (Source& source : m_sources)
            drop(source);
    }

    bool outOfTime() const { return m_trials > tuning.closures.trialsAfterDeadline && m_overdue(); }
    bool shortOfCalls() const { return m_shortOfCalls; }
    bool shortOfEnergy() const { return m_shortOfEnergy; }

    ClosurePlan result()
    {
        ClosurePlan closing{.profit = static_cast<float>(profit())};
        for (const Source& source : m_sources) {
            for (const Operation& operation : source.operations) {
                const double with = m_gain;
                apply(operation, -1);
                closing.purchases.push_back({operation, static_cast<float>(with - m_gain)});
                apply(operation, 1);
            }
        }
        return closing;
    }

    double gainOf(const Operation& operation)
    {
        const double before = m_gain;
        apply(operation, 1);
        const double gain = m_gain - before;
        apply(operation, -1);
        return gain;
    }

private:
    struct Source {
        int cave = 0;
        std::vector<Operation> operations;
    };

    double cheapest() const { return std::min(m_costs.cost(m_costs.closingKind()), m_costs.cost(Kind::Grain)); }
    double profit() const
    {
        return m_gain - static_cast<double>(m_costs.energyValue) * m_spent.energy -
               (m_costs.callValue + m_surcharge) * m_spent.calls;
    }

    double worthOf(int cave) const
    {
        const double unblocked = m_open[cave] == 0 ? 0 : m_flowForecast.unblocked[cave];
        // Coors that rivals block in a dead end can only stay there. Holding them ourselves would gain nothing, and we
        // could then never see whether the rivals still block them.
        const double staying = m_open[cave] == 0 || m_edges.degree(cave) == 1 ? 1 - unblocked : 0;
        const double each = unblocked * m_openWorth[cave] / std::max(m_open[cave], 1) + staying * m_worth[cave];
        return m_flowForecast.coors[cave][0] * each;
    }

    /// `sign` is 1 to buy the operation and -1 to take it back.
    void apply(const Operation& operation, int sign)
    {
        m_spent.energy += sign * m_costs.prices.of(operation.kind);
        m_spent.calls += sign;
        m_edges.forEachClosed(operation, [&](int edge) {
            ++m_trials;
            const bool wasOpen = m_closed[edge] == 0;
            m_closed[edge] += sign;
            if (!wasOpen && m_closed[edge] != 0)
                return;
            const int cave = m_edges.source(edge);
            m_gain -= worthOf(cave);
            m_open[cave] -= sign;
            m_openWorth[cave] -= static_cast<double>(sign) * m_worth[m_edges.target(edge)];
            m_gain += worthOf(cave);
        });
    }

    void drop(Source& source)
    {
        for (const Operation& operation : std::exchange(source.operations, {}))
            apply(operation, -1);
    }

    /// True if the current set earns more than `best` and fits the budget.
    bool beats(double best)
    {
        if (profit() <= best + 1e-6)
            return false;
        m_shortOfCalls |= m_spent.calls > m_budget.calls;
        m_shortOfEnergy |= m_spent.energy > m_budget.energy;
        return m_budget.covers(m_spent);
    }

    void chooseFor(Source& source)
    {
        drop(source);
        std::vector<int> exits;
        std::ranges::copy_if(m_edges.from(source.cave), std::back_inserter(exits),
                             [&](int edge) { return m_closed[edge] == 0; });
        std::ranges::sort(exits, {}, [&](int edge) { return std::pair(m_worth[m_edges.target(edge)], edge); });
        exits.resize(std::min<std::size_t>(exits.size(), m_budget.calls + 1));

        double best = profit();
        std::vector<Operation> trial;
        const auto extend = [&](const Operation& operation) {
            trial.push_back(operation);
            apply(operation, 1);
            if (beats(best)) {
                best = profit();
                source.operations = trial;
            }
        };
        const auto restart = [&] {
            for (const Operation& operation : trial)
                apply(operation, -1);
            trial.clear();
        };
        extend({Kind::Grain, DirectedEdges::caveAt(source.cave)});
        restart();
        for (const Kind kind : {Kind::OneWayBlock, Kind::Block, Kind::Grenade}) {
            for (const int edge : exits)
                extend(m_edges.closing(edge, kind));
            restart();
        }
        for (const Operation& operation : source.operations)
            apply(operation, 1);
    }

    /// Tries to replace each one-way block by a two-way block or a grenade, which may replace other blocks as well.
    void shareClosures(Source& source)
    {
        for (std::size_t index = 0; index < source.operations.size(); ++index) {
            const Operation narrow = source.operations[index];
            for (const Operation& wide :
                 {Operation{Kind::Block, narrow.cave, narrow.other}, Operation{Kind::Grenade, narrow.other}}) {
                if (narrow.kind == Kind::OneWayBlock && replaceBlocks(wide)) {
                    source.operations.push_back(wide);
                    return;
                }
            }
        }
    }

    bool replaceBlocks(const Operation& wide)
    {
        const auto covered = [&](const Operation& block) {
            if (block.kind != Kind::OneWayBlock)
                return false;
            return wide.kind == Kind::Grenade
                       ? block.other == wide.cave
                       : std::minmax(block.cave, block.other) == std::minmax(wide.cave, wide.other);
        };
        const auto swapIn = [&](int sign) {
            apply(wide, sign);
            for (const Source& source : m_sources) {
                for (const Operation& block : source.operations) {
                    if (covered(block))
                        apply(block, -sign);
                }
            }
        };
        const double before = profit();
        swapIn(1);
        if (!beats(before)) {
            swapIn(-1);
            return false;
        }
        for (Source& source : m_sources)
            std::erase_if(source.operations, covered);
        return true;
    }

    const FlowForecast& m_flowForecast;
    const DirectedEdges& m_edges;
    const std::vector<float>& m_worth;
    CostModel m_costs;
    Budget m_budget;
    const std::function<bool()>& m_overdue;
    std::int64_t m_trials = 0; ///< the edges closed or opened so far
    std::vector<int> m_closed;
    std::vector<int> m_open;
    std::vector<double> m_openWorth;
    std::vector<Source> m_sources;
    Budget m_spent;
    double m_gain = 0;
    double m_surcharge = 0;
    bool m_shortOfCalls = false;
    bool m_shortOfEnergy = false;
};

} // namespace

ClosurePlan chooseClosures(const FlowForecast& flowForecast, const std::vector<float>& worth, const CostModel& costs,
                           Budget budget, const std::function<bool()>& overdue)
{
    ClosureSearch search(flowForecast, worth, costs, budget, overdue);
    search.improve(0);
    ClosurePlan best = search.result();
    // If the budget ran out, the first caves may have spent it on small gains. A surcharge saves it for large ones.
    bool binds = search.shortOfCalls() || search.shortOfEnergy();
    bool callsBind = search.shortOfCalls();
    float callShortage = 0;
    for (float surcharge = tuning.closures.firstSurcharge * flowForecast.rivals.topInflow();
         binds && !search.outOfTime(); surcharge *= tuning.closures.surchargeGrowth) {
        search.clear();
        search.improve(surcharge);
        callShortage = callsBind ? surcharge : callShortage;
        callsBind = search.shortOfCalls();
        binds = callsBind || search.shortOfEnergy();
        search.improve(0);
        if (ClosurePlan closing = search.result(); closing.profit > best.profit)
            best = std::move(closing);
    }
    best.callShortage = callShortage;
    return best;
}

std::vector<Intent::ClosureGain> valueClosures(const FlowForecast& flowForecast, const std::vector<float>& worth)
{
    using enum Operation::Kind;
    const DirectedEdges& edges = flowForecast.edges;
    // The caves in which a coor has a value now or after this move, the most valuable first.
    std::vector<std::pair<float, int>> caves;
    for (int cave = 0; cave < edges.caves(); ++cave) {
        float best = worth[cave];
        for (const int edge : edges.from(cave))
            best = std::max(best, worth[edges.target(edge)]);
        if (best > 0)
            caves.emplace_back(-best, cave);
    }
    std::ranges::sort(caves);

    const std::function<bool()> never = [] { return false; };
    ClosureSearch search(flowForecast, worth, {}, {}, never);
    std::vector<Intent::ClosureGain> gains;
    int tried = 0;
    const auto value = [&](const Operation& operation) {
        if (++tried > tuning.closures.mostValued)
            return;
        if (const double gain = search.gainOf(operation); std::abs(gain) >= 0.05)
            gains.push_back({operation, gain});
    };
    for (const int index : caves | std::views::values) {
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
