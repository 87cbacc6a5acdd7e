#pragma once

#include "games/heist/model/state.h"

// Sums that help the operator choose. They give no orders.
namespace beetledeck::heist {

/// What a team would make of a tour, once the banks' first hoards are gone.
struct Forecast {
    double banksOpened = 0;
    int lap = 0;       ///< in turns
    double income = 0; ///< coins a turn
};

/// The cells in the order of a short round trip from the nest.
std::vector<Cell> shortLoop(Cell nest, std::vector<Cell> cells);
/// The free thieves and recruits that no waiting job needs.
Pool sparePool(const State& state);

/// Each of `banks` must be a known bank.
Forecast forecastTour(const State& state, const std::vector<Cell>& banks, Skills skills);
/// The best team for the tour that can be made now; if each of those would be wasteful, a good one that is soonest had.
Skills proposeSkills(const State& state, const std::vector<Cell>& banks);
int proposeScouts(const State& state, Area area);

/// The coins a turn of a raid on this bank and the way home: by that team, or by one from the nest that opens any bank.
double raidYield(const State& state, const Bank& bank, const Team* team);

struct Prize {
    Cell bank;
    double yield = 0;
};
/// The banks whose raidYield is not far below the best, the best first.
std::vector<Prize> bestRaids(const State& state, const Team* team);

} // namespace beetledeck::heist
