#include "games/heist/pilot/pilot.h"

#include "games/common/state_archive.h"
#include "games/heist/pilot/annealer.h"
#include "games/heist/pilot/tuning.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

constexpr int noEndInSight = 1'000'000;

Workforce workforceOf(const State& state, const PlanContext& context)
{
    const int stated = context.settings.integer("max_teams");
    return {state, std::min(stated, state.teamLimit().value_or(stated)), context.callsPerTurn};
}

bool awaitsOrders(const Team& team)
{
    return !team.held && !team.step;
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
        {"max_teams", Integer, 50, 1, 1000, QObject::tr("The server's limit on teams, which no command reports")},
        {"restraint", Real, 0.65, 0, 1,
         QObject::tr("How much the pilot values money left in near banks for later, short tours")},
        {"scout_reach", Real, 0.8, 0.1, 2,
         QObject::tr("How far to scout, as a share of the distance at which fetching a coin costs a whole coin")},
        {"scout_share", Real, 0.7, 0, 1, QObject::tr("The largest share of the teams that may be scouts")},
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
    if (newTurn)
        beginTurn(state, context);
    followTeams(state);
    // This must follow followTeams(), because the team may have been made with the last call of the previous turn.
    if (newTurn)
        m_pending.reset();

    Orders orders = queryCells(state, context.calls);
    if (orders.empty())
        orders = rob(state);
    // Plan after the robberies, so as to use what they revealed. The new plan may add robberies in this turn.
    if (orders.empty() && !std::exchange(m_replanned, true)) {
        replan(state, context);
        orders = rob(state);
    }
    if (orders.empty())
        orders = move(state);
    if (orders.empty() && !context.overdue())
        orders = formTeams(state, context);
    return orders;
}

Intent Pilot::intent() const
{
    Intent routes;
    for (const auto& [id, mission] : m_missions) {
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

void Pilot::beginTurn(const State& state, const PlanContext& context)
{
    m_schedule.advance(std::max(state.turn() - std::exchange(m_turn, state.turn()), 0));
    m_replanned = false;
    // Keep one turn spare, because an end that is computed from the clock may be a turn off.
    m_turnsLeft = context.turnsLeft.value_or(noEndInSight) - 1;
    const Workforce workforce = workforceOf(state, context);
    m_pricing.update(workforce, state, m_schedule.demand(), m_schedule.income());
    const auto setting = [&](const QString& name) { return static_cast<float>(context.settings.real(name)); };
    m_frontier.beginTurn(state, workforce, m_pricing.growth(), m_pricing.prices(workforce), m_turnsLeft,
                         {setting("scout_reach"), setting("scout_share")});
}

void Pilot::followTeams(const State& state)
{
    std::erase_if(m_missions, [&](const auto& entry) {
        const auto team = state.teams().find(entry.first);
        if (team != state.teams().end() && !team->second.held)
            return false;
        if (entry.second.tour)
            m_schedule.cancel(*entry.second.tour);
        return true;
    });
    for (const auto& [id, team] : state.teams()) {
        if (team.held)
            continue;
        const auto [entry, isNew] = m_missions.try_emplace(id);
        Mission& mission = entry->second;
        if (isNew && m_pending && team.cell == m_city.nest && team.dexterity >= m_pending->skills.dexterity)
            mission.tour = std::exchange(m_pending, std::nullopt)->tour;
        else if (isNew && team.members > 1)
            mission.tour = m_schedule.unusedIndex();
        if (mission.tour)
            m_schedule.trackTeam(*mission.tour, team);
    }
}

void Pilot::replan(const State& state, const PlanContext& context)
{
    const Workforce workforce = workforceOf(state, context);
    // Each surplus scout gets an empty tour, which the annealer may fill and which otherwise leads home.
    int scoutsAllowed = m_frontier.mostScouts(workforce);
    for (auto& [id, mission] : m_missions) {
        if (!mission.tour && --scoutsAllowed < 0) {
            mission = {.tour = m_schedule.unusedIndex()};
            m_schedule.trackTeam(*mission.tour, state.teams().at(id));
        }
    }
    const int scouts = std::max(scoutCount(), m_frontier.scoutsWanted(workforce));
    m_schedule.recompute(state, {.nest = m_city.nest,
                                 .resources = workforce.resources(scouts, m_pricing.growth()),
                                 .prices = m_pricing.prices(workforce),
                                 .window = std::clamp(m_turnsLeft, 1, Workload::longestWindow),
                                 .turnsLeft = m_turnsLeft,
                                 .restraint = static_cast<float>(context.settings.real("restraint"))});
    Annealer(m_schedule, m_random).run(context.overdue);
}

Orders Pilot::queryCells(const State& state, int calls) const
{
    // Steps and robberies earn money now, so DESCRIBE_LOCATION gets only the calls that they will not need.
    std::vector<const Team*> askers;
    for (const auto& [id, team] : state.teams()) {
        if (!awaitsOrders(team))
            continue;
        calls -= state.bankAt(team.cell) && !team.triedRobbing ? 2 : 1;
        const auto sharesCell = [&](const Team* other) { return other->cell == team.cell; };
        if (!state.explored().contains(team.cell) && std::ranges::none_of(askers, sharesCell))
            askers.push_back(&team);
    }
    std::ranges::sort(askers, {},
                      [&](const Team* team) { return std::pair(m_missions.at(team->id).tour.has_value(), team->id); });
    Orders orders;
    for (const Team* team : std::span(askers).first(std::clamp<int>(calls, 0, askers.size())))
        orders.push_back({teamCommand(verb::describeLocation, team->id), QObject::tr("Nobody has looked here")});
    return orders;
}

Orders Pilot::rob(const State& state) const
{
    Orders orders;
    for (const auto& [id, mission] : m_missions) {
        const Team& team = state.teams().at(id);
        const Bank* bank = state.bankAt(team.cell);
        if (!bank || !awaitsOrders(team) || team.triedRobbing)
            continue;
        if (mission.tour && destination(mission) == team.cell)
            orders.push_back({teamCommand(verb::robBank, id), QObject::tr("A stop of the tour")});
        else if (worthProbing(*bank, team, m_turn))
            orders.push_back({teamCommand(verb::robBank, id), QObject::tr("To learn about the bank in passing")});
    }
    return orders;
}

Orders Pilot::move(const State& state)
{
    std::vector<const Team*> teams;
    for (const auto& [id, team] : state.teams()) {
        if (awaitsOrders(team))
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
                              describe(mission)});
        } else if (goal == m_city.nest) {
            orders.push_back({teamCommand(verb::dismantleTeam, team->id), QObject::tr("Its tour is done")});
        }
    }
    return orders;
}

