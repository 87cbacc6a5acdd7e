#include "games/roundup/pilot/turn/turn_planner.h"

#include "games/roundup/model/flow.h"

#include <QObject>

namespace beetledeck::roundup {

void TurnPlanner::observe(const State& state)
{
    if (m_progress.turn == state.turn())
        return;
    const bool isInSequence = m_progress.turn == state.turn() - 1;
    m_rivals.observe(state.coors().values(), isInSequence ? state.lastMove() : std::nullopt, state.lastCatch());
    m_progress = {state.turn()};
    m_flow.reset();
}

void TurnPlanner::beginTurn(const Turn& turn)
{
    if (std::exchange(m_progress.hasBegun, true))
        return;
    m_hubs.beginTurn(turn.state);
    const int committed = m_hubs.besieged() ? turn.state.prices()->of(Operation::Kind::Grenade) : 0;
    m_estimator.beginTurn(turn, m_rivals.topInflow(), m_hubs.energyKept(), committed);
}

const std::vector<Site>& TurnPlanner::sites(const Turn& turn)
{
    if (!m_progress.closuresWhenRanked)
        rankSites(turn);
    return m_sites;
}

Site TurnPlanner::site(Cave cave, const Turn& turn, int turns)
{
    Site planned = planStay(cave, forecast(turn), m_estimator.costs(), spareEnergy(turn.state), turn, turns);
    if (cave == turn.state.cage())
        m_progress.stayInPlace = planned;
    return planned;
}

std::optional<Cave> TurnPlanner::bestMove(const Turn& turn)
{
    const State& state = turn.state;
    if ((turn.mayStay() && m_hubs.includes(state.cage())) ||
        spareEnergy(state) < state.prices()->of(Operation::Kind::Cage))
        return std::nullopt;
    if (m_progress.closuresWhenRanked != forecast(turn).closures.size())
        rankSites(turn);
    std::erase_if(m_sites, [&](const Site& each) { return state.refusedThisTurn(each.cave); });
    auto open = m_sites | std::views::filter([&](const Site& each) { return turn.isOpen(each.cave); });
    if (open.empty())
        return std::nullopt;
    const float staying = turn.mayStay() ? site(*state.cage(), turn).value : 0;
    // If there is no second try, a cave's value is weighted by the chance that it is free.
    const auto worthOfOneTry = [&](const Site& each) { return (1 - chanceTaken(each.cave)) * (each.value - staying); };
    const Site& best = turn.lastBatch ? *std::ranges::max_element(open, {}, worthOfOneTry) : open.front();
    if (turn.mayStay() && best.value <= staying - tuning.moves.eagerness * m_rivals.topInflow())
        return std::nullopt;
    return best.cave;
}

float TurnPlanner::chanceTaken(Cave cave) const
{
    // About half of the rivals have yet to move.
    const int index = DirectedEdges::indexOf(cave);
    return (m_rivals.cageChance(index) + m_rivals.cageRisk(index)) / 2;
}

Order TurnPlanner::moveTo(Cave cave, const Turn& turn)
{
    const State& state = turn.state;
    const Command command = toCommand({Operation::Kind::Cage, cave});
    if (m_hubs.includes(cave))
        return {command, QObject::tr("a hub, with %1 coors at its doors").arg(inflow(cave))};
    std::vector<Operation> planned = site(cave, turn).closures;
    planned.insert(planned.end(), state.operations().begin(), state.operations().end());
    const double withPlan = expectedIn(cave, *state.graph(), state.coors(), planned);
    // The first figure is the one that the map gives for the cave.
    const double atOnce = expectedIn(cave, *state.graph(), state.coors(), state.operations());
    QString reason = QObject::tr("%L1 coors expected at once").arg(atOnce, 0, 'f', 1);
    if (m_rivals.trapChance(DirectedEdges::indexOf(cave)) > 0.5F)
        reason = QObject::tr("%1 coors are trapped there").arg(state.coors()[cave]);
    else if (const double more = withPlan - atOnce; more >= 0.1)
        reason = QObject::tr("%1, and %L2 more with closures").arg(reason).arg(more, 0, 'f', 1);
    return {command, reason};
}

Orders TurnPlanner::closures(const Turn& turn)
{
    const State& state = turn.state;
    if (!state.cage() || isFinished(state) || turn.calls <= 0)
        return {};
    if (state.funnel() == state.cage() && !std::exchange(m_progress.isFunnelPlanned, true)) {
        if (Orders orders = planFunnel(turn); !orders.empty())
            return orders;
    }
    return planClosures(turn);
}

Intent TurnPlanner::intent(const State& state, double correction) const
{
    if (!m_progress.turn)
        return {};
    Intent intent{.turn = *m_progress.turn};
    intent.cageChance = intent.cageRisk = intent.trapChance = intent.loss = intent.worth =
        PerCave<double>(m_edges.caves());
    for (const Cave cave : state.graph()->caves()) {
        const int index = DirectedEdges::indexOf(cave);
        intent.cageChance[cave] = m_rivals.cageChance(index);
        intent.cageRisk[cave] = m_rivals.cageRisk(index);
        intent.trapChance[cave] = m_rivals.trapChance(index);
        intent.loss[cave] = m_rivals.loss(index);
    }
    for (const Site& each : m_sites)
        intent.sites.push_back({each.cave, each.coors * correction, each.turns});
    if (const auto& stay = m_progress.stayInPlace; stay && stay->cave == state.cage()) {
        for (const auto& [cave, worth] : stay->worth)
            intent.worth[DirectedEdges::caveAt(cave)] = worth;
    }
    return intent;
}

void TurnPlanner::archive(StateArchive& archive)
{
    archive.field("rivals", m_rivals).field("hubs", m_hubs).field("economy", m_estimator);
}

FlowForecast& TurnPlanner::forecast(const Turn& turn)
{
    std::vector<Operation> closures = turn.state.operations();
    std::erase_if(closures, [](const Operation& done) { return done.kind == Operation::Kind::Cage; });
    const int horizon = turn.withinGame(turn.settings.integer("horizon"));
    if (!m_flow || closures != m_flow->closures || m_flow->horizon != horizon)
        m_flow.emplace(m_edges, m_rivals, turn.state.coors().values(), std::move(closures), horizon);
    return *m_flow;
}

/// The energy that is free to spend. A funnel without its cage reserves a cage's price, and a siege what it needs.
int TurnPlanner::spareEnergy(const State& state) const
{
    const bool displaced = state.funnel() && state.cage() != state.funnel();
    const int kept = displaced ? state.prices()->of(Operation::Kind::Cage) : m_hubs.energyKept();
    return std::max(state.energy() - kept, 0);
}

void TurnPlanner::rankSites(const Turn& turn)
{
    const FlowForecast& flow = forecast(turn);
    m_sites.clear();
    for (const int index : flow.shortlist(turn.settings.integer("candidates"))) {
        if (const Cave cave = DirectedEdges::caveAt(index);
            cave != turn.state.cage() && (m_sites.empty() || !turn.overdue()))
            m_sites.push_back(site(cave, turn));
    }
    std::ranges::stable_sort(m_sites, std::greater(), &Site::value);
    // The best cave is often taken, so the second best stands for the move that we can expect to get.
    if (!m_progress.closuresWhenRanked && flow.closures.empty() && !m_sites.empty())
        m_estimator.noteBestMove(m_sites[m_sites.size() > 1 ? 1 : 0].value);
    m_progress.closuresWhenRanked = flow.closures.size();
}

Orders TurnPlanner::planFunnel(const Turn& turn)
{
    const State& state = turn.state;
    if (const int cage = DirectedEdges::indexOf(*state.cage()); !m_funnelPlanner || m_funnelPlanner->cage() != cage)
        m_funnelPlanner.emplace(m_edges, cage);
    Orders orders;
    for (const auto& [operation, heap] :
         m_funnelPlanner->plan(forecast(turn), m_estimator.costs(), {state.energy(), turn.calls}))
        orders.push_back({toCommand(operation), QObject::tr("driving a heap of %1 toward the cage").arg(qRound(heap))});
    return orders;
}

Orders TurnPlanner::planClosures(const Turn& turn)
{
    const State& state = turn.state;
    const int cage = DirectedEdges::indexOf(*state.cage());
    std::vector<float> worth(m_edges.caves());
    for (const auto& [cave, each] : site(*state.cage(), turn).worth)
        worth[cave] = each;

    // Ranking points compare scores, so a coor kept from a lone rival is as good as one caught. In a crowd each rival
    // matters less, and the coor mostly goes to another. With less than one, the cages are probably imagined.
    const auto rivalry = static_cast<float>(state.funnel() ? 0 : turn.settings.real("rivalry"));
    const float rivals = m_rivals.count();
    const float denial =
        rivalry * std::min({rivals, tuning.moves.loneRivalCount / std::max(rivals * rivals, 1.0F), 1.0F});
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        const float risk = state.refusedThisTurn(DirectedEdges::caveAt(cave)) ? 1 : m_rivals.cageRisk(cave);
        worth[cave] -= cave == cage ? 0 : denial * risk;
    }

    // With our cage there, nobody else can take the coors of that cave.
    FlowForecast& flow = forecast(turn);
    flow.cells[cage][0].unblocked = 1;
    for (const int edge : m_edges.from(cage))
        flow.cells[m_edges.target(edge)][0].unblocked = 1 - m_rivals.loss(m_edges.target(edge), cage);
    const std::vector<Purchase> purchases =
        chooseClosures(flow, worth, m_estimator.costs(), {spareEnergy(state), turn.calls}, turn.overdue);
    m_progress.finishedOperations = state.operations();
    Orders orders;
    for (const auto& [operation, gain] : purchases) {
        m_progress.finishedOperations->push_back(operation);
        orders.push_back({toCommand(operation), QObject::tr("%L1 more coors expected").arg(gain, 0, 'f', 1)});
    }
    return orders;
}

} // namespace beetledeck::roundup
