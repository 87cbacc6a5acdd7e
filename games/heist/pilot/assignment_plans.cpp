#include "games/heist/pilot/assignment_plans.h"

#include "games/heist/pilot/tour_terms.h"

#include <cmath>

namespace beetledeck::heist {
namespace {

/// The teams of one directive. A job's team is an imagined one in the nest.
using Party = std::vector<Team>;

std::map<int, Party> partiesOf(const State& state)
{
    std::map<int, Party> parties;
    for (const auto& [id, team] : state.teams()) {
        if (team.assignment)
            parties[subjectOf(*team.assignment)].push_back(team);
    }
    for (const Job& job : state.jobs()) {
        parties[subjectOf(job.assignment)].push_back({.cell = state.city()->nest,
                                                      .dexterity = job.skills.dexterity,
                                                      .capacity = job.skills.capacity,
                                                      .assignment = job.assignment});
    }
    return parties;
}

/// A repeated tour goes round again while there is room for another lap's haul. This adds those laps.
void addLaps(PlanTerms& terms, const Tour& tour, const Schedule& schedule)
{
    if (tour.stops.empty())
        return;
    int lap = 0;
    Cell last = tour.stops.back().cell;
    for (const Stop& stop : tour.stops)
        lap += std::max(distance(std::exchange(last, stop.cell), stop.cell), 1);
    double haul = 0;
    for (const Stop& stop : tour.stops) {
        const BankForecast& forecast = schedule.yields().forecasts()[stop.bank];
        haul += forecast.chances[tour.safecrackers()] * forecast.refill.after(static_cast<float>(lap));
    }
    const double room = tour.capacity - tour.loot - terms.gain;
    const int laps = haul < 1 ? 0 : std::max(static_cast<int>(room / haul), 0);
    terms.gain = std::round(terms.gain + laps * haul);
    terms.turns += laps * lap;
}

std::vector<Cell> placesOf(const Assignment& assignment)
{
    if (assignment.kind == Assignment::Kind::Explore)
        return {assignment.area.first, assignment.area.last};
    std::vector<Cell> cells = assignment.stops;
    if (assignment.kind != Assignment::Kind::Tour)
        cells.insert(cells.begin(), assignment.target);
    return cells;
}

PlanTerms termsOfParty(const Party& party, const State& state, const Schedule& schedule)
{
    const Team& team = party.front();
    const Assignment& assignment = team.assignment.value();
    const std::vector<Cell> places = placesOf(assignment);
    Tour tour{.team = team.id,
              .start = team.cell,
              .dexterity = team.dexterity,
              .capacity = static_cast<float>(team.capacity),
              .loot = static_cast<float>(team.loot)};
    if (assignment.kind == Assignment::Kind::Raid || assignment.kind == Assignment::Kind::Tour)
        tour.stops = stopsAt(state, places);
    std::erase_if(tour.stops, [&](const Stop& stop) { return stop.bank >= std::ssize(schedule.yields().forecasts()); });
    PlanTerms terms = termsOf(tour, schedule.coinsBesideAgreed(tour), schedule, state);
    if (assignment.kind == Assignment::Kind::Tour) {
        addLaps(terms, tour, schedule);
    } else if (tour.stops.empty()) {
        const auto looks =
            assignment.kind == Assignment::Kind::Explore ? assignment.area.size() / std::ssize(party) : 0;
        terms.turns = distance(team.cell, assignment.target) + static_cast<int>(looks);
    }
    terms.kind = plan::assignment;
    terms.subject = subjectOf(assignment);
    terms.target = targetOf(places);
    terms.cost = std::max(terms.cost, 1.0) * static_cast<double>(party.size());
    terms.figures[figure::task] = static_cast<int>(assignment.kind);
    terms.figures[figure::delivered] = assignment.results.delivered;
    if (team.members == 0 || party.size() > 1)
        terms.figures.erase(figure::team);
    return terms;
}

} // namespace

void followAssignments(const State& state, const Schedule& schedule, PlanBook& book)
{
    const std::map<int, Party> parties = partiesOf(state);
    std::vector<std::pair<int, int>> ended;
    for (const Plan& each : book.all()) {
        if (each.kind == plan::assignment && each.stage == Plan::Stage::Running && !parties.contains(each.subject))
            ended.emplace_back(each.id, each.subject);
    }
    for (const auto& [id, subject] : ended) {
        if (state.log().wasCalledOff(subject))
            book.drop(id);
        else
            book.finish(id);
    }
    for (const auto& [subject, party] : parties) {
        const Assignment& assignment = party.front().assignment.value();
        const Plan* running = book.find(plan::assignment, subject);
        if (running && assignment.results.delivered > running->figure(figure::delivered)) {
            book.finish(running->id);
            running = nullptr;
        }
        PlanTerms terms = termsOfParty(party, state, schedule);
        // The value is not renewed on the way, or it would fall as the banks are emptied.
        const bool isAsEntered =
            running && (assignment.homeward || (running->target == terms.target && teamOf(*running) == teamOf(terms)));
        const int id = isAsEntered ? running->id : book.adopt(std::move(terms), Plan::Source::Directive);
        int taken = -assignment.results.delivered;
        for (const Team& team : party)
            taken += team.assignment.value().results.taken;
        // A scout that has come home is no longer of the party, but what it took still counts.
        book.setEarned(id, std::max<double>(taken, book.find(id)->earned));
    }
}

} // namespace beetledeck::heist
