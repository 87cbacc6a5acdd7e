#include "games/roundup/pilot/turn/turn_planner.h"

#include "games/common/state_archive.h"
#include "games/roundup/model/flow.h"
#include "games/roundup/pilot/search/closure_search.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::roundup {
namespace {

int energySpent(std::span<const Operation> operations, const Prices& prices)
{
    int spent = 0;
    for (const Operation& operation : operations)
        spent += prices.of(operation.kind);
    return spent;
}

std::vector<Operation> closuresIn(const State& state)
{
    std::vector<Operation> closures = state.operations();
    std::erase_if(closures, [](const Operation& done) { return done.kind == Operation::Kind::Cage; });
    return closures;
}

int horizonOf(const PlanContext& context)
{
    return std::clamp(context.turnsLeft.value_or(longestHorizon), 1, context.settings.integer("horizon"));
}

} // namespace

void TurnPlanner::observe(const State& state)
{
    if (m_observedTurn == state.turn())
        return;
    const bool isInSequence = m_observedTurn == state.turn() - 1;
    m_rivals.observe(state.coors().values(), isInSequence ? state.lastMove() : std::nullopt, state.lastCatch());
    m_observedTurn = state.turn();
    m_worth.clear();
}

void TurnPlanner::beginTurn(const Turn& turn)
{
    const auto& [state, context] = turn;
    if (m_plannedTurn == state.turn())
        return;
    const Prices& prices = *state.prices();
    const int energy = state.energy() + energySpent(state.operations(), prices);
    std::optional<int> income;
    if (const auto& last = state.lastMove(); last && m_plannedTurn == state.turn() - 1)
        income = std::max(energy - m_energyAtStart + energySpent(last->operations, prices), 0);
    const int besieging = m_hubs.besieged() ? prices.of(Operation::Kind::Grenade) : 0;
    m_hubs.beginTurn(state, income, m_costEstimator.costs());
    if (const auto hub = m_hubs.target(); hub && context.plans.mayStart(static_cast<int>(PlanKind::Siege), hub->value))
        m_hubs.pressSiege(state, energy);
    else
        m_hubs.pauseSiege();
    if (income)
        income = std::max(*income - besieging, 0);
    m_costEstimator.beginTurn({prices, energy - m_hubs.energyKept(), income, m_rivals.topInflow(), context.turnsLeft,
                               static_cast<float>(context.settings.real("reserve"))});
    m_plannedTurn = state.turn();
    m_energyAtStart = energy;
    m_callsAtStart = context.calls;
    m_triesAtHubs = 0;
    m_hasNotedBestMove = false;
    m_flowForecast.reset();
    m_finishedOperations.reset();
}

const std::vector<Site>& TurnPlanner::sites(const Turn& turn)
{
    if (m_rankedTurn != turn.state.turn())
        rankSites(turn);
    return m_sites;
}

Site TurnPlanner::site(Cave cave, const Turn& turn)
{
    forecast(turn);
    return plan(requestFor(cave, turn), turn.state);
}

Site TurnPlanner::siteFor(int turns, Cave cave, const Turn& turn)
{
    forecast(turn);
    StayPlanner::Request request = requestFor(cave, turn);
    request.permanent = true;
    return plan(request, turn.state, turns);
}

std::optional<Cave> TurnPlanner::bestMove(const Turn& turn)
{
    const State& state = turn.state;
    const bool mayStay = state.cage() && !turn.isRejected(*state.cage());
    if ((mayStay && m_hubs.includes(state.cage())) || spareEnergy(state) < state.prices()->of(Operation::Kind::Cage))
        return std::nullopt;
    forecast(turn);
    if (!m_sitesFitForecast)
        rankSites(turn);
    noteBestMove();
    // A refusal shows a rival's cage and costs a call, so the next best sites may no longer be what they were.
    if (std::erase_if(m_sites, [&](const Site& each) { return state.refusedThisTurn(each.cave); }) > 0) {
        for (Site& each : m_sites | std::views::take(tuning.moves.sitesReplanned))
            each = site(each.cave, turn);
        std::ranges::stable_sort(m_sites, std::greater(), &Site::value);
    }
    auto open = m_sites | std::views::filter([&](const Site& each) { return turn.isOpen(each.cave); });
    if (open.empty())
        return std::nullopt;
    const float staying = mayStay ? site(*state.cage(), turn).value : 0;
    // If there is no second try, a cave's value is weighted by the chance that it is free.
    const auto worthOfOneTry = [&](const Site& each) { return (1 - chanceTaken(each.cave)) * (each.value - staying); };
    const Site& best = turn.context.lastBatch ? *std::ranges::max_element(open, {}, worthOfOneTry) : open.front();
    if (mayStay && best.value <= staying - tuning.moves.eagerness * m_rivals.topInflow())
        return std::nullopt;
    return best.cave;
}

