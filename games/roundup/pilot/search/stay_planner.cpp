#include "games/roundup/pilot/search/stay_planner.h"

#include <unordered_set>

namespace beetledeck::roundup {
namespace {

/// The caves nearest to a centre, in the order of their distance from it.
class Region {
public:
    Region(const DirectedEdges& edges, int centre, int reach) : m_caves{centre}
    {
        std::unordered_set<int> known{centre};
        int edgesLeft = tuning.stay.mostEdgesInRegion;
        for (std::size_t place = 0; place < m_caves.size(); ++place) {
            for (const int edge : edges.from(m_caves[place])) {
                if (const int next = edges.target(edge); std::ssize(m_caves) < reach + edges.degree(centre) &&
                                                         edges.degree(next) <= edgesLeft && known.insert(next).second) {
                    edgesLeft -= edges.degree(next);
                    m_caves.push_back(next);
                }
            }
            if (place + 1 == m_counts.back())
                m_counts.push_back(m_caves.size());
        }
    }

    std::span<const int> within(std::size_t steps) const
    {
        return std::span(m_caves).first(steps < m_counts.size() ? m_counts[steps] : m_caves.size());
    }

private:
    std::vector<int> m_caves;
    std::vector<std::size_t> m_counts{1}; ///< of the caves within 0, 1, 2... steps
};

/// Alternates two passes. Backward in time, the worth of a coor in each cave gives the closures that pay for the coors
/// that are expected there. Forward, the closures give the coors to expect.
class StayPlanner {
public:
    StayPlanner(int cage, FlowForecast& flow, const CostModel& costs, const Turn& turn)
        : m_cage(cage), m_flow(flow), m_costs(costs), m_closingKind(costs.closingKind()),
          m_laterCalls(turn.callsPerTurn), m_region(flow.edges, cage, turn.settings.integer("reach"))
    {
    }

    /// `now` is what the closures of this turn may use. The cage's price is not included in the result.
    Site plan(Budget now, int turns, bool isPermanent)
    {
        const std::span<const int> caves = m_region.within(m_flow.horizon);
        std::vector<FlowForecast::Cells> undisturbed;
        std::ranges::transform(caves, std::back_inserter(undisturbed), [&](int cave) { return m_flow.cells[cave]; });
        for (const int cave : m_region.within(1))
            m_flow.cells[cave][0].unblocked = 1 - m_flow.rivals.loss(cave, m_cage);
        for (int turn = 1; turn < m_flow.horizon; ++turn)
            m_flow.cells[m_cage][turn].coors = 0;

        Site site{DirectedEdges::caveAt(m_cage)};
        for (int round = 0; round < tuning.stay.rounds; ++round) {
            steerBackward(now);
            flowForward();
            site.value = chooseLength(isPermanent);
        }
        addUpSteps(site, turns);
        for (std::size_t place = 0; place < caves.size(); ++place) {
            site.worth.emplace_back(caves[place], m_flow.cells[caves[place]][0].worth);
            m_flow.cells[caves[place]] = undisturbed[place];
        }
        return site;
    }

private:
    /// One way to steer a cave's coors.
    struct Choice {
        float worth = 0; ///< of each coor
        Operation::Kind kind{};
        int calls = 0;
    };
    /// One turn of the stay.
    struct Step {
        std::vector<Operation> closures;
        float cost = 0; ///< of the closures, in coors
        float caught = 0;
        float staying = tuning.stay.hopedStaying; ///< the chance that the stay goes on into this turn
    };

    void steerBackward(Budget now)
    {
        std::vector<float> leavingWorth(m_region.within(m_flow.horizon).size());
        for (int turn = m_flow.horizon - 1; turn >= 0; --turn) {
            // Coors that are farther away could not reach the cage in time.
            const std::span<const int> caves = m_region.within(m_flow.horizon - turn);
            const float staying = m_steps[turn + 1].staying * tuning.stay.trustInNextTurn;
            for (std::size_t place = 0; place < caves.size(); ++place) {
                FlowForecast::Cell& cell = m_flow.cells[caves[place]][turn];
                cell.worth = caves[place] == m_cage ? 1 : staying * cell.spared * leavingWorth[place];
            }
            // The nearest caves have the first claim on the budget.
            Budget budget = turn == 0 ? now : Budget{std::numeric_limits<int>::max(), m_laterCalls};
            m_steps[turn] = {.staying = m_steps[turn].staying};
            for (std::size_t place = 0; place < caves.size(); ++place)
                leavingWorth[place] = steer(caves[place], turn, budget);
        }
    }

