#pragma once

#include "games/heist/model/state.h"

// Estimates that help the operator to choose orders. They give no orders themselves.
namespace beetledeck::heist {

/// What a team would earn on a repeated tour, once the money that the banks held at first is gone.
struct TourForecast {
    double banksOpened = 0;
    int lap = 0;       ///< in turns
    double income = 0; ///< coins a turn
};

/// Returns the cells in the order of a short round trip from the nest (nearest neighbour, then 2-opt).
std::vector<Cell> shortLoop(Cell nest, std::vector<Cell> cells);
/// The free thieves and recruits that no waiting job needs.
ThiefPool sparePool(const State& state);

/// Each of `banks` must be a known bank.
TourForecast forecastTour(const State& state, const std::vector<Cell>& banks, Skills skills);
/// Proposes a team for the tour. Of the teams that use their thieves efficiently, it picks the best one that can be
/// made now, or else the one that waits for the fewest recruits.
Skills proposeSkills(const State& state, const std::vector<Cell>& banks);
int proposeScouts(const State& state, Area area);

/// The coins a turn that `team` would earn by raiding this bank and going home. If `team` is null, the estimate is for
/// a team that starts in the nest and opens any bank.
double raidYield(const State& state, const Bank& bank, const Team* team);

struct RaidOption {
    Cell bank;
    double yield = 0;
};
/// The banks whose raidYield is not far below the best, the best first.
std::vector<RaidOption> bestRaids(const State& state, const Team* team);

} // namespace beetledeck::heist
