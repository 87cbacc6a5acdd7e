#include "games/heist/pilot/tour_terms.h"

#include <cmath>
#include <numbers>
#include <set>

namespace beetledeck::heist {
namespace {

int headingOf(const std::vector<Stop>& stops, Cell nest)
{
    constexpr int headings = 8;
    int north = 0;
    int east = 0;
    for (const Stop& stop : stops) {
        north += nest.row - stop.cell.row;
        east += stop.cell.column - nest.column;
    }
    return static_cast<int>(headings + std::lround(std::atan2(east, north) * headings / (2 * std::numbers::pi))) %
           headings;
}

} // namespace

std::vector<Cell> shortLoop(Cell nest, std::vector<Cell> cells)
{
    cells.insert(cells.begin(), nest);
    for (auto from = cells.begin(); from + 1 != cells.end(); ++from) {
        std::iter_swap(from + 1, std::ranges::min_element(from + 1, cells.end(), {},
                                                          [&](Cell cell) { return distance(*from, cell); }));
    }
    cells.push_back(nest);
    for (bool shortened = true; std::exchange(shortened, false);) {
        for (auto first = cells.begin() + 1; first + 1 != cells.end(); ++first) {
            for (auto last = first + 1; last + 1 != cells.end(); ++last) {
                if (distance(first[-1], *last) + distance(*first, last[1]) <
                    distance(first[-1], *first) + distance(*last, last[1])) {
                    std::reverse(first, last + 1);
                    shortened = true;
                }
            }
        }
    }
    return {cells.begin() + 1, cells.end() - 1};
}

std::vector<Stop> stopsAt(const State& state, const std::vector<Cell>& cells)
{
    std::vector<Stop> stops;
    for (const Cell cell : cells) {
        if (const Bank* bank = state.bankAt(cell))
            stops.push_back({static_cast<int>(bank - state.banks().data()), cell});
    }
    return stops;
}

int capacityFor(const Tour& tour)
{
    return std::max<int>(std::lround(tour.capacity / skillPoints), 1) * skillPoints;
}

PlanTerms termsOf(const Tour& tour, float coins, const Schedule& schedule, const State& state)
{
    const Schedule::Inputs& inputs = schedule.inputs();
    std::vector<Cell> cells;
    std::set<int> banks;
    double opened = 0;
    double risk = tour.stops.empty() ? 0 : 1;
    int unknown = 0;
    int radius = 0;
    for (const Stop& stop : tour.stops) {
        cells.push_back(stop.cell);
        if (!banks.insert(stop.bank).second)
            continue;
        const float chance = schedule.yields().forecasts()[stop.bank].chances[tour.safecrackers()];
        opened += chance;
        radius = std::max(radius, distance(stop.cell, inputs.nest));
        risk *= 1 - chance;
        unknown += !state.banks()[stop.bank].lastRobbed;
    }
    const int capacity = tour.team ? static_cast<int>(tour.capacity) : capacityFor(tour);
    const int turns = std::max(tour.returns(inputs.nest) - tour.departs, 1);
    const Prices& prices = inputs.prices;
    const float charge = turns * (prices.dexterity * tour.dexterity + prices.capacity * capacity + prices.slot);
    PlanTerms terms{.kind = plan::tour,
                    .subject = tour.subject,
                    .target = targetOf(cells),
                    .gain = std::round(coins),
                    .cost = static_cast<double>(thievesFor(tour.dexterity + capacity)),
                    .turns = turns,
                    .risk = std::round(20 * risk) / 20,
                    .figures = {{figure::dexterity, tour.dexterity},
                                {figure::capacity, capacity},
                                {figure::heading, headingOf(tour.stops, inputs.nest)},
                                {figure::radius, radius},
                                {figure::opened, std::round(10 * opened) / 10},
                                {figure::charge, std::round(charge)}}};
    if (unknown > 0)
        terms.figures[figure::unknown] = unknown;
    if (tour.team)
        terms.figures[figure::team] = tour.team->value;
    else if (tour.departs > 0)
        terms.figures[figure::departs] = state.turn() + tour.departs;
    return terms;
}

} // namespace beetledeck::heist
