#include "games/heist/model/advice.h"

#include <algorithm>

namespace beetledeck::heist {
namespace {

/// One lap of a tour, for a given dexterity and any capacity.
struct Lap {
    double banksOpened = 0;
    double chanceOfAny = 0;
    int turns = 0;
    double haul = 0; ///< the expected coins, given that at least one bank opens

    double income(int capacity) const { return chanceOfAny * std::min<double>(capacity, haul) / turns; }
};

int toursThrough(const State& state, const Bank& bank)
{
    const auto visits = [&](const Assignment& assignment, int dexterity) {
        return assignment.kind == Assignment::Kind::Tour && dexterity >= bank.leastSecurity &&
               std::ranges::count(assignment.stops, bank.cell) > 0;
    };
    int tours = 0;
    for (const auto& [id, team] : state.teams())
        tours += team.assignment && visits(*team.assignment, team.dexterity);
    for (const Job& job : state.jobs())
        tours += visits(job.assignment, job.skills.dexterity);
    return tours;
}

Lap lapOf(const State& state, const std::vector<Cell>& banks, int dexterity)
{
    Lap lap;
    Cell last = state.city()->nest;
    for (const Cell cell : banks) {
        if (dexterity >= state.bankAt(cell)->leastSecurity)
            lap.turns += distance(std::exchange(last, cell), cell);
    }
    lap.turns = std::max(lap.turns + distance(last, state.city()->nest), 1);
    double chanceOfNone = 1;
    for (const Cell cell : banks) {
        const Bank& bank = *state.bankAt(cell);
        const double chance = bank.chanceFor(dexterity, state.turn());
        const float turnsToRefill = static_cast<float>(lap.turns) / (1 + toursThrough(state, bank));
        lap.banksOpened += chance;
        lap.haul += chance * bank.refillAt(state.turn()).after(turnsToRefill);
        chanceOfNone *= 1 - chance;
    }
    lap.chanceOfAny = 1 - chanceOfNone;
    lap.haul = lap.chanceOfAny > 0 ? lap.haul / lap.chanceOfAny : 0;
    return lap;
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

ThiefPool sparePool(const State& state)
{
    ThiefPool pool(state.thieves(), state.recruits());
    for (const Job& job : state.jobs())
        pool.reserve(job.skills);
    return pool;
}

TourForecast forecastTour(const State& state, const std::vector<Cell>& banks, Skills skills)
{
    const Lap lap = lapOf(state, banks, skills.dexterity);
    return {lap.banksOpened, lap.turns, lap.income(skills.capacity)};
}

Skills proposeSkills(const State& state, const std::vector<Cell>& banks)
{
    // The constants are shares of the best income that a skill point can earn on this tour. Teams that earn less than
    // leastEfficiency are ruled out, and the others are charged pointCost for each point.
    constexpr double leastEfficiency = 0.6;
    constexpr double pointCost = 0.25;

    struct Option {
        Skills skills;
        double income = 0;
    };
    std::vector<Option> options;
    double bestPerPoint = 0;
    for (int dexterity = 0; dexterity <= highestSecurity; dexterity += skillPoints) {
        const Lap lap = lapOf(state, banks, dexterity);
        const double most = std::min<double>(lap.haul, largestJobCapacity);
        for (int capacity = skillPoints; capacity == skillPoints || capacity < most + skillPoints;
             capacity += skillPoints) {
            options.push_back({{dexterity, capacity}, lap.income(capacity)});
            bestPerPoint = std::max(bestPerPoint, options.back().income / (dexterity + capacity));
        }
    }
    std::erase_if(options, [&](const Option& option) {
        return option.income < leastEfficiency * bestPerPoint * option.skills.points();
    });
    const ThiefPool pool = sparePool(state);
    const auto drawback = [&](const Option& option) {
        return std::pair(pool.lacking(option.skills),
                         pointCost * bestPerPoint * option.skills.points() - option.income);
    };
    return std::ranges::min(options, {}, drawback).skills;
}

int proposeScouts(const State& state, Area area)
{
    constexpr int cellsPerScout = 30;
    constexpr int mostScouts = 8;
    return std::clamp<std::int64_t>(area.size() / cellsPerScout, 1, std::clamp(sparePool(state).size(), 1, mostScouts));
}

double raidYield(const State& state, const Bank& bank, const Team* team)
{
    const int home = distance(bank.cell, state.city()->nest);
    const int out = team ? distance(team->cell, bank.cell) : home;
    double coins = bank.moneyAt(state.turn() + out);
    if (team)
        coins = bank.chanceFor(team->dexterity, state.turn()) * std::min<double>(coins, std::max(team->room(), 0));
    return coins / std::max(out + home, 1);
}

std::vector<RaidOption> bestRaids(const State& state, const Team* team)
{
    constexpr double leastShare = 0.12;
    std::vector<RaidOption> options;
    double best = 0;
    for (const Bank& bank : state.banks()) {
        options.push_back({bank.cell, raidYield(state, bank, team)});
        best = std::max(best, options.back().yield);
    }
    std::erase_if(options, [&](const RaidOption& option) { return option.yield <= leastShare * best; });
    std::ranges::stable_sort(options, std::greater(), &RaidOption::yield);
    return options;
}

} // namespace beetledeck::heist
