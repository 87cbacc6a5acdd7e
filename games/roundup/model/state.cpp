#include "games/roundup/model/state.h"

#include "games/roundup/model/flow.h"
#include "games/roundup/model/plans.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {
namespace {

constexpr int turnsBetweenRequeries = 25;
constexpr int turnsInAverage = 500;
constexpr int turnsRefusalIsShown = 15;

/// Updates the chance of a rival's cage in a cave that has come up empty, where `expected` coors should be.
double cageChanceWhenEmpty(double before, double expected, int caves)
{
    constexpr double assumedRivals = 7;
    constexpr double chanceOfStaying = 0.7;
    constexpr double chanceOfBlockade = 0.02;
    const double prior = before * chanceOfStaying + (1 - chanceOfStaying) * std::min(assumedRivals / caves, 0.3);
    const double emptyByItself = chanceOfBlockade + (1 - chanceOfBlockade) * std::exp(-expected);
    return prior / (prior + (1 - prior) * emptyByItself);
}

} // namespace

void State::beginTurn(int elapsed)
{
    const bool continuous = elapsed == 1 && fresh();
    m_forecast = continuous ? expectedCoors(*m_graph, m_coors, m_operations) : PerCave<double>();
    m_lastExpectedCatch = continuous && m_cage ? m_forecast[*m_cage] : 0;
    m_lastMove = continuous ? std::optional(Move{m_operations, m_cage}) : std::nullopt;
    m_scoreLastTurn = elapsed == 1 && !m_due.score ? std::optional(m_score) : std::nullopt;
    m_turn += elapsed;
    m_cageHeldFor = std::max(m_cageHeldFor - elapsed, 0);
    m_refusedCageFor = std::max(m_refusedCageFor - elapsed, 0);
    m_operations.clear();
    m_operatorOperations.clear();
    m_unanswered.clear();
    m_due.coors = m_due.energy = m_due.score = true;
    m_due.turn |= m_turn % turnsBetweenRequeries == 0;
    m_due.prices |= m_turn % turnsBetweenRequeries == 1;
}

void State::apply(const Exchange& exchange)
{
    if (exchange.command.isDirective()) {
        applyDirective(exchange.command);
    } else if (const auto operation = toOperation(exchange.command)) {
        applyOperation(*operation, exchange);
    } else if (exchange.reply.ok()) {
        applyData(exchange.command, exchange.reply);
    }
}

void State::invalidate()
{
    m_due = {};
}

Orders State::pendingQueries(int /*calls*/) const
{
    Orders orders;
    const auto askIf = [&](bool due, const Verb& query) {
        if (due)
            orders.push_back({{&query}});
    };
    askIf(m_due.turn, verb::turn);
    askIf(m_due.tunnels, verb::tunnels);
    askIf(m_due.prices, verb::prices);
    askIf(m_due.coors, verb::coors);
    askIf(m_due.energy, verb::energy);
    askIf(m_due.score, verb::score);
    return orders;
}

Orders State::standingOrders() const
{
    if (!fresh())
        return {};
    Orders orders;
    int left = m_energy;
    for (const Operation& operation : queue()) {
        left -= m_prices->of(operation.kind);
        if (left < 0)
            break;
        orders.push_back({toCommand(operation), QObject::tr("Saved up for")});
    }
    if (queue().empty() && funnelWantsCage() && affords(Operation::Kind::Cage))
        orders.push_back({toCommand({Operation::Kind::Cage, *funnel()}),
                          refusedCage() == funnel() ? QObject::tr("The funnel's cave may be free by now")
                                                    : QObject::tr("For the funnel")});
    return orders;
}

std::vector<Command> State::withdrawalOf(const Plan& plan) const
{
    if (kindOf(plan) == PlanKind::Funnel && funnel() == caveOf(plan))
        return {{&verb::lift}};
    return {};
}

bool State::overrules(const Command& command) const
{
    const auto operation = toOperation(command);
    if (!operation)
        return false;
    if (isSavingEnergy())
        return true;
    if (operation->kind == Operation::Kind::Cage) {
        const auto isAcceptedMove = [&](const Plan& plan) {
            return plan.stage == Plan::Stage::Running && plan.byOperator && caveOf(plan) == operation->cave &&
                   (isStay(plan) || kindOf(plan) == PlanKind::Hunt);
        };
        return (m_cageHeldFor > 0 || funnel()) && std::ranges::none_of(plans().all(), isAcceptedMove);
    }
    // The pilot can spoil the operator's closure in only one way: by blocking a tunnel that was left open one way.
    return std::ranges::any_of(m_operatorOperations, [&](const Operation& theirs) {
        return theirs.kind == Operation::Kind::OneWayBlock && operation->isBlock() &&
               std::minmax(theirs.cave, theirs.other) == std::minmax(operation->cave, operation->other);
    });
}

