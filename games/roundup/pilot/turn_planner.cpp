#include "games/roundup/pilot/turn_planner.h"

#include "games/common/state_archive.h"
#include "games/roundup/model/flow.h"
#include "games/roundup/pilot/closure_search.h"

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

bool mayMoveCage(const State& state)
{
    return state.cageHeldFor() == 0 && !state.funnel() &&
           std::ranges::count(state.operations(), Operation::Kind::Cage, &Operation::kind) == 0;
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
    std::optional<RivalModel::Move> move;
    if (const auto& last = state.lastMove(); last && m_observedTurn == state.turn() - 1)
        move = {last->operations, last->cage, state.lastCatch()};
    m_rivals.observe(state.coors().values(), move);
    m_observedTurn = state.turn();
    m_intent = {.turn = state.turn()};
}

Orders TurnPlanner::plan(const State& state, const PlanContext& context)
{
    if (m_plannedTurn != state.turn())
        beginTurn(state, context);
    if (m_finishedOperations == state.operations() || state.isSavingEnergy())
        return {};
    Orders hubOrders = planHubOrders(state, context);
    if (!context.lastBatch)
        return hubOrders.empty() ? planCageAndClosures(state, context) : Orders{hubOrders.front()};

    // No reply can be awaited in the last batch. So the hub is tried last, where no other cage move can undo it.
    PlanContext rest = context;
    rest.calls = std::max(context.calls - static_cast<int>(hubOrders.size()), 0);
    const bool isFree = !hubOrders.empty() && !m_hubs.besieged();
    Orders orders = isFree ? Orders() : planCageAndClosures(state, rest);
    orders.insert(orders.end(), hubOrders.rbegin(), hubOrders.rend());
    return orders;
}

/// Returns an attempt to cage a hub, and then a grenade in case that is refused.
Orders TurnPlanner::planHubOrders(const State& state, const PlanContext& context)
{
    using enum Operation::Kind;
    Orders orders;
    if (mayMoveCage(state) && state.affords(Cage) && m_triesAtHubs * tuning.hubs.callsForTry < m_callsAtStart) {
        if (const auto hub = m_hubs.betterHub(state, m_costEstimator.costs().cost(Cage))) {
            m_triesAtHubs += context.lastBatch ? 0 : 1;
            orders.push_back({toCommand({Cage, DirectedEdges::caveAt(*hub)}),
                              QObject::tr("a hub, with %1 coors at its doors").arg(qRound(m_hubs.inflow(*hub)))});
        }
    }
    if (const auto hub = m_hubs.besieged()) {
        const Operation grenade{Grenade, DirectedEdges::caveAt(*hub)};
        if (state.cage() != grenade.cave && state.affords(Grenade) &&
            std::ranges::count(state.operations(), grenade) == 0)
            orders.push_back({toCommand(grenade),
                              QObject::tr("keeping %1 coors from a rival's hub").arg(qRound(m_hubs.inflow(*hub)))});
    }
    return orders;
}

Orders TurnPlanner::planCageAndClosures(const State& state, const PlanContext& context)
{
    for (const Site& site : m_sites.value_or(std::vector<Site>())) {
        if (state.refusedThisTurn(DirectedEdges::caveAt(site.cave)))
            m_rivals.noteRefusal(site.cave);
    }
    std::vector<Operation> closures = state.operations();
    std::erase_if(closures, [](const Operation& done) { return done.kind == Operation::Kind::Cage; });
    if (!m_flowForecast || closures != m_closuresInForecast || m_flowForecast->horizon != horizonOf(context)) {
        m_flowForecast.emplace(m_edges, m_rivals, state.coors().values(), closures, horizonOf(context));
        m_closuresInForecast = closures;
        m_sites.reset();
    }

    if (mayMoveCage(state) && !m_hubs.includes(state.cage())) {
        if (auto order = moveCage(state, context))
            return context.lastBatch ? withClosures(*order, state, context) : Orders{*order};
    }
    if (state.funnel() && state.funnel() == state.cage() &&
        std::exchange(m_funnelPlannedTurn, state.turn()) != state.turn()) {
        if (Orders orders = planFunnel(state, context); !orders.empty())
            return orders;
    }
    return state.cage() ? planClosures(state, context) : Orders();
}

Orders TurnPlanner::withClosures(const Order& move, State state, PlanContext context)
{
    state.apply({state.turn(), Origin::Pilot, move.command});
    --context.calls;
    Orders orders = planCageAndClosures(state, context);
    orders.insert(orders.begin(), move);
    return orders;
}

float TurnPlanner::chanceTaken(int cave) const
{
    // About half of the rivals have yet to move.
    return (m_rivals.cageChance(cave) + m_rivals.cageRisk(cave)) / 2;
}

