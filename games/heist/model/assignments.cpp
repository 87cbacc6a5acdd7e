#include "games/heist/model/assignments.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {
namespace {

bool mayOpen(const Team& team, const Bank* bank)
{
    return bank && team.dexterity >= bank->leastSecurity;
}

bool hasArrived(const Team& team, const KnownCity& world)
{
    // A step that is already accepted cannot be taken back, so the team would have to return.
    return team.cell == team.assignment->target && !team.step && world.explored.contains(team.cell);
}

bool robsHere(const Team& team, const KnownCity& world)
{
    const Assignment& assignment = *team.assignment;
    const Bank* bank = world.bankAt(team.cell);
    if (!bank || team.triedRobbing || assignment.homeward)
        return false;
    // Even a full team tries a bank that we have never robbed, because the reply shows how much it holds.
    if (assignment.kind == Assignment::Kind::Explore)
        return assignment.triesBanks && mayOpen(team, bank) && (team.room() > 0 || !bank->lastRobbed);
    return assignment.kind != Assignment::Kind::Go && team.cell == assignment.target;
}

void headFor(Assignment& assignment, Cell stop, const KnownCity& world)
{
    assignment.kind = world.bankAt(stop) ? Assignment::Kind::Raid : Assignment::Kind::Go;
    assignment.target = stop;
    assignment.homeward = false;
}

void headHome(Assignment& assignment, const KnownCity& world)
{
    assignment.target = world.city.nest;
    assignment.homeward = true;
}

/// The first of a tour's banks from `index` on that is not known to be too hard; past the last if there is none.
int openableFrom(int index, const Team& team, const KnownCity& world)
{
    const std::vector<Cell>& stops = team.assignment->stops;
    while (index < std::ssize(stops) && !mayOpen(team, world.bankAt(stops[index])))
        ++index;
    return index;
}

bool advanceTour(Team& team, const KnownCity& world)
{
    Assignment& tour = *team.assignment;
    const int count = std::ssize(tour.stops);
    if (tour.homeward && hasArrived(team, world)) {
        tour.homeward = false;
        tour.results.delivered = tour.results.taken;
    }
    tour.results.tooSecure = openableFrom(0, team, world) == count;
    if (tour.results.tooSecure) {
        headHome(tour, world);
        return tour.disbands || team.cell != world.city.nest;
    }
    tour.next = openableFrom(tour.next, team, world);
    if (tour.next == count) {
        tour.next = openableFrom(0, team, world);
        // The team skips the trip home as long as it has room for the haul of another such lap.
        const int lapHaul = std::exchange(tour.lapHaul, 0);
        tour.homeward |= team.loot > 0 && (lapHaul == 0 || lapHaul > team.room());
    }
    tour.homeward |= team.loot > 0 && team.room() <= 0;
    tour.target = tour.homeward ? world.city.nest : tour.stops[tour.next];
    return true;
}

/// Returns false once the area has no cell left to explore.
bool advanceExploring(Team& team, const KnownCity& world)
{
    const auto unclaimed = [&](Cell cell) {
        return std::ranges::none_of(world.teams, [&](const auto& entry) {
            const Team& other = entry.second;
            return other.id != team.id && other.assignment && other.assignment->target == cell;
        });
    };
    const auto next = world.explored.nearestUnexplored(team.cell, team.assignment->area, unclaimed, world.city.nest);
    team.assignment->target = next.value_or(team.cell);
    return next || robsHere(team, world);
}

/// Returns false once the team has finished at its present stop.
bool advanceStop(Team& team, const KnownCity& world)
{
    const Assignment& assignment = *team.assignment;
    if (assignment.kind == Assignment::Kind::Explore)
        return advanceExploring(team, world);
    if (assignment.kind == Assignment::Kind::Raid && world.bankAt(assignment.target))
        return team.cell != assignment.target || !team.triedRobbing;
    return !hasArrived(team, world);
}

} // namespace

Assignment readAssignment(const Command& directive, const KnownCity& world)
{
    const std::vector<Cell> cells = cellsOf(directive);
    if (!std::ranges::all_of(cells, [&](Cell cell) { return world.city.contains(cell); }))
        throw refusal(Error::BadLocation);
    Assignment assignment{.target = cells.front()};
    if (const auto area = areaOf(directive)) {
        if (area->size() > largestExploredArea)
            throw refusal(Error::TooFar);
        assignment.kind = Assignment::Kind::Explore;
        assignment.area = *area;
        assignment.triesBanks = triesBanks(directive);
    } else if (directive.is(verb::tour) || directive.is(verb::job)) {
        if ((std::ssize(directive.arguments) - directive.verb->least) % 2 != 0)
            throw refusal(Error::HalfACell);
        if (!std::ranges::all_of(cells, world.bankAt))
            throw refusal(Error::BadLocation);
        assignment.kind = Assignment::Kind::Tour;
        assignment.stops = cells;
    } else if (directive.is(verb::queue)) {
        headFor(assignment, cells.front(), world);
    } else if (directive.is(verb::raid)) {
        assignment.kind = Assignment::Kind::Raid;
    }
    return assignment;
}