Orders Pilot::formTeams(const State& state, const PlanContext& context)
{
    const Workforce workforce = workforceOf(state, context);
    if (workforce.freeSlots() == 0 || workforce.idlePoints() == 0)
        return {};
    if (!m_pending)
        m_pending = nextTeam(workforce);
    if (!m_pending)
        return {};

    const Lineup lineup = workforce.lineUp(m_pending->skills);
    const QString reason = m_pending->tour ? QObject::tr("For a tour of %n bank(s)", nullptr,
                                                         m_schedule.tours()[*m_pending->tour].stops.size())
                                           : QObject::tr("For a scout");
    Orders orders;
    for (const int dexterity : lineup.training)
        orders.push_back({trainRecruit(dexterity), reason});
    if (orders.empty() && !lineup.members.empty())
        orders.push_back({makeTeam(lineup.members), reason});
    if (orders.empty())
        m_pending.reset();
    return orders;
}

std::optional<Pilot::PendingTeam> Pilot::nextTeam(const Workforce& workforce) const
{
    // A scout is one thief, of the kind that can best be spared.
    if (const Skills idle = workforce.idleSkills(); scoutCount() < m_frontier.scoutsWanted(workforce))
        return PendingTeam{idle.dexterity > idle.capacity ? Skills{1, 0} : Skills{0, 1}};
    std::optional<PendingTeam> largest;
    for (int index = 0; index < std::ssize(m_schedule.tours()); ++index) {
        const Tour& tour = m_schedule.tours()[index];
        if (tour.team || tour.stops.empty() || tour.departs > 0)
            continue;
        const int wanted = std::max<int>(std::lround(tour.capacity / skillPoints), 1) * skillPoints;
        const Skills skills{tour.dexterity, std::min(wanted, workforce.mostCapacity(tour.dexterity))};
        if (skills.capacity >= tuning.missions.leastCapacityShare * wanted &&
            (!largest || skills.points() > largest->skills.points()))
            largest = {skills, index};
    }
    return largest;
}

void Pilot::steerScout(const Team& team, Mission& mission)
{
    const bool due = team.loot > 0 && distance(team.cell, m_city.nest) + tuning.missions.scoutSpareTurns > m_turnsLeft;
    if (std::exchange(mission.turnSteered, m_turn) != m_turn)
        mission.scoutTarget = due ? std::nullopt : m_frontier.claim(team.cell);
}

int Pilot::scoutCount() const
{
    return std::ranges::count_if(m_missions, [](const auto& entry) { return !entry.second.tour; });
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
