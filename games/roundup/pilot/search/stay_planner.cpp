#include "games/roundup/pilot/search/stay_planner.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {

float StayPlanner::plan(const FlowForecast& flowForecast, const Request& request)
{
    m_flowForecast = &flowForecast;
    m_request = request;
    m_closingKind = request.costs.closingKind();
    m_closingCost = request.costs.cost(m_closingKind);
    m_grainCost = request.costs.cost(Operation::Kind::Grain);
    m_region.gather(flowForecast, request.cave, request.reach);
    const int places = m_region.size();
    m_cells.assign(flowForecast.horizon * (places + 1), {});
    m_shares.resize(flowForecast.horizon * exitCount());
    m_leavingWorth.resize(places);

    for (int turn = 0; turn < flowForecast.horizon; ++turn) {
        m_steps[turn] = {.staying = tuning.stay.hopedStaying};
        Cell* cells = cellsOf(turn);
        for (int place = 0; place < places; ++place) {
            const int cave = m_region.cave(place);
            const float coors = flowForecast.coors[cave][turn];
            cells[place].coors = coors;
            cells[place].unblocked =
                turn == 0 ? flowForecast.unblocked[cave] : 1 - flowForecast.rivals.laterLoss(coors);
            cells[place].spared =
                1 - (turn == 0 ? flowForecast.rivals.cageRisk(cave) : flowForecast.rivals.laterCageRisk(coors, coors));
        }
        if (turn > 0)
            cells[0].coors = 0;
    }
    // Our cage will be in this cave, so no rival's cage can be.
    cellsOf(0)[0].unblocked = 1;
    for (int place = 1; place < m_region.within(1); ++place)
        cellsOf(0)[place].unblocked = 1 - flowForecast.rivals.loss(m_region.cave(place), request.cave);

    float value = 0;
    for (int round = 0; round < tuning.stay.rounds; ++round) {
        steerBackward();
        flowForward();
        value = chooseStayLength();
    }
    return value;
}

StayOutlook StayPlanner::outlook(int turns) const
{
    const int horizon = m_flowForecast->horizon;
    float length = 1;
    for (int turn = horizon - 1; turn > 0; --turn)
        length = 1 + m_steps[turn].staying * length;
    StayOutlook outlook{.turns = turns > 0 ? turns : qRound(length), .closures = firstClosures()};
    float cost = 0;
    for (int turn = 0; turn < outlook.turns; ++turn) {
        // Beyond the horizon the last two turns repeat, since heaps often arrive in every second turn.
        const Step& step = m_steps[turn < horizon ? turn : std::max(horizon - 2 + (turn - horizon) % 2, 0)];
        outlook.coors += step.caught;
        outlook.lastCatch = step.caught;
        cost += step.cost;
    }
    outlook.firstCatch = m_steps[0].caught;
    outlook.energy = cost / m_closingCost * static_cast<float>(m_request.costs.prices.of(m_closingKind));
    return outlook;
}

std::vector<float> StayPlanner::worth() const
{
    std::vector<float> all(m_flowForecast->edges.caves());
    for (int place = 0; place < m_region.size(); ++place)
        all[m_region.cave(place)] = cellsOf(0)[place].worth;
    return all;
}

std::vector<Operation> StayPlanner::firstClosures() const
{
    std::vector<Operation> operations;
    const auto hasCalls = [&] { return std::ssize(operations) < m_request.callsLater; };
    for (int place = 0; place < m_region.size() && hasCalls(); ++place) {
        const Cell& cell = cellsOf(0)[place];
        const int first = m_region.firstExit(place);
        const int exits = m_region.firstExit(place + 1) - first;
        if (!cell.steered || exits == 0)
            continue;
        if (cell.held > 0.5F && m_grainCost <= m_closingCost * static_cast<float>(exits)) {
            operations.push_back({Operation::Kind::Grain, DirectedEdges::caveAt(m_region.cave(place))});
            continue;
        }
        for (int exit = first; exit < first + exits && hasCalls(); ++exit) {
            const int edge = m_region.exit(exit).edge;
            const Operation operation = m_flowForecast->edges.closing(edge, m_closingKind);
            if (m_shares[exit] * static_cast<float>(exits) < 0.5F && m_flowForecast->closed[edge] == 0 &&
                std::ranges::count(operations, operation) == 0)
                operations.push_back(operation);
        }
    }
    return operations;
}

