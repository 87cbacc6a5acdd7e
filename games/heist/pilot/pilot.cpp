#include "games/heist/pilot/pilot.h"

#include "games/heist/pilot/tuning.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {
namespace {

constexpr int noEndInSight = 1'000'000;

Roster rosterOf(const State& state, const Briefing& briefing)
{
    const int stated = briefing.settings.integer("max_teams");
    return {state, std::min(stated, state.teamLimit().value_or(stated)), briefing.callsPerTurn};
}

bool awaitsOrders(const Team& team)
{
    return !team.held && !team.step;
}

/// An attempt that takes nothing, or may fail, still teaches something for the price of a call.
bool worthProbing(const Bank& bank, const Team& team, int turn)
{
    const float chance = bank.chancesAt(turn)[std::min(team.dexterity / skillPoints, SecurityBelief::mostCrackers)];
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
        {"restraint", Real, 0.8, 0, 0.95, QObject::tr("How firmly the near banks are kept for short tours")},
        {"scout_reach", Real, 0.85, 0.1, 2,
         QObject::tr("How far to scout, as a share of the distance at which a coin stops paying")},
        {"scout_share", Real, 0.3, 0, 1, QObject::tr("The largest share of the teams that may be scouts")},
    };
}

Orders Pilot::plan(const State& state, const Briefing& briefing)
{
    if (!state.fresh())
        return {};
    // Another city, or a state that was wound back: nothing that was planned still holds.
    if (m_city != *state.city() || state.banks().size() < m_ledger.prospects().size()) {
        *this = Pilot(m_random.next());
        m_city = *state.city();
    }
    const bool newTurn = m_turn != state.turn();
    if (newTurn)
        beginTurn(state, briefing);
    adoptTeams(state);
    // Only now, because the team may have been made with the last call of the turn before.
    if (newTurn)
        m_draft.reset();

    Orders orders = look(state, briefing.calls);
    if (orders.empty())
        orders = rob(state);
    if (orders.empty())
        orders = move(state);
    if (orders.empty() && !briefing.overdue())
        orders = launch(state, briefing);
    return orders;
}

Intent Pilot::intent() const
{
    Intent routes;
    for (const auto& [id, mission] : m_missions) {
        Route& route = routes[id] = {.reason = describe(mission)};
        for (const int bank : mission.stops)
            route.stops.push_back(m_ledger.prospects()[bank].cell);
        route.stops.push_back(mission.unknown.value_or(m_city.nest));
    }
    return routes;
}

void Pilot::beginTurn(const State& state, const Briefing& briefing)
{
    m_turn = state.turn();
    // One turn is kept spare: an end given by the clock is known no better.
    m_turnsLeft = briefing.turnsLeft.value_or(noEndInSight) - 1;
    const Roster roster = rosterOf(state, briefing);
    m_market.update(roster, state);
    m_prices = m_market.steadyPrices(roster);
    const auto setting = [&](const QString& name) { return static_cast<float>(briefing.settings.real(name)); };
    m_ledger.beginTurn(state, m_prices, setting("restraint"));
    m_frontier.beginTurn(state, m_prices, m_turnsLeft, {setting("scout_reach"), setting("scout_share")});
    TourPlanner tours = planner(m_prices);
    int scoutsAllowed = m_frontier.mostScouts(roster);
    for (auto& [id, mission] : m_missions) {
        // A scout too many becomes a team without stops.
        if (mission.scouts && --scoutsAllowed < 0)
            mission = {};
        if (const auto team = state.teams().find(id); team != state.teams().end())
            mission.late = !tours.book(team->second, mission.stops);
    }
}

void Pilot::adoptTeams(const State& state)
{
    std::erase_if(m_missions, [&](const auto& entry) {
        const auto team = state.teams().find(entry.first);
        if (team != state.teams().end() && !team->second.held)
            return false;
        for (const int bank : entry.second.stops)
            m_ledger.cancel(bank, entry.first);
        return true;
    });
    for (const auto& [id, team] : state.teams()) {
        if (team.held || m_missions.contains(id))
            continue;
        Mission& mission = m_missions[id];
        if (m_draft && team.cell == m_city.nest && team.dexterity >= m_draft->skills.dexterity) {
            mission = {.scouts = m_draft->stops.empty(), .departed = false, .stops = m_draft->stops};
            mission.turnPlanned = mission.scouts ? -1 : m_turn;
            planner(m_prices).book(team, mission.stops);
            m_draft.reset();
        } else {
            mission.scouts = team.members == 1;
        }
    }
}

