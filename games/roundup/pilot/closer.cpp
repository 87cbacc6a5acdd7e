#include "games/roundup/pilot/closer.h"

#include <algorithm>

namespace beetledeck::roundup {
namespace {

/// A set of closures under change, with its exact worth.
class Basket {
public:
    using Kind = Operation::Kind;

    Basket(const FlowForecast& flowForecast, const std::vector<float>& worth, const Tariff& tariff, Budget budget,
           const std::function<bool()>& overdue)
        : m_flowForecast(flowForecast), m_ways(flowForecast.ways), m_worth(worth), m_tariff(tariff), m_budget(budget),
          m_overdue(overdue), m_closed(flowForecast.closed), m_open(flowForecast.open), m_openWorth(m_ways.caves())
    {
        std::vector<std::pair<double, int>> ranked;
        for (int cave = 0; cave < m_ways.caves(); ++cave) {
            float best = worth[cave];
            for (const int way : m_ways.from(cave)) {
                if (m_closed[way] == 0) {
                    m_openWorth[cave] += worth[m_ways.target(way)];
                    best = std::max(best, worth[m_ways.target(way)]);
                }
            }
            if (const double room = flowForecast.coors[cave][0] * best - worthOf(cave);
                room > cheapest() / tuning.closing.cavesSharingClosure)
                ranked.emplace_back(-room, cave);
        }
        std::ranges::sort(ranked);
        for (const auto& [room, cave] :
             ranked | std::views::take(tuning.closing.cavesForCall * budget.calls + tuning.closing.spareCaves))
            m_sources.push_back({cave});
    }

    /// Lets each cave in turn choose its closures afresh, with `surcharge` on every call.
    void improve(double surcharge)
    {
        m_surcharge = surcharge;
        m_shortOfCalls = m_shortOfEnergy = false;
        for (int sweep = 0; sweep < tuning.closing.sweeps; ++sweep) {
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

    bool outOfTime() const { return m_trials > tuning.closing.trialsAfterDeadline && m_overdue(); }
    bool shortOfCalls() const { return m_shortOfCalls; }
    bool shortOfEnergy() const { return m_shortOfEnergy; }

    Closing result()
    {
        Closing closing{.profit = static_cast<float>(profit())};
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

private:
    struct Source {
        int cave = 0;
        std::vector<Operation> operations;
    };

    double cheapest() const { return std::min(m_tariff.cost(m_tariff.closingKind()), m_tariff.cost(Kind::Grain)); }
    double profit() const
    {
        return m_gain - static_cast<double>(m_tariff.energyValue) * m_spent.energy -
               (m_tariff.callValue + m_surcharge) * m_spent.calls;
    }

    double worthOf(int cave) const
    {
        const double loose = m_open[cave] == 0 ? 0 : m_flowForecast.loose[cave];
        // In a dead end, those that rivals keep back can only stay. Holding them ourselves gains nothing, and would
        // hide for good whether the rivals still do.
        const double staying = m_open[cave] == 0 || m_ways.degree(cave) == 1 ? 1 - loose : 0;
        const double each = loose * m_openWorth[cave] / std::max(m_open[cave], 1) + staying * m_worth[cave];
        return m_flowForecast.coors[cave][0] * each;
    }

    /// `sign` is 1 to buy the operation and -1 to take it back.
    void apply(const Operation& operation, int sign)
    {
        m_spent.energy += sign * m_tariff.prices.of(operation.kind);
        m_spent.calls += sign;
        m_ways.forEachClosed(operation, [&](int way) {
            ++m_trials;
            const bool wasOpen = m_closed[way] == 0;
            m_closed[way] += sign;
            if (!wasOpen && m_closed[way] != 0)
                return;
            const int cave = m_ways.source(way);
            m_gain -= worthOf(cave);
            m_open[cave] -= sign;
            m_openWorth[cave] -= static_cast<double>(sign) * m_worth[m_ways.target(way)];
            m_gain += worthOf(cave);
        });
    }

    void drop(Source& source)
    {
        for (const Operation& operation : std::exchange(source.operations, {}))
            apply(operation, -1);
    }

    /// True if the basket beats `best` and fits the budget.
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
        std::ranges::copy_if(m_ways.from(source.cave), std::back_inserter(exits),
                             [&](int way) { return m_closed[way] == 0; });
        std::ranges::sort(exits, {}, [&](int way) { return std::pair(m_worth[m_ways.target(way)], way); });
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
        extend({Kind::Grain, Ways::caveAt(source.cave)});
        restart();
        for (const Kind kind : {Kind::OneWayBlock, Kind::Block, Kind::Grenade}) {
            for (const int way : exits)
                extend(m_ways.closing(way, kind));
            restart();
        }
        for (const Operation& operation : source.operations)
            apply(operation, 1);
    }

    /// Tries a two-way block or a grenade in place of each one-way block, where it does other blocks' work too.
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
    const Ways& m_ways;
    const std::vector<float>& m_worth;
    Tariff m_tariff;
    Budget m_budget;
    const std::function<bool()>& m_overdue;
    std::int64_t m_trials = 0; ///< the ways closed or opened so far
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

Closing chooseClosures(const FlowForecast& flowForecast, const std::vector<float>& worth, const Tariff& tariff,
                       Budget budget, const std::function<bool()>& overdue)
{
    Basket basket(flowForecast, worth, tariff, budget, overdue);
    basket.improve(0);
    Closing best = basket.result();
    // When the budget binds, the first caves may have used it up on little. A surcharge leaves it to the best buys.
    bool binds = basket.shortOfCalls() || basket.shortOfEnergy();
    bool callsBind = basket.shortOfCalls();
    float callShortage = 0;
    for (float surcharge = tuning.closing.firstSurcharge * flowForecast.rivals.richness(); binds && !basket.outOfTime();
         surcharge *= tuning.closing.surchargeGrowth) {
        basket.clear();
        basket.improve(surcharge);
        callShortage = callsBind ? surcharge : callShortage;
        callsBind = basket.shortOfCalls();
        binds = callsBind || basket.shortOfEnergy();
        basket.improve(0);
        if (Closing closing = basket.result(); closing.profit > best.profit)
            best = std::move(closing);
    }
    best.callShortage = callShortage;
    return best;
}

} // namespace beetledeck::roundup