void queueStop(Assignment& assignment, Cell stop, const KnownCity& world)
{
    const bool tours = assignment.kind == Assignment::Kind::Tour;
    if (!world.city.contains(stop) || (tours && !world.bankAt(stop)))
        throw refusal(Error::BadLocation);
    if (std::ssize(assignment.stops) >= mostAssignedStops)
        throw refusal(Error::TooManyWaiting);
    if (assignment.homeward && !tours)
        headFor(assignment, stop, world);
    else
        assignment.stops.push_back(stop);
}

void noteRobbery(Team& team, std::optional<Haul> haul)
{
    if (!team.assignment)
        return;
    Assignment& assignment = *team.assignment;
    assignment.results.taken += haul ? haul->taken : 0;
    assignment.results.tooSecure = !haul && assignment.kind == Assignment::Kind::Raid;
    assignment.results.robbed |= assignment.kind != Assignment::Kind::Go;
    if (assignment.kind == Assignment::Kind::Tour && !assignment.homeward && team.cell == assignment.target) {
        assignment.lapHaul += haul ? haul->taken : 0;
        ++assignment.next;
    }
}

bool advanceAssignment(Team& team, const KnownCity& world)
{
    Assignment& assignment = team.assignment.value();
    if (assignment.kind == Assignment::Kind::Tour)
        return advanceTour(team, world);
    while (!assignment.homeward) {
        if (advanceStop(team, world))
            return true;
        if (!assignment.stops.empty()) {
            headFor(assignment, assignment.stops.front(), world);
            assignment.stops.erase(assignment.stops.begin());
        } else if (assignment.disbands || (assignment.results.robbed && team.loot > 0)) {
            headHome(assignment, world);
        } else {
            return false;
        }
    }
    return assignment.disbands || !hasArrived(team, world);
}

std::optional<Order> nextOrder(const Team& team, const KnownCity& world)
{
    const Assignment& assignment = team.assignment.value();
    const auto order = [&](Command command) {
        return Order{std::move(command), describeAssignment(assignment, world.city)};
    };
    if (robsHere(team, world))
        return order(teamCommand(verb::robBank, team.id));
    const bool isOver = assignment.kind == Assignment::Kind::Tour ? assignment.results.tooSecure : assignment.homeward;
    if (isOver && assignment.disbands && hasArrived(team, world))
        return order(teamCommand(verb::dismantleTeam, team.id));
    if (team.cell == assignment.target ||
        (team.step && distance(*team.step, assignment.target) < distance(team.cell, assignment.target)))
        return std::nullopt;
    return order(teamCommand(verb::moveTeam, team.id, world.explored.stepToward(team.cell, assignment.target)));
}

std::vector<Cell> stopsAhead(const Team& team, const KnownCity& world)
{
    const Assignment& assignment = team.assignment.value();
    std::vector<Cell> stops{assignment.target};
    if (assignment.homeward)
        return stops;
    if (assignment.kind == Assignment::Kind::Tour) {
        for (int index = assignment.next;
             (index = openableFrom(index + 1, team, world)) < std::ssize(assignment.stops);)
            stops.push_back(assignment.stops[index]);
    } else {
        stops.insert(stops.end(), assignment.stops.begin(), assignment.stops.end());
    }
    const bool robs = assignment.kind == Assignment::Kind::Tour || assignment.kind == Assignment::Kind::Raid ||
                      std::ranges::any_of(assignment.stops, world.bankAt);
    if (robs && stops.back() != world.city.nest)
        stops.push_back(world.city.nest);
    return stops;
}

QString describeAssignment(const Assignment& assignment, const City& city)
{
    if (assignment.kind == Assignment::Kind::Tour) {
        if (assignment.results.tooSecure)
            return QObject::tr("Can open none of its banks");
        return assignment.homeward
                   ? QObject::tr("Tour: unloading at home")
                   : QObject::tr("Tour: bank %1 of %2").arg(assignment.next + 1).arg(assignment.stops.size());
    }
    if (assignment.homeward && assignment.results.taken > 0)
        return QObject::tr("Bringing the loot home");
    QString now = QObject::tr("Going home");
    if (assignment.kind == Assignment::Kind::Explore && !assignment.homeward) {
        now = assignment.triesBanks ? QObject::tr("Exploring an area") : QObject::tr("Exploring, not robbing");
    } else if (assignment.target != city.nest) {
        now =
            assignment.kind == Assignment::Kind::Raid ? QObject::tr("Raiding %1, %2") : QObject::tr("Going to %1, %2");
        now = now.arg(assignment.target.row).arg(assignment.target.column);
    }
    return assignment.stops.empty()
               ? now
               : QObject::tr("%1, then %n more stop(s)", nullptr, assignment.stops.size()).arg(now);
}

} // namespace beetledeck::heist
