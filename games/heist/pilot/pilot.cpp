#include "games/heist/pilot/pilot.h"

#include "games/common/state_archive.h"
#include "games/heist/pilot/annealer.h"
#include "games/heist/pilot/assignment_plans.h"
#include "games/heist/pilot/recall_plans.h"
#include "games/heist/pilot/scouting_plans.h"
#include "games/heist/pilot/tour_plans.h"
#include "games/heist/pilot/tuning.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {
namespace {

constexpr int noEndInSight = 1'000'000;

bool awaitsOrders(const Team& team, const Mission& mission)
{
    return mission.plan != 0 && !team.step;
}

/// Tells whether to try a bank in passing. That is worth a call if the result is uncertain, or if the team is full and
/// so cannot take money that was planned for another tour.
bool worthProbing(const Bank& bank, const Team& team, int turn)
{
    const float chance = bank.chancesAt(turn)[std::min(team.dexterity / skillPoints, SecurityBelief::mostSafecrackers)];
    const bool triedJustNow = bank.attempts > 0 && bank.lastVisit == turn;
    return !triedJustNow && chance > tuning.missions.hopelessChance &&
           (chance < tuning.missions.sureChance || team.room() <= 0);
}

} // namespace

std::vector<Parameter> Pilot::parameters()
{
    using enum Parameter::Type;
    return {
        {"max_teams",
         Integer,
         50,
         1,
         1000,
         QObject::tr("A first guess. The pilot finds the server's limit in play"),
         {QObject::tr("Team limit"), QObject::tr("teams")}},
        {"restraint",
         Real,
         0.65,
         0,
         1,
         QObject::tr("How much the pilot values money left in near banks for later, short tours"),
         {QObject::tr("Sparing near banks"), {}, Parameter::Use::Rare}},
        {"scout_reach",
         Real,
         0.8,
         0.1,
         2,
         QObject::tr("At 1, scouts go as far as a bank still pays for the trip"),
         {QObject::tr("Scouting distance")}},
        {"scout_share",
         Real,
         0.7,
         0,
         1,
         QObject::tr("The largest share of the teams that may be scouts"),
         {QObject::tr("Share of scouts"), {}, Parameter::Use::Rare}},
    };
}

Orders Pilot::plan(const State& state, const PlanContext& context)
{
    if (!state.fresh())
        return {};
    // If the city has changed or the state has gone back in time, none of the plans is valid any more.
    if (m_city != *state.city() || state.banks().size() < m_schedule.yields().forecasts().size()) {
        *this = Pilot(m_random.next());
        m_city = *state.city();
    }
    const bool newTurn = m_turn != state.turn();
    const Workforce workforce(state, teamLimit(state, context), context.callsPerTurn);
    if (newTurn)
        beginTurn(state, workforce, context);
    m_missions.follow(state, m_schedule, context.plans, m_pending);
    // This must come after the missions, because the team may have been made with the last call of the previous turn.
    if (newTurn)
        m_pending.reset();
    if (TourPlans(state, m_schedule, context.plans).followDecisions()) {
        m_pending.reset();
        m_replanned = false;
    }
    const int scouts = std::max(m_missions.scoutCount(), m_frontier.scoutsWanted(workforce));
    const int scouting = ScoutingPlans(state, m_frontier, scouts, context.plans).follow();
    m_missions.assignScouts(scouting);
    if (scouting == 0)
        m_missions.recallScouts(0, state, m_schedule, context.plans);

    Orders orders = queryCells(state, context.calls);
    if (orders.empty())
        orders = rob(state);
    // Plan after the robberies, so as to use what they revealed. The new plan may add robberies in this turn.
    const bool replans = orders.empty() && !std::exchange(m_replanned, true);
    if (replans) {
        replan(state, workforce, context);
        orders = rob(state);
    }
    if (m_replanned) {
        TourPlans(state, m_schedule, context.plans).valueDrafts(workforce);
        followAssignments(state, m_schedule, context.plans);
    }
    if (replans)
        report(state, workforce, context);
    if (orders.empty()) {
        orders = move(state);
        // Every batch costs a round trip and a copy of the book, so steps share theirs with the next team's orders.
        // A dismantling cannot, because that team may need the thieves whom it frees.
        const auto frees = [](const Order& order) { return order.command.is(verb::dismantleTeam); };
        if (std::ranges::none_of(orders, frees) && !context.overdue())
            std::ranges::move(formTeams(workforce, context.plans), std::back_inserter(orders));
    }
    // Nobody reads the offers between two batches, so they are revised again only with the turn's last.
    if (m_replanned && !replans && (orders.empty() || std::ssize(orders) >= context.calls || context.lastBatch))
        report(state, workforce, context);
    return orders;
}

Intent Pilot::intent() const
{
    Intent routes;
    for (const auto& [id, mission] : m_missions.all()) {
        if (mission.plan == 0)
            continue;
        Route& route = routes[id] = {.reason = describe(mission)};
        for (const Stop& stop : stopsOf(mission))
            route.stops.push_back(stop.cell);
        route.stops.push_back(mission.scoutTarget.value_or(m_city.nest));
    }
    return routes;
}