void StayPlanner::flowForward()
{
    const RivalModel& rivals = m_flowForecast->rivals;
    const int horizon = m_flowForecast->horizon;
    for (int turn = 0; turn < horizon; ++turn) {
        Cell* cells = cellsOf(turn);
        const float* shares = m_shares.data() + turn * exitCount();
        m_coming.assign(m_region.size() + 1, 0);
        m_seen.assign(m_region.size() + 1, 0);
        for (int place = 0; place < m_region.within(horizon - turn); ++place) {
            Cell& cell = cells[place];
            if (cell.coors == 0)
                continue;
            if (turn > 0)
                cell.unblocked = 1 - rivals.laterLoss(cell.coors);
            const int first = m_region.firstExit(place);
            const int end = m_region.firstExit(place + 1);
            const float even = cell.coors / static_cast<float>(std::max(end - first, 1));
            for (int exit = first; exit < end; ++exit) {
                const int target = m_region.exit(exit).target;
                m_seen[target] += even;
                m_coming[target] += cell.unblocked * (cell.steered ? cell.coors * shares[exit] : even);
            }
            m_coming[place] += cell.coors * cell.held;
        }

        m_steps[turn].caught = m_coming[0] + m_region.inflow(0, turn) + rivals.arrivals();
        if (turn + 1 == horizon)
            break;
        Cell* next = cellsOf(turn + 1);
        for (int place = 1; place < m_region.within(horizon - turn - 1); ++place) {
            const float outside = m_region.inflow(place, turn);
            // Rivals cannot see our closures: they go by the inflow that the coors alone would give.
            if (turn > 0)
                cells[place].spared = 1 - rivals.laterCageRisk(m_seen[place] + outside, cells[place].coors);
            next[place].coors = (m_coming[place] + outside + rivals.arrivals()) * cells[place].spared;
        }
    }
}

float StayPlanner::chooseStayLength()
{
    // In each turn we either stay or take the best move, whose value is assumed to be uniform around zero.
    const float spread = tuning.stay.spreadOfMoves * m_flowForecast->rivals.topInflow();
    const int horizon = m_flowForecast->horizon;
    const auto net = [&](int turn) {
        const Step& step = m_steps[turn];
        return step.caught - step.cost - m_request.costs.turnValue;
    };
    // A cave that still pays at the horizon will do so a while longer.
    float ahead = 0;
    if (!m_request.endsGame && horizon > 2)
        ahead = std::max(net(horizon - 1) + net(horizon - 2), 0.0F);
    for (int turn = horizon - 1; turn > 0; --turn) {
        const float staying = net(turn) + ahead;
        const float chance = m_request.permanent ? 1 : std::clamp((staying + spread) / (2 * spread), 0.0F, 1.0F);
        m_steps[turn].staying = chance;
        ahead = chance == 1 ? staying : chance * chance * spread;
    }
    return net(0) + tuning.stay.trustInLaterProfit * ahead;
}

void StayPlanner::steerBackward()
{
    const int horizon = m_flowForecast->horizon;
    std::ranges::fill(m_leavingWorth, 0);
    for (int turn = horizon - 1; turn >= 0; --turn) {
        Cell* cells = cellsOf(turn);
        const float staying = turn + 1 == horizon ? 0 : m_steps[turn + 1].staying * tuning.stay.trustInNextTurn;
        for (int place = 0; place < m_region.within(horizon - turn - 1); ++place)
            cells[place].worth = staying * cells[place].spared * m_leavingWorth[place];
        cells[0].worth = 1;

        Spending spending = steerTurn(turn, 0);
        // This turn's budget is a hard limit, so the surcharge is raised until the closures that still pay fit in it.
        float surcharge = tuning.stay.firstSurcharge * m_flowForecast->rivals.topInflow();
        for (; turn == 0 && !m_request.now.covers(spending.used); surcharge *= tuning.stay.surchargeGrowth)
            spending = steerTurn(turn, surcharge);
        m_steps[turn].cost = spending.cost;
    }
}

StayPlanner::Spending StayPlanner::steerTurn(int turn, float surcharge)
{
    Spending spending;
    for (int place = 0; place < m_region.within(m_flowForecast->horizon - turn); ++place)
        m_leavingWorth[place] = steer(turn, place, surcharge, spending);
    return spending;
}