Orders Pilot::look(const State& state, int calls) const
{
    // Steps and robberies earn now, so a look gets only a call that they will not need.
    std::vector<const Team*> lookers;
    for (const auto& [id, team] : state.teams()) {
        if (!awaitsOrders(team))
            continue;
        calls -= state.bankAt(team.cell) && !team.triedRobbing ? 2 : 1;
        const auto sharesCell = [&](const Team* other) { return other->cell == team.cell; };
        if (!state.explored().contains(team.cell) && std::ranges::none_of(lookers, sharesCell))
            lookers.push_back(&team);
    }
    std::ranges::sort(lookers, {},
                      [&](const Team* team) { return std::pair(!m_missions.at(team->id).scouts, team->id); });
    Orders orders;
    for (const Team* team : std::span(lookers).first(std::clamp<int>(calls, 0, lookers.size())))
        orders.push_back({teamCommand(verb::describeLocation, team->id), QObject::tr("Nobody has looked here")});
    return orders;
}

Orders Pilot::rob(const State& state)
{
    Orders orders;
    for (auto& [id, mission] : m_missions) {
        const Team& team = state.teams().at(id);
        const Bank* bank = state.bankAt(team.cell);
        if (!bank)
            continue;
        const int index = bank - state.banks().data();
        m_ledger.review(state, index);
        if (!awaitsOrders(team) || team.triedRobbing)
            continue;
        const auto isNext = [&] { return !mission.stops.empty() && mission.stops.front() == index; };
        if (!mission.scouts && !isNext() && mission.turnPlanned != m_turn)
            replan(team, mission);
        if (isNext())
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
        steer(*team, mission);
        if (const Cell goal = destination(mission); goal != team->cell) {
            orders.push_back({teamCommand(verb::moveTeam, team->id, state.explored().stepToward(team->cell, goal)),
                              describe(mission)});
        } else if (goal == m_city.nest) {
            orders.push_back({teamCommand(verb::dismantleTeam, team->id), QObject::tr("Its tour is done")});
        }
    }
    return orders;
}

Orders Pilot::launch(const State& state, const Briefing& briefing)
{
    const Roster roster = rosterOf(state, briefing);
    if (roster.freeSlots() == 0 || roster.idlePoints() == 0)
        return {};
    if (!m_draft) {
        const auto scouts = std::ranges::count_if(m_missions, [](const auto& entry) { return entry.second.scouts; });
        const Skills idle = roster.idleSkills();
        // A scout is one thief, of the kind that can best be spared.
        if (scouts < m_frontier.scoutsWanted(roster))
            m_draft = {idle.dexterity > idle.capacity ? Skills{1, 0} : Skills{0, 1}};
        else
            m_draft = planner(m_market.spotPrices(roster)).draft(roster);
    }
    if (!m_draft)
        return {};

    const Roster::Muster muster = roster.muster(m_draft->skills);
    const QString reason = m_draft->stops.empty()
                               ? QObject::tr("For a scout")
                               : QObject::tr("For a tour of %n bank(s)", nullptr, m_draft->stops.size());
    Orders orders;
    for (const int dexterity : muster.training)
        orders.push_back({trainRecruit(dexterity), reason});
    if (orders.empty() && !muster.members.empty())
        orders.push_back({makeTeam(muster.members), reason});
    if (orders.empty())
        m_draft.reset();
    return orders;
}

void Pilot::steer(const Team& team, Mission& mission)
{
    const bool home = team.cell == m_city.nest;
    mission.departed |= !home;
    if (mission.scouts) {
        const bool due =
            team.loot > 0 && distance(team.cell, m_city.nest) + tuning.missions.scoutSpareTurns > m_turnsLeft;
        if (std::exchange(mission.turnPlanned, m_turn) != m_turn)
            mission.unknown = due ? std::nullopt : m_frontier.claim(team.cell);
    } else if (home && mission.departed) {
        for (const int bank : std::exchange(mission.stops, {}))
            m_ledger.cancel(bank, team.id);
    } else if (needsPlan(team, mission)) {
        replan(team, mission);
    }
}

bool Pilot::needsPlan(const Team& team, const Mission& mission) const
{
    if (mission.turnPlanned == m_turn)
        return team.triedRobbing && !mission.plannedAfterRobbery;
    return team.triedRobbing || mission.late || mission.turnPlanned < 0 ||
           m_turn - mission.turnPlanned >= tuning.missions.turnsBetweenPlans;
}

void Pilot::replan(const Team& team, Mission& mission)
{
    planner(m_prices).replan(team, mission.stops);
    mission.turnPlanned = m_turn;
    mission.plannedAfterRobbery = team.triedRobbing;
}

Cell Pilot::destination(const Mission& mission) const
{
    return mission.stops.empty() ? mission.unknown.value_or(m_city.nest)
                                 : m_ledger.prospects()[mission.stops.front()].cell;
}

QString Pilot::describe(const Mission& mission) const
{
    if (mission.stops.empty())
        return mission.unknown ? QObject::tr("Scouting") : QObject::tr("Going home");
    return QObject::tr("%n more bank(s), then home", nullptr, mission.stops.size());
}

} // namespace beetledeck::heist