void Pilot::archive(StateArchive& archive)
{
    archive.field("city", m_city).field("market", m_pricing);
}

int Pilot::teamLimit(const State& state, const PlanContext& context) const
{
    return state.teamLimit().value_or(std::max(context.settings.integer("max_teams"), m_limitToTry));
}

void Pilot::beginTurn(const State& state, const Workforce& workforce, const PlanContext& context)
{
    m_schedule.advance(std::max(state.turn() - std::exchange(m_turn, state.turn()), 0));
    m_replanned = false;
    // Only a refusal shows the server's limit on teams, so until then the pilot allows itself more than it has had.
    if (m_turn % tuning.teamLimit.turnsBetweenRises == 0)
        m_limitToTry = std::max(m_limitToTry, static_cast<int>(tuning.teamLimit.headroom * state.teams().size()) + 1);
    // Keep one turn spare, because an end that is computed from the clock may be a turn off.
    m_turnsLeft = context.turnsLeft.value_or(noEndInSight) - 1;
    m_pricing.update(workforce, state, m_schedule.demand(), m_schedule.income());
    const auto setting = [&](const QString& name) { return static_cast<float>(context.settings.real(name)); };
    m_frontier.beginTurn(state, workforce, m_pricing.growth(), m_pricing.prices(workforce), m_turnsLeft,
                         {setting("scout_reach"), setting("scout_share")});
}

void Pilot::replan(const State& state, const Workforce& workforce, const PlanContext& context)
{
    m_missions.recallScouts(m_frontier.mostScouts(workforce), state, m_schedule, context.plans);
    const int scouts = std::max(m_missions.scoutCount(), m_frontier.scoutsWanted(workforce));
    m_schedule.recompute(state, {.nest = m_city.nest,
                                 .resources = workforce.resources(scouts, m_pricing.growth()),
                                 .prices = m_pricing.prices(workforce),
                                 .window = std::clamp(m_turnsLeft, 1, Workload::longestWindow),
                                 .turnsLeft = m_turnsLeft,
                                 .restraint = static_cast<float>(context.settings.real("restraint"))});
    TourPlans(state, m_schedule, context.plans).dropImpossible();
    Annealer(m_schedule, m_random).run(context.overdue);
    m_missions.startDetours(state, m_schedule, context.plans);
}

void Pilot::report(const State& state, const Workforce& workforce, const PlanContext& context)
{
    PlanBook& book = context.plans;
    std::vector<PlanTerms> offers = followRecalls(state, m_turnsLeft, book);
    const int scouts = std::max(m_missions.scoutCount(), m_frontier.scoutsWanted(workforce));
    if (auto scouting = ScoutingPlans(state, m_frontier, scouts, book).offer())
        offers.push_back(std::move(*scouting));
    std::ranges::move(TourPlans(state, m_schedule, book).offers(workforce), std::back_inserter(offers));
    book.offer(std::move(offers));
    book.setLoss(m_lossMeter.measure(book, m_schedule, workforce, m_turn));
}

Orders Pilot::queryCells(const State& state, int calls) const
{
    // Steps and robberies earn money now, so DESCRIBE_LOCATION gets only the calls that they will not need.
    std::vector<const Team*> askers;
    for (const auto& [id, mission] : m_missions.all()) {
        const Team& team = state.teams().at(id);
        if (!awaitsOrders(team, mission))
            continue;
        calls -= state.bankAt(team.cell) && !team.triedRobbing ? 2 : 1;
        const auto sharesCell = [&](const Team* other) { return other->cell == team.cell; };
        if (!state.explored().contains(team.cell) && std::ranges::none_of(askers, sharesCell))
            askers.push_back(&team);
    }
    std::ranges::sort(askers, {},
                      [&](const Team* team) { return std::pair(m_missions.at(team->id).tour.has_value(), team->id); });
    Orders orders;
    for (const Team* team : std::span(askers).first(std::clamp<int>(calls, 0, askers.size()))) {
        orders.push_back({teamCommand(verb::describeLocation, team->id), QObject::tr("Nobody has looked here"),
                          m_missions.at(team->id).plan});
    }
    return orders;
}

Orders Pilot::rob(const State& state) const
{
    Orders orders;
    for (const auto& [id, mission] : m_missions.all()) {
        const Team& team = state.teams().at(id);
        const Bank* bank = state.bankAt(team.cell);
        if (!bank || !awaitsOrders(team, mission) || team.triedRobbing)
            continue;
        if (mission.tour && destination(mission) == team.cell)
            orders.push_back({teamCommand(verb::robBank, id), QObject::tr("A stop of the tour"), mission.plan});
        else if (worthProbing(*bank, team, m_turn) && !m_schedule.avoids(static_cast<int>(bank - state.banks().data())))
            orders.push_back(
                {teamCommand(verb::robBank, id), QObject::tr("To learn about the bank in passing"), mission.plan});
    }
    return orders;
}