    /// Closes as many of the cave's worst exits as pays best. Returns the value of one coor that is there.
    float steer(int cave, int turn, Budget& budget)
    {
        using enum Operation::Kind;
        FlowForecast::Cell& cell = m_flow.cells[cave][turn];
        m_exits.clear();
        float openWorth = 0;
        float mostWorth = cell.worth;
        for (const int edge : m_flow.edges.from(cave)) {
            if (!m_flow.isOpen(edge, turn))
                continue;
            const float worth = m_flow.cells[m_flow.edges.target(edge)][turn].worth;
            m_exits.emplace_back(worth, edge);
            openWorth += worth;
            mostWorth = std::max(mostWorth, worth);
        }
        const int exits = cell.exits = static_cast<int>(m_exits.size());
        cell.leastWorth = 0;
        Choice best{exits == 0 ? cell.worth : cell.unblocked * openWorth / static_cast<float>(exits)};
        // Most caves hold too few coors to pay for any closure, and need no sorting.
        if (cell.coors * (mostWorth - best.worth) <= std::min(m_costs.cost(Grain), m_costs.cost(m_closingKind)))
            return best.worth;

        std::ranges::sort(m_exits);
        const bool holdsByGrain = m_costs.cost(Grain) <= m_costs.cost(m_closingKind, exits) || exits > budget.calls;
        const auto profit = [&](Choice each) { return cell.coors * each.worth - m_costs.cost(each.kind, each.calls); };
        for (int closed = 1; closed <= exits; ++closed) {
            openWorth -= m_exits[closed - 1].first;
            const int open = exits - closed;
            const float leastWorth = open == 0 ? std::numeric_limits<float>::infinity() : m_exits[closed].first;
            const float worth = open == 0 ? cell.worth : cell.unblocked * openWorth / static_cast<float>(open);
            const Choice choice =
                open == 0 && holdsByGrain ? Choice{worth, Grain, 1} : Choice{worth, m_closingKind, closed};
            // Exits of equal worth are closed together.
            if (profit(choice) > profit(best) && leastWorth > m_exits[closed - 1].first &&
                budget.covers(m_costs.bill(choice.kind, choice.calls))) {
                best = choice;
                cell.exits = open;
                cell.leastWorth = leastWorth;
            }
        }
        for (const auto& [worth, edge] : m_exits | std::views::take(best.calls)) {
            // One grenade may serve several caves.
            if (const Operation closure = m_flow.edges.closing(edge, best.kind);
                std::ranges::count(m_steps[turn].closures, closure) == 0) {
                m_steps[turn].closures.push_back(closure);
                m_steps[turn].cost += m_costs.cost(best.kind);
                budget -= m_costs.bill(best.kind, 1);
            }
        }
        return best.worth;
    }

    void flowForward()
    {
        for (int turn = 0; turn < m_flow.horizon; ++turn) {
            m_steps[turn].caught = m_flow.advance(m_cage, turn);
            m_flow.cells[m_cage][turn + 1].coors = 0;
            for (const int cave : m_region.within(m_flow.horizon - turn - 1).subspan(1))
                m_flow.advance(cave, turn);
        }
    }

    /// Returns the expected catch, less the cost of the closures and of the turns.
    float chooseLength(bool isPermanent)
    {
        const auto net = [&](const Step& step) { return step.caught - step.cost - m_costs.turnValue; };
        // In each turn we either stay or take the best move, whose value is assumed to be uniform around zero.
        const float spread = m_flow.rivals.topInflow();
        float ahead = 0;
        for (int turn = m_flow.horizon - 1; turn > 0; --turn) {
            const float staying = net(m_steps[turn]) + ahead;
            const float chance = isPermanent ? 1 : std::clamp((staying + spread) / (2 * spread), 0.0F, 1.0F);
            m_steps[turn].staying = chance;
            ahead = chance == 1 ? staying : chance * chance * spread;
        }
        return net(m_steps[0]) + ahead;
    }

    /// Fills in what that many turns should come to; with 0, the stay's expected length.
    void addUpSteps(Site& site, int turns) const
    {
        const int horizon = m_flow.horizon;
        float length = 1;
        for (int turn = horizon - 1; turn > 0; --turn)
            length = 1 + m_steps[turn].staying * length;
        site.turns = turns > 0 ? turns : qRound(length);
        site.firstCatch = m_steps[0].caught;
        site.closures = m_steps[0].closures;
        for (int turn = 0; turn < site.turns; ++turn) {
            // Beyond the horizon the last two turns repeat, since heaps often arrive in every second turn.
            const Step& step = m_steps[turn < horizon ? turn : std::max(horizon - 2 + (turn - horizon) % 2, 0)];
            site.coors += step.caught;
            site.lastCatch = step.caught;
            site.energy += energyFor(step.closures, m_costs.prices);
        }
    }

    int m_cage;
    FlowForecast& m_flow;
    const CostModel& m_costs;
    Operation::Kind m_closingKind;
    int m_laterCalls;
    Region m_region;
    std::array<Step, longestHorizon + 1> m_steps;
    std::vector<std::pair<float, int>> m_exits; ///< the open edges of one cave, by the worth of where they lead
};

} // namespace

Site planStay(Cave cave, FlowForecast& flow, const CostModel& costs, int energy, const Turn& turn, int turns)
{
    const int moves = turn.state.cage() == cave ? 0 : 1;
    const Budget move = costs.bill(Operation::Kind::Cage, moves);
    const Budget now{std::max<std::int64_t>(energy - move.energy, 0), std::max(turn.calls - move.calls, 0)};
    Site site = StayPlanner(DirectedEdges::indexOf(cave), flow, costs, turn)
                    .plan(now, turns, turns > 0 || turn.state.funnel() == cave);
    site.value -= costs.cost(Operation::Kind::Cage, moves);
    site.energy += move.energy;
    return site;
}

} // namespace beetledeck::roundup