std::optional<Cave> TurnPlanner::betterHub(const Turn& turn, bool seemsFree) const
{
    if (!turn.state.affords(Operation::Kind::Cage))
        return std::nullopt;
    return m_hubs.betterHub(turn.state, m_costEstimator.costs().cost(Operation::Kind::Cage), [&](Cave hub) {
        const bool seemsTaken =
            turn.state.rivalCageKnown(hub) || m_rivals.cageChance(DirectedEdges::indexOf(hub)) > 0.5F;
        return turn.isOpen(hub) && !(seemsFree && seemsTaken);
    });
}

float TurnPlanner::chanceTaken(Cave cave) const
{
    // About half of the rivals have yet to move.
    const int index = DirectedEdges::indexOf(cave);
    return (m_rivals.cageChance(index) + m_rivals.cageRisk(index)) / 2;
}

bool TurnPlanner::takeTryAtHub(const Turn& turn)
{
    if (m_triesAtHubs * tuning.hubs.callsForTry >= m_callsAtStart)
        return false;
    m_triesAtHubs += turn.context.lastBatch ? 0 : 1;
    return true;
}

Order TurnPlanner::moveTo(Cave cave, const Turn& turn)
{
    const State& state = turn.state;
    const Command command = toCommand({Operation::Kind::Cage, cave});
    const int index = DirectedEdges::indexOf(cave);
    if (m_hubs.includes(cave))
        return {command, QObject::tr("a hub, with %1 coors at its doors").arg(inflow(cave))};
    std::vector<Operation> planned = site(cave, turn).outlook.closures;
    planned.insert(planned.end(), m_closuresInForecast.begin(), m_closuresInForecast.end());
    const double withPlan = expectedIn(cave, *state.graph(), state.coors(), planned);
    // The first figure is the one that the map gives for the cave.
    const double atOnce = expectedIn(cave, *state.graph(), state.coors(), m_closuresInForecast);
    QString reason = QObject::tr("%L1 coors expected at once").arg(atOnce, 0, 'f', 1);
    if (m_rivals.trapChance(index) > 0.5F)
        reason = QObject::tr("%1 coors are trapped there").arg(state.coors()[cave]);
    else if (const double more = withPlan - atOnce; more >= 0.1)
        reason = QObject::tr("%1, and %L2 more with closures").arg(reason).arg(more, 0, 'f', 1);
    return {command, reason};
}

Orders TurnPlanner::closures(const Turn& turn)
{
    const State& state = turn.state;
    if (!state.cage() || isFinished(state) || turn.context.calls <= 0)
        return {};
    forecast(turn);
    if (state.funnel() == state.cage() && std::exchange(m_funnelPlannedTurn, state.turn()) != state.turn()) {
        if (Orders orders = planFunnel(turn); !orders.empty())
            return orders;
    }
    return planClosures(turn);
}

float TurnPlanner::savings(const State& state) const
{
    return std::max(static_cast<float>(state.energy()) - m_costEstimator.reserve(), 0.0F);
}

Intent TurnPlanner::intent(double correction) const
{
    Intent intent{.turn = m_observedTurn.value_or(-1)};
    intent.cageChance = intent.cageRisk = intent.trapChance = PerCave<double>(m_edges.caves());
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        intent.cageChance[DirectedEdges::caveAt(cave)] = m_rivals.cageChance(cave);
        intent.cageRisk[DirectedEdges::caveAt(cave)] = m_rivals.cageRisk(cave);
        intent.trapChance[DirectedEdges::caveAt(cave)] = m_rivals.trapChance(cave);
    }
    // The last turn's ranking stands until this turn's is made, so that the table does not blink.
    for (const Site& each : m_sites)
        intent.sites.push_back({each.cave, each.outlook.coors * correction, each.outlook.turns});
    return intent;
}

std::vector<Intent::ClosureGain> TurnPlanner::closureGains(const State& state) const
{
    if (m_worth.empty() || state.cage() != m_worthCave || m_observedTurn != state.turn())
        return {};
    return valueClosures(FlowForecast(m_edges, m_rivals, state.coors().values(), closuresIn(state), 1), m_worth);
}

void TurnPlanner::archive(StateArchive& archive)
{
    archive.field("rivals", m_rivals).field("hubs", m_hubs).field("economy", m_costEstimator);
}

void TurnPlanner::forecast(const Turn& turn)
{
    const auto& [state, context] = turn;
    for (const Cave cave : state.graph()->caves()) {
        if (state.refusedThisTurn(cave))
            m_rivals.noteRefusal(DirectedEdges::indexOf(cave));
    }
    const std::vector<Operation> closures = closuresIn(state);
    if (!m_flowForecast || closures != m_closuresInForecast || m_flowForecast->horizon != horizonOf(context)) {
        m_flowForecast.emplace(m_edges, m_rivals, state.coors().values(), closures, horizonOf(context));
        m_closuresInForecast = closures;
        m_sitesFitForecast = false;
    }
}

/// The energy that is free to spend. A funnel without its cage reserves a cage's price, and a siege what it needs.
int TurnPlanner::spareEnergy(const State& state) const
{
    const bool displaced = state.funnel() && state.cage() != state.funnel();
    const int kept = displaced ? state.prices()->of(Operation::Kind::Cage) : m_hubs.energyKept();
    return std::max(state.energy() - kept, 0);
}

