#pragma once

#include "games/heist/model/bank.h"
#include "games/heist/model/explored_map.h"
#include "games/heist/model/gang.h"

#include <map>

// How the operator's many-turn orders turn into commands.
namespace beetledeck::heist {

inline constexpr std::int64_t largestExploredArea = 1'000'000;

/// What an errand needs to know of the world.
struct Surroundings {
    const City& city;
    const ExploredMap& explored;
    const std::map<TeamId, Team>& teams;
    std::function<const Bank*(Cell)> bankAt;
};

/// Reads a directive that gives a team, or a team yet to be made, an errand. Throws net::Refusal.
Errand readErrand(const Command& directive, const Surroundings& world);
/// Adds a stop after the others, or a bank to a tour. Throws net::Refusal.
void queueStop(Errand& errand, Cell stop, const Surroundings& world);
/// Tells the team's errand of an attempt on the bank where the team stands.
void noteRobbery(Team& team, std::optional<Haul> haul);
/// Moves the team's errand along by what is known now. False once it is done.
bool advanceErrand(Team& team, const Surroundings& world);
std::optional<Order> errandOrder(const Team& team, const Surroundings& world);

/// Where the team will go, in order, as far as its next return to the nest.
std::vector<Cell> stopsAhead(const Team& team, const Surroundings& world);
QString describeErrand(const Errand& errand, const City& city);

} // namespace beetledeck::heist