Intent TurnPlanner::intent() const
{
    Intent intent = m_intent;
    intent.cageChance = intent.cageRisk = intent.trapChance = PerCave<double>(m_edges.caves());
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        intent.cageChance[DirectedEdges::caveAt(cave)] = m_rivals.cageChance(cave);
        intent.cageRisk[DirectedEdges::caveAt(cave)] = m_rivals.cageRisk(cave);
        intent.trapChance[DirectedEdges::caveAt(cave)] = m_rivals.trapChance(cave);
    }
    return intent;
}

void TurnPlanner::archive(StateArchive& archive)
{
    archive.field("rivals", m_rivals).field("hubs", m_hubs).field("economy", m_costEstimator);
}

/// The energy that is free to spend. A funnel without its cage reserves a cage's price, and a siege what it needs.
int TurnPlanner::spareEnergy(const State& state) const
{
    const bool displaced = state.funnel() && state.cage() != state.funnel();
    const int kept = displaced ? state.prices()->of(Operation::Kind::Cage) : m_hubs.energyKept();
    return std::max(state.energy() - kept, 0);
}

void TurnPlanner::beginTurn(const State& state, const PlanContext& context)
{
    const Prices& prices = *state.prices();
    const int energy = state.energy() + energySpent(state.operations(), prices);
    std::optional<int> income;
    if (const auto& last = state.lastMove(); last && m_plannedTurn == state.turn() - 1)
        income = std::max(energy - m_energyAtStart + energySpent(last->operations, prices), 0);
    m_costEstimator.noteCallShortage(std::exchange(m_callShortage, 0));
    const int besieging = m_hubs.besieged() ? prices.of(Operation::Kind::Grenade) : 0;
    m_hubs.beginTurn(state, energy, income, m_costEstimator.costs());
    if (income)
        income = std::max(*income - besieging, 0);
    m_costEstimator.beginTurn({prices, energy - m_hubs.energyKept(), income, m_rivals.topInflow(), context.turnsLeft,
                               static_cast<float>(context.settings.real("reserve"))});
    m_plannedTurn = state.turn();
    m_energyAtStart = energy;
    m_callsAtStart = context.calls;
    m_triesAtHubs = 0;
    m_flowForecast.reset();
    m_finishedOperations.reset();
}

StayPlanner::Request TurnPlanner::requestFor(int cave, const State& state, const PlanContext& context) const
{
    StayPlanner::Request request{.cave = cave,
                                 .costs = m_costEstimator.costs(),
                                 .now = {spareEnergy(state), context.calls},
                                 .callsLater = m_callsAtStart,
                                 .reach = context.settings.integer("reach"),
                                 .endsGame = context.turnsLeft && *context.turnsLeft <= m_flowForecast->horizon,
                                 .permanent = state.funnel() == DirectedEdges::caveAt(cave),
                                 .overdue = context.overdue};
    if (state.cage() != DirectedEdges::caveAt(cave))
        request.now = {std::max(spareEnergy(state) - state.prices()->of(Operation::Kind::Cage), 0),
                       std::max(context.calls - 1, 0)};
    return request;
}

void TurnPlanner::rankSites(const State& state, const PlanContext& context)
{
    const CostModel& costs = m_costEstimator.costs();
    std::vector<Site>& sites = m_sites.emplace();
    for (const int cave : m_flowForecast->shortlist(costs, context.settings.integer("candidates"))) {
        if (!sites.empty() && context.overdue())
            break;
        if (state.cage() != DirectedEdges::caveAt(cave))
            sites.push_back({cave, m_stayPlanner.plan(*m_flowForecast, requestFor(cave, state, context)) -
                                       costs.cost(Operation::Kind::Cage)});
    }
    std::ranges::stable_sort(sites, std::greater(), &Site::value);

    // The expected value of moving the cage, if we try the best caves in order and rivals may occupy some.
    float expected = 0;
    float allTaken = 1;
    for (const Site& site : sites) {
        const float taken = &site == &sites.back() ? 0 : chanceTaken(site.cave);
        expected += allTaken * (1 - taken) * site.value;
        allTaken *= taken;
    }
    if (m_closuresInForecast.empty() && !sites.empty())
        m_costEstimator.noteBestMove(expected);
}