std::optional<OrderResult> State::resultOf(const Command& command, int turn) const
{
    return m_catches.resultOf(command, turn);
}

void State::applyDirective(const Command& directive)
{
    if (!directive.is(handOverVerb)) {
        if (!m_graph)
            throw refusal(Error::CavesUnknown);
        m_directives.apply(directive, *m_graph);
    }
    if (directive.is(handOverVerb) || directive.is(verb::funnel))
        m_cageHeldFor = 0;
    if (directive.is(verb::funnel) || directive.is(verb::lift) || directive.is(verb::queueCage))
        m_refusedCageFor = 0;
}

void State::applyData(const Command& command, const Reply& reply)
{
    if (command.is(verb::turn)) {
        const int turn = net::readCount(reply);
        if (turn != m_turn) {
            beginTurn(std::max(turn - m_turn, 0));
            m_turn = turn;
        }
        m_reportedTurn = turn;
        m_due.turn = false;
    } else if (command.is(verb::tunnels)) {
        adoptGraph(readTunnels(reply));
        m_due.tunnels = false;
    } else if (command.is(verb::prices)) {
        m_prices = readPrices(reply);
        m_due.energy |= std::exchange(m_energyUnit, energyUnitIn(reply)) != energyUnitIn(reply);
        m_due.prices = false;
    } else if (command.is(verb::coors) && m_graph) {
        observeCoors(readCoors(reply, *m_graph));
        m_due.coors = false;
    } else if (command.is(verb::energy)) {
        adoptEnergy(readEnergy(reply, m_energyUnit));
        m_due.energy = false;
    } else if (command.is(verb::score)) {
        m_score = net::readAmount(net::lineAt(reply, 0));
        m_lastCatch = static_cast<int>(std::clamp(m_score - m_scoreLastTurn.value_or(m_score), -1e9, 1e9));
        if (m_scoreLastTurn && m_lastMove && m_lastMove->cage)
            m_catches.note({m_turn - 1, *m_lastMove->cage, m_lastCatch});
        m_due.score = false;
    }
}

void State::applyOperation(const Operation& operation, const Exchange& exchange)
{
    if (!m_graph || !operation.liesIn(*m_graph))
        return;
    const auto error = static_cast<Error>(exchange.reply.code);
    const bool decided =
        exchange.reply.ok() || (error >= Error::BadCave && error <= Error::BadTurn && error != Error::NotEnoughEnergy);
    const bool waited = decided && m_directives.settle(operation);
    const bool byOperator = exchange.origin == Origin::Operator || waited;
    if (exchange.reply.ok()) {
        m_operations.push_back(operation);
        if (byOperator)
            m_operatorOperations.push_back(operation);
        m_energy = std::max(m_energy - (m_prices ? m_prices->of(operation.kind) : 0), 0);
    }
    if (exchange.reply.code == net::code::replyLost)
        m_unanswered.push_back(operation);
    m_due.energy |= error == Error::NotEnoughEnergy;
    if (operation.kind != Operation::Kind::Cage)
        return;
    if (exchange.reply.ok() || error == Error::CageAlreadyHere) {
        // Only a plan that the operator has accepted moves the cage out of a funnel that is at work.
        if (byOperator || (exchange.plan != 0 && funnel() && !funnelWantsCage()))
            m_directives.noteOperatorCage(operation.cave);
        m_cage = operation.cave;
        if (byOperator || exchange.plan != 0 || operation.cave == funnel())
            m_refusedCageFor = 0;
        m_cageHeldFor = byOperator && !funnel() ? operatorHoldTurns : 0;
        m_rivalCageChance[operation.cave] = 0;
        m_refusedInTurn[operation.cave] = -1;
    } else if (error == Error::CaveOccupied) {
        m_rivalCageChance[operation.cave] = 1;
        m_refusedInTurn[operation.cave] = m_turn;
        if (byOperator || operation.cave == funnel()) {
            m_refusedCage = operation.cave;
            m_refusedCageFor = turnsRefusalIsShown;
        }
    }
}

