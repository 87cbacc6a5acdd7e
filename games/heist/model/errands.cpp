#include "games/heist/model/errands.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {
namespace {

bool mayOpen(const Team& team, const Bank* bank)
{
    return bank && team.dexterity >= bank->leastSecurity;
}

bool hasArrived(const Team& team, const Surroundings& world)
{
    // A step that is already accepted cannot be taken back, so the team would have to return.
    return team.cell == team.errand->target && !team.step && world.explored.contains(team.cell);
}

bool robsHere(const Team& team, const Surroundings& world)
{
    const Errand& errand = *team.errand;
    const Bank* bank = world.bankAt(team.cell);
    if (!bank || team.triedRobbing || errand.homeward)
        return false;
    // With no room, a first attempt still shows what the bank holds.
    if (errand.kind == Errand::Kind::Explore)
        return errand.triesBanks && mayOpen(team, bank) && (team.room() > 0 || !bank->lastRobbed);
    return errand.kind != Errand::Kind::Go && team.cell == errand.target;
}

void headFor(Errand& errand, Cell stop, const Surroundings& world)
{
    errand.kind = world.bankAt(stop) ? Errand::Kind::Raid : Errand::Kind::Go;
    errand.target = stop;
    errand.homeward = false;
}

void headHome(Errand& errand, const Surroundings& world)
{
    errand.target = world.city.nest;
    errand.homeward = true;
}

/// The first of a tour's banks from `index` on that is not known to be too hard; past the last if there is none.
int openableFrom(int index, const Team& team, const Surroundings& world)
{
    const std::vector<Cell>& stops = team.errand->stops;
    while (index < std::ssize(stops) && !mayOpen(team, world.bankAt(stops[index])))
        ++index;
    return index;
}

bool advanceTour(Team& team, const Surroundings& world)
{
    Errand& tour = *team.errand;
    const int count = std::ssize(tour.stops);
    if (tour.homeward && hasArrived(team, world)) {
        tour.homeward = false;
        tour.tally.delivered = tour.tally.taken;
    }
    tour.tally.foiled = openableFrom(0, team, world) == count;
    if (tour.tally.foiled) {
        headHome(tour, world);
        return tour.disbands || team.cell != world.city.nest;
    }
    tour.next = openableFrom(tour.next, team, world);
    if (tour.next == count) {
        tour.next = openableFrom(0, team, world);
        // The way home is saved while another such lap would fit.
        const int lapHaul = std::exchange(tour.lapHaul, 0);
        tour.homeward |= team.loot > 0 && (lapHaul == 0 || lapHaul > team.room());
    }
    tour.homeward |= team.loot > 0 && team.room() <= 0;
    tour.target = tour.homeward ? world.city.nest : tour.stops[tour.next];
    return true;
}

/// False once nothing is left to look at.
bool advanceExploring(Team& team, const Surroundings& world)
{
    const auto unclaimed = [&](Cell cell) {
        return std::ranges::none_of(world.teams, [&](const auto& entry) {
            const Team& other = entry.second;
            return other.id != team.id && other.errand && other.errand->target == cell;
        });
    };
    const auto next = world.explored.nearestUnexplored(team.cell, team.errand->area, unclaimed, world.city.nest);
    team.errand->target = next.value_or(team.cell);
    return next || robsHere(team, world);
}

/// False once the team has done what it had to at its present stop.
bool advanceStop(Team& team, const Surroundings& world)
{
    const Errand& errand = *team.errand;
    if (errand.kind == Errand::Kind::Explore)
        return advanceExploring(team, world);
    if (errand.kind == Errand::Kind::Raid && world.bankAt(errand.target))
        return team.cell != errand.target || !team.triedRobbing;
    return !hasArrived(team, world);
}

} // namespace

Errand readErrand(const Command& directive, const Surroundings& world)
{
    const std::vector<Cell> cells = cellsOf(directive);
    if (!std::ranges::all_of(cells, [&](Cell cell) { return world.city.contains(cell); }))
        throw refusal(Error::BadLocation);
    Errand errand{.target = cells.front()};
    if (const auto area = areaOf(directive)) {
        if (area->size() > largestExploredArea)
            throw refusal(Error::TooFar);
        errand.kind = Errand::Kind::Explore;
        errand.area = *area;
        errand.triesBanks = triesBanks(directive);
    } else if (directive.is(verb::tour) || directive.is(verb::job)) {
        if ((std::ssize(directive.arguments) - directive.verb->least) % 2 != 0)
            throw refusal(Error::HalfACell);
        if (!std::ranges::all_of(cells, world.bankAt))
            throw refusal(Error::BadLocation);
        errand.kind = Errand::Kind::Tour;
        errand.stops = cells;
    } else if (directive.is(verb::queue)) {
        headFor(errand, cells.front(), world);
    } else if (directive.is(verb::raid)) {
        errand.kind = Errand::Kind::Raid;
    }
    return errand;
}

