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

Roster rosterOf(const State& state, const PlanContext& context)
{
    const int stated = context.settings.integer("max_teams");
    return {state, std::min(stated, state.teamLimit().value_or(stated)), context.callsPerTurn};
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
        {"restraint", Real, 0.65, 0, 1, QObject::tr("How firmly the near banks are kept for short tours")},
        {"scout_reach", Real, 0.8, 0.1, 2,
         QObject::tr("How far to scout, as a share of the distance at which a coin stops paying")},
        {"scout_share", Real, 0.7, 0, 1, QObject::tr("The largest share of the teams that may be scouts")},
    };
}

Orders Pilot::plan(const State& state, const PlanContext& context)
{
    if (!state.fresh())
        return {};
    // Another city, or a state that was wound back: nothing that was planned still holds.
    if (m_city != *state.city() || state.banks().size() < m_schedule.yields().prospects().size()) {
        *this = Pilot(m_random.next());
        m_city = *state.city();
    }
    const bool newTurn = m_turn != state.turn();
    if (newTurn)
        beginTurn(state, context);
    followTeams(state);
    // Only now, because the team may have been made with the last call of the turn before.
    if (newTurn)
        m_draft.reset();

    Orders orders = look(state, context.calls);
    if (orders.empty())
        orders = rob(state);
    // After the robberies, to plan with what they found. The new plan may call for more.
    if (orders.empty() && !std::exchange(m_revised, true)) {
        revise(state, context);
        orders = rob(state);
    }
    if (orders.empty())
        orders = move(state);
    if (orders.empty() && !context.overdue())
        orders = launch(state, context);
    return orders;
}

Intent Pilot::intent() const
{
    Intent routes;
    for (const auto& [id, mission] : m_missions) {
        Route& route = routes[id] = {.reason = describe(mission)};
        for (const Stop& stop : stopsOf(mission))
            route.stops.push_back(stop.cell);
        route.stops.push_back(mission.unknown.value_or(m_city.nest));
    }
    return routes;
}

void Pilot::archive(StateArchive& archive)
{
    archive.field("city", m_city).field("market", m_market);
}

void Pilot::beginTurn(const State& state, const PlanContext& context)
{
    m_schedule.advance(std::max(state.turn() - std::exchange(m_turn, state.turn()), 0));
    m_revised = false;
    // One turn is kept spare: an end given by the clock is known no better.
    m_turnsLeft = context.turnsLeft.value_or(noEndInSight) - 1;
    const Roster roster = rosterOf(state, context);
    m_market.update(roster, state, m_schedule.pressure(), m_schedule.income());
    const auto setting = [&](const QString& name) { return static_cast<float>(context.settings.real(name)); };
    m_frontier.beginTurn(state, roster, m_market.growth(), m_market.prices(roster), m_turnsLeft,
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
        if (isNew && m_draft && team.cell == m_city.nest && team.dexterity >= m_draft->skills.dexterity)
            mission.tour = std::exchange(m_draft, std::nullopt)->tour;
        else if (isNew && team.members > 1)
            mission.tour = m_schedule.blank();
        if (mission.tour)
            m_schedule.follow(*mission.tour, team);
    }
}

void Pilot::revise(const State& state, const PlanContext& context)
{
    const Roster roster = rosterOf(state, context);
    // A scout too many becomes a team without stops.
    int scoutsAllowed = m_frontier.mostScouts(roster);
    for (auto& [id, mission] : m_missions) {
        if (!mission.tour && --scoutsAllowed < 0) {
            mission = {.tour = m_schedule.blank()};
            m_schedule.follow(*mission.tour, state.teams().at(id));
        }
    }
    const int scouts = std::max(scoutCount(), m_frontier.scoutsWanted(roster));
    m_schedule.rebook(state, {.nest = m_city.nest,
                              .means = roster.means(scouts, m_market.growth()),
                              .prices = m_market.prices(roster),
                              .window = std::clamp(m_turnsLeft, 1, Workload::longestWindow),
                              .turnsLeft = m_turnsLeft,
                              .restraint = static_cast<float>(context.settings.real("restraint"))});
    Annealer(m_schedule, m_random).run(context.overdue);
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
                      [&](const Team* team) { return std::pair(m_missions.at(team->id).tour.has_value(), team->id); });
    Orders orders;
    for (const Team* team : std::span(lookers).first(std::clamp<int>(calls, 0, lookers.size())))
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

Orders Pilot::launch(const State& state, const PlanContext& context)
{
    const Roster roster = rosterOf(state, context);
    if (roster.freeSlots() == 0 || roster.idlePoints() == 0)
        return {};
    if (!m_draft)
        m_draft = nextDraft(roster);
    if (!m_draft)
        return {};

    const Roster::Muster muster = roster.muster(m_draft->skills);
    const QString reason = m_draft->tour ? QObject::tr("For a tour of %n bank(s)", nullptr,
                                                       m_schedule.tours()[*m_draft->tour].stops.size())
                                         : QObject::tr("For a scout");
    Orders orders;
    for (const int dexterity : muster.training)
        orders.push_back({trainRecruit(dexterity), reason});
    if (orders.empty() && !muster.members.empty())
        orders.push_back({makeTeam(muster.members), reason});
    if (orders.empty())
        m_draft.reset();
    return orders;
}

std::optional<Pilot::Draft> Pilot::nextDraft(const Roster& roster) const
{
    // A scout is one thief, of the kind that can best be spared.
    if (const Skills idle = roster.idleSkills(); scoutCount() < m_frontier.scoutsWanted(roster))
        return Draft{idle.dexterity > idle.capacity ? Skills{1, 0} : Skills{0, 1}};
    std::optional<Draft> largest;
    for (int index = 0; index < std::ssize(m_schedule.tours()); ++index) {
        const Tour& tour = m_schedule.tours()[index];
        if (tour.team || tour.stops.empty() || tour.departs > 0)
            continue;
        const int wanted = std::max<int>(std::lround(tour.capacity / skillPoints), 1) * skillPoints;
        const Skills skills{tour.dexterity, std::min(wanted, roster.mostCapacity(tour.dexterity))};
        if (skills.capacity >= tuning.missions.leastManning * wanted &&
            (!largest || skills.points() > largest->skills.points()))
            largest = {skills, index};
    }
    return largest;
}

void Pilot::steerScout(const Team& team, Mission& mission)
{
    const bool due = team.loot > 0 && distance(team.cell, m_city.nest) + tuning.missions.scoutSpareTurns > m_turnsLeft;
    if (std::exchange(mission.turnSteered, m_turn) != m_turn)
        mission.unknown = due ? std::nullopt : m_frontier.claim(team.cell);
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
    return stops.empty() ? mission.unknown.value_or(m_city.nest) : stops.front().cell;
}

QString Pilot::describe(const Mission& mission) const
{
    if (stopsOf(mission).empty())
        return mission.unknown ? QObject::tr("Scouting") : QObject::tr("Going home");
    return QObject::tr("%n more bank(s), then home", nullptr, stopsOf(mission).size());
}

} // namespace beetledeck::heist