/// Chooses how many of a cave's worst exits to close, or whether to hold its coors. Returns the value of one coor
/// there.
///
/// In a later turn we will see the number of coors before we choose. So each option is weighted by the chance that
/// there will be enough coors to pay for it.
float StayPlanner::steer(int turn, int place, float surcharge, Spending& spending)
{
    Cell* cells = cellsOf(turn);
    Cell& cell = cells[place];
    const int first = m_region.firstExit(place);
    const int end = m_region.firstExit(place + 1);
    const bool narrowed =
        turn == 0 ? m_flowForecast->open[m_region.cave(place)] < end - first || end == first : end == first;
    const float scatter = turn == 0 ? 0 : tuning.stay.scatterOfHeaps * std::sqrt(cell.coors);
    const float most = cell.coors + scatter;
    cell.steered = false;
    cell.held = 0;

    if (!narrowed) {
        float total = 0;
        float best = cell.worth;
        for (int exit = first; exit < end; ++exit) {
            const float worth = cells[m_region.exit(exit).target].worth;
            total += worth;
            best = std::max(best, worth);
        }
        const float even = cell.unblocked * total / static_cast<float>(end - first);
        if (most * (best - even) <= std::min(m_closingCost, m_grainCost) + surcharge ||
            (end - first > tuning.stay.mostExitsAfterDeadline && m_request.overdue()))
            return even;
    }

    float* shares = m_shares.data() + turn * exitCount();
    m_ranked.clear();
    for (int exit = first; exit < end; ++exit) {
        shares[exit] = 0;
        if (!narrowed || m_flowForecast->closed[m_region.exit(exit).edge] == 0)
            m_ranked.emplace_back(cells[m_region.exit(exit).target].worth, exit);
    }
    std::ranges::sort(m_ranked);

    // Option k closes the k worst exits; the last one closes them all.
    const int exits = static_cast<int>(m_ranked.size());
    m_optionWorth.resize(exits + 1);
    m_optionWorth[exits] = cell.worth;
    float total = 0;
    for (int option = exits - 1; option >= 0; --option) {
        total += m_ranked[option].first;
        m_optionWorth[option] = cell.unblocked * total / static_cast<float>(exits - option);
    }
    const Prices& prices = m_request.costs.prices;
    const Budget limit = turn == 0 ? m_request.now : Budget{std::numeric_limits<int>::max(), m_request.callsLater};
    const bool byGrain = exits > 0 && (m_grainCost <= m_closingCost * static_cast<float>(exits) || exits > limit.calls);
    const auto spendingOn = [&](int option) {
        if (option == exits && byGrain)
            return Spending{m_grainCost, {prices.of(Operation::Kind::Grain), 1}};
        const int bought = std::min(option, limit.calls + 1);
        return Spending{m_closingCost * static_cast<float>(option), {prices.of(m_closingKind) * bought, bought}};
    };

    // Walk up the options in the order in which a growing heap makes them best.
    m_optionShare.assign(exits + 1, 0);
    m_optionShare[0] = 1;
    int chosen = 0;
    for (;;) {
        const Spending paid = spendingOn(chosen);
        int next = -1;
        float threshold = most;
        for (int option = 1; option <= exits; ++option) {
            const float gain = m_optionWorth[option] - m_optionWorth[chosen];
            const Spending bill = spendingOn(option);
            const float extra =
                bill.cost - paid.cost + surcharge * static_cast<float>(bill.used.calls - paid.used.calls);
            if (gain > 1e-6F && extra < threshold * gain && limit.covers(bill.used)) {
                threshold = extra / gain;
                next = option;
            }
        }
        if (next < 0)
            break;
        const float chance = turn == 0 ? 1 : std::min((most - threshold) / (2 * scatter), 1.0F);
        const float share = chance == 1 ? 1 : chance * (most + threshold) / (2 * cell.coors);
        m_optionShare[next] = std::min(share, m_optionShare[chosen]);
        m_optionShare[chosen] -= m_optionShare[next];
        spending.cost += chance * (spendingOn(next).cost - paid.cost);
        chosen = next;
    }
    if (turn == 0 && m_request.now.covers(spending.used)) {
        spending.used.energy += spendingOn(chosen).used.energy;
        spending.used.calls += spendingOn(chosen).used.calls;
    }

    cell.steered = chosen > 0 || narrowed;
    cell.held = m_optionShare[exits];
    float worth = cell.held * cell.worth;
    float share = 0;
    for (int option = 0; option < exits; ++option) {
        share += m_optionShare[option] / static_cast<float>(exits - option);
        shares[m_ranked[option].second] = share;
        worth += m_optionShare[option] * m_optionWorth[option];
    }
    return worth;
}

} // namespace beetledeck::roundup