void State::adoptEnergy(int energy)
{
    // The server handled the unanswered operations in order, so the energy spent shows which of them it accepted.
    for (const Operation& operation : std::exchange(m_unanswered, {})) {
        if (m_prices && m_energy - m_prices->of(operation.kind) >= energy)
            applyOperation(operation, {});
    }
    m_energy = energy;
}

void State::adoptGraph(CaveGraph graph)
{
    if (m_graph && m_graph->size() == graph.size() && m_graph->tunnels() == graph.tunnels())
        return;
    const int caves = graph.size();
    m_graph = std::make_shared<const CaveGraph>(std::move(graph));
    m_coors = PerCave<int>(caves);
    m_averageCoors = m_rivalCageChance = PerCave<double>(caves);
    m_refusedInTurn = PerCave<int>(caves, -1);
    m_forecast = {};
    m_observations = 0;
    m_cage.reset();
    m_cageHeldFor = m_refusedCageFor = 0;
    m_operations.clear();
    m_operatorOperations.clear();
    m_directives = {};
    m_catches = {};
}

void State::observeCoors(PerCave<int> coors)
{
    m_coors = std::move(coors);
    m_observations = std::min(m_observations + 1, turnsInAverage);
    for (const Cave cave : m_graph->caves()) {
        m_averageCoors[cave] += (m_coors[cave] - m_averageCoors[cave]) / m_observations;
        if (refusedThisTurn(cave))
            continue;
        double& chance = m_rivalCageChance[cave];
        if (m_coors[cave] > 0 || cave == m_cage)
            chance = 0;
        else if (!m_forecast.empty())
            chance = cageChanceWhenEmpty(chance, m_forecast[cave], m_graph->size());
        if (chance < 0.5)
            m_refusedInTurn[cave] = -1;
    }
    m_forecast = {};
    // A cage leaves its cave empty. If ours did not, a CAGE went through whose reply was lost.
    const bool justMoved = std::ranges::count(m_operations, Operation::Kind::Cage, &Operation::kind) > 0;
    if (m_cage && m_coors[*m_cage] > 0 && !justMoved)
        m_cage.reset();
}

void State::archive(StateArchive& archive)
{
    int caves = m_graph ? m_graph->size() : 0;
    std::vector<Tunnel> tunnels = m_graph ? m_graph->tunnels() : std::vector<Tunnel>();
    archive.field("caves", caves);
    archive.field("tunnels", tunnels);
    archive.field("turn", m_turn);
    archive.field("score", m_score);
    archive.field("due", m_due);
    archive.field("reportedTurn", m_reportedTurn);
    archive.field("prices", m_prices);
    archive.field("coors", m_coors);
    archive.field("averageCoors", m_averageCoors);
    archive.field("forecast", m_forecast);
    archive.field("rivalCageChance", m_rivalCageChance);
    archive.field("refusedInTurn", m_refusedInTurn);
    archive.field("observations", m_observations);
    archive.field("energy", m_energy).field("energyUnit", m_energyUnit);
    archive.field("cage", m_cage);
    archive.field("cageHeldFor", m_cageHeldFor);
    archive.field("operations", m_operations);
    archive.field("operatorOperations", m_operatorOperations);
    archive.field("unanswered", m_unanswered);
    archive.field("lastMove", m_lastMove);
    archive.field("scoreLastTurn", m_scoreLastTurn);
    archive.field("lastCatch", m_lastCatch);
    archive.field("lastExpectedCatch", m_lastExpectedCatch);
    archive.field("directives", m_directives);
    archive.field("catches", m_catches);
    archive.field("rebuff", m_refusedCage);
    archive.field("rebuffFor", m_refusedCageFor);
    if (archive.reads())
        m_graph = caves > 0 ? std::make_shared<const CaveGraph>(caves, std::move(tunnels)) : nullptr;
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::tunnels) && m_graph) {
        // A server may list the tunnels in any order.
        const auto sorted = [](const CaveGraph& graph) {
            std::set<std::pair<Cave, Cave>> pairs;
            for (const Tunnel& tunnel : graph.tunnels())
                pairs.insert(std::minmax(tunnel.first, tunnel.second));
            return std::pair(graph.size(), pairs);
        };
        return sorted(readTunnels(query.reply)) != sorted(*m_graph);
    }
    return (query.command.is(verb::turn) && net::readCount(query.reply) < m_reportedTurn) ||
           (query.command.is(verb::score) && net::readAmount(net::lineAt(query.reply, 0)) < m_score);
}

} // namespace beetledeck::roundup