std::optional<Order> TurnPlanner::moveCage(const State& state, const PlanContext& context)
{
    if (spareEnergy(state) < state.prices()->of(Operation::Kind::Cage))
        return std::nullopt;
    if (!m_sites)
        rankSites(state, context);
    const auto occupied = [&](const Site& site) {
        return state.refusedThisTurn(DirectedEdges::caveAt(site.cave)) ||
               state.cage() == DirectedEdges::caveAt(site.cave);
    };
    const bool refused = std::erase_if(*m_sites, occupied) > 0;
    if (m_sites->empty())
        return std::nullopt;
    const float cageCost = m_costEstimator.costs().cost(Operation::Kind::Cage);
    // A refusal shows a rival's cage and costs a call, so the next best sites may no longer be what they were.
    if (refused) {
        for (Site& site : *m_sites | std::views::take(tuning.moves.sitesReplanned))
            site.value = m_stayPlanner.plan(*m_flowForecast, requestFor(site.cave, state, context)) - cageCost;
        std::ranges::stable_sort(*m_sites, std::greater(), &Site::value);
    }
    const float staying =
        state.cage()
            ? m_stayPlanner.plan(*m_flowForecast, requestFor(DirectedEdges::indexOf(*state.cage()), state, context))
            : 0;
    // If there is no second try, a cave's value is weighted by the chance that it is free.
    const auto worthOfOneTry = [&](const Site& site) { return (1 - chanceTaken(site.cave)) * (site.value - staying); };
    const Site& best = context.lastBatch ? *std::ranges::max_element(*m_sites, {}, worthOfOneTry) : m_sites->front();
    if (state.cage() && best.value <= staying - tuning.moves.eagerness * m_rivals.topInflow())
        return std::nullopt;

    const Cave cave = DirectedEdges::caveAt(best.cave);
    m_stayPlanner.plan(*m_flowForecast, requestFor(best.cave, state, context));
    publishLaterClosures(0);
    std::vector<Operation> planned = m_stayPlanner.closures(0);
    planned.insert(planned.end(), m_closuresInForecast.begin(), m_closuresInForecast.end());
    const double withPlan = expectedIn(cave, *state.graph(), state.coors(), planned);
    // The first figure is the one that the map and the table give for the cave.
    const double atOnce = expectedIn(cave, *state.graph(), state.coors(), m_closuresInForecast);
    QString reason = QObject::tr("%1 coors expected at once").arg(atOnce, 0, 'f', 1);
    if (m_rivals.trapChance(best.cave) > 0.5F)
        reason = QObject::tr("%1 coors are trapped there").arg(state.coors()[cave]);
    else if (const double more = withPlan - atOnce; more >= 0.1)
        reason = QObject::tr("%1, and %2 more with closures").arg(reason).arg(more, 0, 'f', 1);
    return Order{toCommand({Operation::Kind::Cage, cave}), reason};
}

Orders TurnPlanner::planFunnel(const State& state, const PlanContext& context)
{
    if (const int cage = DirectedEdges::indexOf(*state.cage()); !m_funnelPlanner || m_funnelPlanner->cage() != cage)
        m_funnelPlanner.emplace(m_edges, cage);
    Orders orders;
    for (const auto& [operation, heap] :
         m_funnelPlanner->plan(*m_flowForecast, m_costEstimator.costs(), {state.energy(), context.calls}))
        orders.push_back({toCommand(operation), QObject::tr("driving a heap of %1 toward the cage").arg(qRound(heap))});
    return orders;
}

Orders TurnPlanner::planClosures(const State& state, const PlanContext& context)
{
    const int cage = DirectedEdges::indexOf(*state.cage());
    m_stayPlanner.plan(*m_flowForecast, requestFor(cage, state, context));
    publishLaterClosures(1);
    std::vector<float> worth = m_stayPlanner.worth();
    if (state.funnel()) {
        for (float& each : worth)
            each *= tuning.funnel.trustInStayPlan;
    }

    // Ranking points compare scores, so a coor kept from a lone rival is as good as one caught. In a crowd each rival
    // matters less, and the coor mostly goes to another.
    const auto rivalry = static_cast<float>(state.funnel() ? 0 : context.settings.real("rivalry"));
    const float denial = rivalry * std::min(tuning.moves.loneRivalCount / (m_rivals.count() * m_rivals.count()), 1.0F);
    for (int cave = 0; cave < m_edges.caves(); ++cave)
        worth[cave] -= cave == cage ? 0 : denial * m_rivals.cageRisk(cave);

    // With our cage there, nobody else can take the coors of that cave.
    m_flowForecast->unblocked[cage] = 1;
    for (const int edge : m_edges.from(cage))
        m_flowForecast->unblocked[m_edges.target(edge)] = 1 - m_rivals.loss(m_edges.target(edge), cage);
    const ClosurePlan closing = chooseClosures(*m_flowForecast, worth, m_costEstimator.costs(),
                                               {spareEnergy(state), context.calls}, context.overdue);
    m_callShortage = std::max(m_callShortage, closing.callShortage);
    m_finishedOperations = state.operations();
    Orders orders;
    for (const auto& [operation, gain] : closing.purchases) {
        m_finishedOperations->push_back(operation);
        orders.push_back({toCommand(operation), QObject::tr("%1 more coors expected").arg(gain, 0, 'f', 1)});
    }
    return orders;
}

void TurnPlanner::publishLaterClosures(int firstTurn)
{
    m_intent.later.clear();
    for (int turn = firstTurn; turn < tuning.moves.turnsShown && m_stayPlanner.chanceOfStaying(turn) > 0.5F; ++turn) {
        for (const Operation& operation : m_stayPlanner.closures(turn)) {
            if (std::ranges::count(m_intent.later, operation) == 0)
                m_intent.later.push_back(operation);
        }
    }
}

} // namespace beetledeck::roundup