void queueStop(Errand& errand, Cell stop, const Surroundings& world)
{
    const bool tours = errand.kind == Errand::Kind::Tour;
    if (!world.city.contains(stop) || (tours && !world.bankAt(stop)))
        throw refusal(Error::BadLocation);
    if (std::ssize(errand.stops) >= mostErrandStops)
        throw refusal(Error::TooManyWaiting);
    if (errand.homeward && !tours)
        headFor(errand, stop, world);
    else
        errand.stops.push_back(stop);
}

void noteRobbery(Team& team, std::optional<Haul> haul)
{
    if (!team.errand)
        return;
    Errand& errand = *team.errand;
    errand.tally.taken += haul ? haul->taken : 0;
    errand.tally.foiled = !haul && errand.kind == Errand::Kind::Raid;
    errand.tally.robbed |= errand.kind != Errand::Kind::Go;
    if (errand.kind == Errand::Kind::Tour && !errand.homeward && team.cell == errand.target) {
        errand.lapHaul += haul ? haul->taken : 0;
        ++errand.next;
    }
}

bool advanceErrand(Team& team, const Surroundings& world)
{
    Errand& errand = team.errand.value();
    if (errand.kind == Errand::Kind::Tour)
        return advanceTour(team, world);
    while (!errand.homeward) {
        if (advanceStop(team, world))
            return true;
        if (!errand.stops.empty()) {
            headFor(errand, errand.stops.front(), world);
            errand.stops.erase(errand.stops.begin());
        } else if (errand.disbands || (errand.tally.robbed && team.loot > 0)) {
            headHome(errand, world);
        } else {
            return false;
        }
    }
    return errand.disbands || !hasArrived(team, world);
}

std::optional<Order> errandOrder(const Team& team, const Surroundings& world)
{
    const Errand& errand = team.errand.value();
    const auto order = [&](Command command) { return Order{std::move(command), describeErrand(errand, world.city)}; };
    if (robsHere(team, world))
        return order(teamCommand(verb::robBank, team.id));
    const bool isOver = errand.kind == Errand::Kind::Tour ? errand.tally.foiled : errand.homeward;
    if (isOver && errand.disbands && hasArrived(team, world))
        return order(teamCommand(verb::dismantleTeam, team.id));
    if (team.cell == errand.target ||
        (team.step && distance(*team.step, errand.target) < distance(team.cell, errand.target)))
        return std::nullopt;
    return order(teamCommand(verb::moveTeam, team.id, world.explored.stepToward(team.cell, errand.target)));
}

std::vector<Cell> stopsAhead(const Team& team, const Surroundings& world)
{
    const Errand& errand = team.errand.value();
    std::vector<Cell> stops{errand.target};
    if (errand.homeward)
        return stops;
    if (errand.kind == Errand::Kind::Tour) {
        for (int index = errand.next; (index = openableFrom(index + 1, team, world)) < std::ssize(errand.stops);)
            stops.push_back(errand.stops[index]);
    } else {
        stops.insert(stops.end(), errand.stops.begin(), errand.stops.end());
    }
    const bool robs = errand.kind == Errand::Kind::Tour || errand.kind == Errand::Kind::Raid ||
                      std::ranges::any_of(errand.stops, world.bankAt);
    if (robs && stops.back() != world.city.nest)
        stops.push_back(world.city.nest);
    return stops;
}

QString describeErrand(const Errand& errand, const City& city)
{
    if (errand.kind == Errand::Kind::Tour) {
        if (errand.tally.foiled)
            return QObject::tr("Can open none of its banks");
        return errand.homeward ? QObject::tr("Tour: unloading at home")
                               : QObject::tr("Tour: bank %1 of %2").arg(errand.next + 1).arg(errand.stops.size());
    }
    if (errand.homeward && errand.tally.taken > 0)
        return QObject::tr("Bringing the loot home");
    QString now = QObject::tr("Going home");
    if (errand.kind == Errand::Kind::Explore && !errand.homeward) {
        now = errand.triesBanks ? QObject::tr("Exploring an area") : QObject::tr("Exploring, not robbing");
    } else if (errand.target != city.nest) {
        now = errand.kind == Errand::Kind::Raid ? QObject::tr("Raiding %1, %2") : QObject::tr("Going to %1, %2");
        now = now.arg(errand.target.row).arg(errand.target.column);
    }
    return errand.stops.empty() ? now : QObject::tr("%1, then %n more stop(s)", nullptr, errand.stops.size()).arg(now);
}

} // namespace beetledeck::heist
