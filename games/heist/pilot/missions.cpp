#include "games/heist/pilot/missions.h"

#include "games/heist/pilot/tour_plans.h"
#include "games/heist/pilot/tuning.h"

namespace beetledeck::heist {
namespace {

/// What a change to a mission reads and writes.
struct Records {
    const State& state;
    Schedule& schedule;
    PlanBook& book;
};

/// The ids of the running tours and homecomings.
std::map<TeamId, int> plansByTeam(const PlanBook& book)
{
    std::map<TeamId, int> plans;
    for (const Plan& each : book.all()) {
        if (each.stage == Plan::Stage::Running && (each.kind == plan::tour || each.kind == plan::homecoming))
            plans[teamOf(each).value_or(TeamId(-1))] = each.id;
    }
    return plans;
}

void addEarnings(PlanBook& book, int id, int coins)
{
    if (const Plan* running = coins == 0 ? nullptr : book.find(id))
        book.setEarned(id, std::max(running->earned + coins, 0.0));
}

/// The book keeps many finished plans and is copied for every batch, so they give up their runners-up.
void finishTrip(PlanBook& book, int id)
{
    if (const Plan* running = book.find(id)) {
        PlanTerms terms = *running;
        terms.runnersUp.clear();
        book.revise(id, std::move(terms));
    }
    book.finish(id);
}

void sendHome(Mission& mission, const Team& team, const Records& records)
{
    mission.plan = records.book.adopt({.kind = plan::homecoming,
                                       .subject = team.id.value,
                                       .target = targetOf({records.state.city()->nest}),
                                       .gain = static_cast<double>(team.loot),
                                       .cost = static_cast<double>(team.members),
                                       .turns = distance(team.cell, records.state.city()->nest),
                                       .figures = {{figure::team, team.id.value}}},
                                      Plan::Source::Chore);
    records.book.setEarned(mission.plan, team.loot);
}

/// Lets the search give banks to a team on its way home only if the pilot may start a tour with it.
void limitDetours(const Mission& mission, const Records& records)
{
    const bool isFree = mission.plan != 0 && !mission.calledHome && records.book.consent() == Consent::Everything;
    records.schedule.promise(mission.tour.value(), {.closed = !isFree});
}

void setOut(Mission& mission, const Team& team, const Records& records)
{
    const int index = mission.tour.value();
    const float coins = std::min<float>(records.schedule.tours()[index].capacity, team.capacity);
    records.schedule.trackTeam(index, team);
    mission.plan = TourPlans(records.state, records.schedule, records.book).start(index, coins);
    // The banks of an offer may change freely on the way, as each robbery tells more. Those of a draft may not.
    if (mission.plan == 0)
        records.schedule.cancel(index);
    else if (!records.schedule.promiseOf(index).closed)
        records.schedule.promise(index, {});
}

/// Goes on with a plan that an earlier pilot started.
void resume(Mission& mission, const Plan& running, const Records& records)
{
    Tour tour{.stops = stopsAt(records.state, cellsOf(running)), .subject = running.subject};
    std::erase_if(tour.stops, [&](const Stop& stop) {
        const Bank& bank = records.state.banks()[stop.bank];
        return bank.attempts > 0 && bank.lastVisit > running.started;
    });
    mission.plan = running.id;
    records.schedule.place(mission.tour.value(), std::move(tour));
    if (running.source == Plan::Source::Draft)
        records.schedule.promise(*mission.tour, promiseFor(running, records.state));
}

/// The operator has rejected the mission's plan, or a bot has taken over.
void abandon(Mission& mission, const Team& team, const Records& records)
{
    const int id = std::exchange(mission.plan, 0);
    records.schedule.cancel(mission.tour.value());
    // The loot will count for the plan that brings it home.
    addEarnings(records.book, id, -team.loot);
    const Plan* ended = records.book.find(id);
    if (ended && ended->kind == plan::homecoming)
        mission.restsUntil = records.state.turn() + tuning.plans.rejectionTurns;
    else if (ended && ended->stage == Plan::Stage::Dropped && !ended->byOperator)
        mission.turnDriven = records.state.turn();
    else
        mission.calledHome = true;
}

/// Gives a team without a tour its way home, unless it is to be left alone.
void followStray(Mission& mission, const Team& team, const Records& records)
{
    const int turn = records.state.turn();
    const Cell nest = records.state.city()->nest;
    const int steps = distance(team.cell, nest);
    // A bot leaves the pilot the same consent as Manual does. Only the moves of the teams tell the two apart.
    const bool mayBeDriven = records.book.consent() == Consent::Nothing;
    const Plan* chore = records.book.find(mission.plan);
    if (mayBeDriven && chore && turn > chore->started + 1 && steps > distance(mission.cell, nest))
        records.book.drop(std::exchange(mission.plan, 0));
    if (mission.plan == 0 && team.cell != mission.cell)
        mission.turnDriven = turn;
    const bool rests =
        turn < mission.restsUntil && steps + tuning.missions.scoutSpareTurns < records.schedule.inputs().turnsLeft;
    if (mission.plan == 0 && !rests && (!mayBeDriven || mission.turnDriven != turn))
        sendHome(mission, team, records);
    limitDetours(mission, records);
}

bool isOnTour(const Mission& mission, const PlanBook& book)
{
    const Plan* running = book.find(mission.plan);
    return running && running->kind == plan::tour;
}

} // namespace

int Missions::scoutCount() const
{
    return static_cast<int>(std::ranges::count_if(m_missions, [](const auto& entry) { return !entry.second.tour; }));
}

void Missions::follow(const State& state, Schedule& schedule, PlanBook& book, std::optional<PendingTeam>& pending)
{
    const Records records{state, schedule, book};
    const auto isOurs = [&](TeamId id) { return state.teams().contains(id) && !state.teams().at(id).held; };
    std::erase_if(m_missions, [&](const auto& entry) {
        if (!isOurs(entry.first) && entry.second.tour)
            schedule.cancel(*entry.second.tour);
        return !isOurs(entry.first);
    });
    const std::map<TeamId, int> running = plansByTeam(book);
    for (const auto& [team, id] : running) {
        if (!state.teams().contains(team))
            finishTrip(book, id);
        else if (!isOurs(team))
            book.drop(id);
    }
    const bool takesScouts = book.consent() != Consent::Nothing || findPlan(book, plan::scouting, Plan::Stage::Running);
    for (const auto& [id, team] : state.teams()) {
        if (team.held)
            continue;
        const auto [entry, isNew] = m_missions.try_emplace(id, Mission{.cell = team.cell, .loot = team.loot});
        Mission& mission = entry->second;
        addEarnings(book, mission.plan, std::max(team.loot - std::exchange(mission.loot, team.loot), 0));
        if (isNew && pending && team.cell == state.city()->nest && team.dexterity >= pending->skills.dexterity) {
            mission.tour = std::exchange(pending, std::nullopt)->tour;
            if (mission.tour)
                setOut(mission, team, records);
        } else if (isNew && (team.members > 1 || running.contains(id) || !takesScouts)) {
            mission.tour = schedule.unusedIndex();
            mission.turnDriven = state.turn();
            schedule.cancel(*mission.tour);
            if (running.contains(id))
                resume(mission, *book.find(running.at(id)), records);
        } else if (mission.tour && mission.plan != 0 && !running.contains(id)) {
            // The book of a pilot that was late is discarded, and with it the start of this tour. A tour that was not
            // on offer is then not in the book at all.
            const Plan* plan = book.find(mission.plan);
            if (!plan ||
                ((plan->stage == Plan::Stage::Offered || plan->stage == Plan::Stage::Accepted) && plan->started < 0))
                setOut(mission, team, records);
            else
                abandon(mission, team, records);
        }
        if (mission.tour) {
            schedule.trackTeam(*mission.tour, team);
            if (!isOnTour(mission, book))
                followStray(mission, team, records);
        }
        mission.cell = team.cell;
    }
}

void Missions::assignScouts(int plan)
{
    for (auto& [id, mission] : m_missions)
        mission.plan = mission.tour ? mission.plan : plan;
}

void Missions::recallScouts(int kept, const State& state, Schedule& schedule, PlanBook& book)
{
    const Records records{state, schedule, book};
    for (auto& [id, mission] : m_missions) {
        if (mission.tour || --kept >= 0)
            continue;
        const Team& team = state.teams().at(id);
        addEarnings(book, mission.plan, -team.loot);
        mission = {.tour = schedule.unusedIndex(), .cell = team.cell, .loot = team.loot};
        schedule.cancel(*mission.tour);
        schedule.trackTeam(*mission.tour, team);
        followStray(mission, team, records);
    }
}

void Missions::startDetours(const State& state, Schedule& schedule, PlanBook& book)
{
    for (auto& [id, mission] : m_missions) {
        if (!mission.tour || schedule.tours()[*mission.tour].stops.empty() || isOnTour(mission, book))
            continue;
        book.finish(mission.plan);
        mission.plan = TourPlans(state, schedule, book).start(*mission.tour, schedule.coinsOf(*mission.tour));
    }
}

} // namespace beetledeck::heist
