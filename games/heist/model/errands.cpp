#include "games/heist/model/errands.h"

#include "games/heist/model/state.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {

Errand readErrand(const Command& directive, const City& city)
{
    const Cell cell = cellOf(directive);
    if (!city.contains(cell))
        throw refusal(Error::BadLocation);
    if (!directive.is(verb::explore))
        return {directive.is(verb::raid) ? Errand::Kind::Raid : Errand::Kind::Go, cell};

    const Cell corner{directive.arguments[3], directive.arguments[4]};
    if (!city.contains(corner))
        throw refusal(Error::BadLocation);
    const Area area{{std::min(cell.row, corner.row), std::min(cell.column, corner.column)},
                    {std::max(cell.row, corner.row), std::max(cell.column, corner.column)}};
    if (area.size() > largestExploredArea)
        throw refusal(Error::TooFar);
    return {Errand::Kind::Explore, cell, area};
}

std::optional<Errand> reviewErrand(const Team& team, const State& state)
{
    Errand errand = team.errand.value();
    // A step that is already accepted cannot be taken back, so the team would have to return.
    const bool arrived = team.cell == errand.target && !team.step && state.explored().contains(team.cell);
    switch (errand.kind) {
    case Errand::Kind::Go: return arrived ? std::nullopt : std::optional(errand);
    case Errand::Kind::Raid:
        return (arrived && !state.bankAt(team.cell)) || (team.cell == errand.target && team.triedRobbing)
                   ? std::nullopt
                   : std::optional(errand);
    case Errand::Kind::Explore: break;
    }
    const auto unclaimed = [&](Cell cell) {
        return std::ranges::none_of(state.teams(), [&](const auto& entry) {
            const Team& other = entry.second;
            return other.id != team.id && other.errand && other.errand->target == cell;
        });
    };
    const auto next = state.explored().nearestUnexplored(team.cell, errand.area, unclaimed);
    if (!next)
        return std::nullopt;
    errand.target = *next;
    return errand;
}

std::optional<Order> errandOrder(const Team& team, const State& state)
{
    const Errand& errand = team.errand.value();
    if (team.cell == errand.target) {
        if (errand.kind == Errand::Kind::Raid && state.bankAt(team.cell) && !team.triedRobbing)
            return Order{teamCommand(verb::robBank, team.id), describeErrand(errand, *state.city())};
        return std::nullopt;
    }
    if (team.step && distance(*team.step, errand.target) < distance(team.cell, errand.target))
        return std::nullopt;
    return Order{teamCommand(verb::moveTeam, team.id, state.explored().stepToward(team.cell, errand.target))};
}

QString describeErrand(const Errand& errand, const City& city)
{
    if (errand.kind == Errand::Kind::Explore)
        return QObject::tr("Exploring an area");
    if (errand.target == city.nest)
        return QObject::tr("Going home");
    const QString pattern =
        errand.kind == Errand::Kind::Raid ? QObject::tr("Raiding %1, %2") : QObject::tr("Going to %1, %2");
    return pattern.arg(errand.target.row).arg(errand.target.column);
}

} // namespace beetledeck::heist