Orders Pilot::move(const State& state)
{
    std::vector<const Team*> teams;
    for (const auto& [id, mission] : m_missions.all()) {
        if (const Team& team = state.teams().at(id); awaitsOrders(team, mission))
            teams.push_back(&team);
    }
    // If the calls run out, the small teams are the ones to wait.
    std::ranges::sort(teams, {}, [](const Team* team) { return std::pair(-team->members, team->id); });

    Orders orders;
    for (const Team* team : teams) {
        Mission& mission = m_missions.at(team->id);
        if (!mission.tour)
            steerScout(*team, mission);
        if (const Cell goal = destination(mission); goal != team->cell) {
            orders.push_back({teamCommand(verb::moveTeam, team->id, state.explored().stepToward(team->cell, goal)),
                              describe(mission), mission.plan});
        } else if (goal == m_city.nest) {
            orders.push_back(
                {teamCommand(verb::dismantleTeam, team->id), QObject::tr("Its tour is done"), mission.plan});
        }
    }
    return orders;
}

Orders Pilot::formTeams(const Workforce& workforce, const PlanBook& book)
{
    if (workforce.freeSlots() == 0 || workforce.idlePoints() == 0)
        return {};
    // The mode may have changed since the team was chosen.
    if (m_pending && !mayForm(*m_pending, book))
        m_pending.reset();
    if (!m_pending)
        m_pending = nextTeam(workforce, book);
    if (!m_pending)
        return {};

    const Lineup lineup = workforce.lineUp(m_pending->skills);
    const QString reason = m_pending->tour ? QObject::tr("For a tour of %n bank(s)", nullptr,
                                                         m_schedule.tours()[*m_pending->tour].stops.size())
                                           : QObject::tr("For a scout");
    const Plan* served = m_pending->tour ? book.find(plan::tour, m_schedule.tours()[*m_pending->tour].subject)
                                         : findPlan(book, plan::scouting, Plan::Stage::Running);
    const int id = served ? served->id : 0;
    Orders orders;
    for (const int dexterity : lineup.training)
        orders.push_back({trainRecruit(dexterity), reason, id});
    if (orders.empty() && !lineup.members.empty())
        orders.push_back({makeTeam(lineup.members), reason, id});
    if (orders.empty())
        m_pending.reset();
    return orders;
}

bool Pilot::mayForm(const PendingTeam& team, const PlanBook& book) const
{
    return team.tour ? book.mayStart(plan::tour, m_schedule.tours()[*team.tour].subject)
                     : findPlan(book, plan::scouting, Plan::Stage::Running) != nullptr;
}

std::optional<PendingTeam> Pilot::nextTeam(const Workforce& workforce, const PlanBook& book) const
{
    // A scout is one thief, of the kind that can best be spared.
    if (const Skills idle = workforce.idleSkills();
        m_missions.scoutCount() < m_frontier.scoutsWanted(workforce) && mayForm({}, book))
        return PendingTeam{idle.dexterity > idle.capacity ? Skills{1, 0} : Skills{0, 1}};
    const auto priority = [&](const PendingTeam& team) {
        return std::pair(m_schedule.isAgreed(team.tour.value()), team.skills.points());
    };
    std::optional<PendingTeam> best;
    for (int index = 0; index < std::ssize(m_schedule.tours()); ++index) {
        const Tour& tour = m_schedule.tours()[index];
        if (tour.team || tour.stops.empty() || tour.departs > 0 || !mayForm({.tour = index}, book))
            continue;
        const int wanted = capacityFor(tour);
        const Skills skills{tour.dexterity, std::min(wanted, workforce.mostCapacity(tour.dexterity))};
        if (skills.capacity >= tuning.missions.leastCapacityShare * wanted &&
            (!best || priority({skills, index}) > priority(*best)))
            best = {skills, index};
    }
    return best;
}

void Pilot::steerScout(const Team& team, Mission& mission)
{
    const bool due = team.loot > 0 && distance(team.cell, m_city.nest) + tuning.missions.scoutSpareTurns > m_turnsLeft;
    if (std::exchange(mission.turnSteered, m_turn) != m_turn)
        mission.scoutTarget = due ? std::nullopt : m_frontier.claim(team.cell);
}

std::span<const Stop> Pilot::stopsOf(const Mission& mission) const
{
    return mission.tour ? std::span(m_schedule.tours()[*mission.tour].stops) : std::span<const Stop>();
}

Cell Pilot::destination(const Mission& mission) const
{
    const auto stops = stopsOf(mission);
    return stops.empty() ? mission.scoutTarget.value_or(m_city.nest) : stops.front().cell;
}

QString Pilot::describe(const Mission& mission) const
{
    if (stopsOf(mission).empty())
        return mission.scoutTarget ? QObject::tr("Scouting") : QObject::tr("Going home");
    return QObject::tr("%n more bank(s), then home", nullptr, stopsOf(mission).size());
}

} // namespace beetledeck::heist