StayPlanner::Request TurnPlanner::requestFor(Cave cave, const Turn& turn) const
{
    const auto& [state, context] = turn;
    StayPlanner::Request request{.cave = DirectedEdges::indexOf(cave),
                                 .costs = m_costEstimator.costs(),
                                 .now = {spareEnergy(state), context.calls},
                                 .callsLater = m_callsAtStart,
                                 .reach = context.settings.integer("reach"),
                                 .endsGame = context.turnsLeft && *context.turnsLeft <= m_flowForecast->horizon,
                                 .permanent = state.funnel() == cave,
                                 .overdue = context.overdue};
    if (state.cage() != cave)
        request.now = {std::max(spareEnergy(state) - state.prices()->of(Operation::Kind::Cage), 0),
                       std::max(context.calls - 1, 0)};
    return request;
}

Site TurnPlanner::plan(const StayPlanner::Request& request, const State& state, int turns)
{
    const Cave cave = DirectedEdges::caveAt(request.cave);
    float value = m_stayPlanner.plan(*m_flowForecast, request);
    if (state.cage() != cave) {
        value -= request.costs.cost(Operation::Kind::Cage);
    } else {
        m_worth = m_stayPlanner.worth();
        m_worthCave = cave;
    }
    return {cave, value, m_stayPlanner.outlook(turns)};
}

void TurnPlanner::rankSites(const Turn& turn)
{
    const auto& [state, context] = turn;
    forecast(turn);
    m_sites.clear();
    for (const int index : m_flowForecast->shortlist(m_costEstimator.costs(), context.settings.integer("candidates"))) {
        if (!m_sites.empty() && context.overdue())
            break;
        if (const Cave cave = DirectedEdges::caveAt(index); state.cage() != cave)
            m_sites.push_back(plan(requestFor(cave, turn), state));
    }
    std::ranges::stable_sort(m_sites, std::greater(), &Site::value);
    m_rankedTurn = state.turn();
    m_sitesFitForecast = true;
}

void TurnPlanner::noteBestMove()
{
    if (!m_closuresInForecast.empty() || m_sites.empty() || std::exchange(m_hasNotedBestMove, true))
        return;
    // The expected value of moving the cage, if we try the best caves in order and rivals may occupy some.
    float expected = 0;
    float allTaken = 1;
    for (const Site& each : m_sites) {
        const float taken = &each == &m_sites.back() ? 0 : chanceTaken(each.cave);
        expected += allTaken * (1 - taken) * each.value;
        allTaken *= taken;
    }
    m_costEstimator.noteBestMove(expected);
}

Orders TurnPlanner::planFunnel(const Turn& turn)
{
    const auto& [state, context] = turn;
    if (const int cage = DirectedEdges::indexOf(*state.cage()); !m_funnelPlanner || m_funnelPlanner->cage() != cage)
        m_funnelPlanner.emplace(m_edges, cage);
    Orders orders;
    for (const auto& [operation, heap] :
         m_funnelPlanner->plan(*m_flowForecast, m_costEstimator.costs(), {state.energy(), context.calls}))
        orders.push_back({toCommand(operation), QObject::tr("driving a heap of %1 toward the cage").arg(qRound(heap))});
    return orders;
}

Orders TurnPlanner::planClosures(const Turn& turn)
{
    const auto& [state, context] = turn;
    const int cage = DirectedEdges::indexOf(*state.cage());
    plan(requestFor(*state.cage(), turn), state);
    std::vector<float> worth = m_worth;
    if (state.funnel()) {
        for (float& each : worth)
            each *= tuning.funnel.trustInStayPlan;
    }

    // Ranking points compare scores, so a coor kept from a lone rival is as good as one caught. In a crowd each rival
    // matters less, and the coor mostly goes to another. With less than one, the cages are probably imagined.
    const auto rivalry = static_cast<float>(state.funnel() ? 0 : context.settings.real("rivalry"));
    const float rivals = m_rivals.count();
    const float denial =
        rivalry * std::min({rivals, tuning.moves.loneRivalCount / std::max(rivals * rivals, 1.0F), 1.0F});
    for (int cave = 0; cave < m_edges.caves(); ++cave)
        worth[cave] -= cave == cage ? 0 : denial * m_rivals.cageRisk(cave);

    // With our cage there, nobody else can take the coors of that cave.
    m_flowForecast->unblocked[cage] = 1;
    for (const int edge : m_edges.from(cage))
        m_flowForecast->unblocked[m_edges.target(edge)] = 1 - m_rivals.loss(m_edges.target(edge), cage);
    const std::vector<Purchase> purchases = chooseClosures(*m_flowForecast, worth, m_costEstimator.costs(),
                                                           {spareEnergy(state), context.calls}, context.overdue);
    m_finishedOperations = state.operations();
    Orders orders;
    for (const auto& [operation, gain] : purchases) {
        m_finishedOperations->push_back(operation);
        orders.push_back({toCommand(operation), QObject::tr("%L1 more coors expected").arg(gain, 0, 'f', 1)});
    }
    return orders;
}

} // namespace beetledeck::roundup
