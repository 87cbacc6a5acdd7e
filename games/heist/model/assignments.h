#pragma once

#include "games/heist/model/bank.h"
#include "games/heist/model/explored_map.h"
#include "games/heist/model/gang.h"

#include <map>

// Turns the operator's assignments, which take many turns, into the commands for each turn.
namespace beetledeck::heist {

inline constexpr std::int64_t largestExploredArea = 1'000'000;

/// The parts of the state that an assignment depends on.
struct KnownCity {
    const City& city;
    const ExploredMap& explored;
    const std::map<TeamId, Team>& teams;
    std::function<const Bank*(Cell)> bankAt;
};

/// Reads a directive that gives a team, or a team yet to be made, an assignment. Throws net::Refusal.
Assignment readAssignment(const Command& directive, const KnownCity& world);
/// Adds a stop after the others, or a bank to a tour. Throws net::Refusal.
void queueStop(Assignment& assignment, Cell stop, const KnownCity& world);
/// Updates the team's assignment after an attempt to rob the bank where the team stands.
void noteRobbery(Team& team, std::optional<Haul> haul);
/// Advances the team's assignment as far as the present state allows. Returns false once it is finished.
bool advanceAssignment(Team& team, const KnownCity& world);
/// The command that the team's assignment needs now, if it needs one.
std::optional<Order> nextOrder(const Team& team, const KnownCity& world);

/// Where the team will go, in order, as far as its next return to the nest.
std::vector<Cell> stopsAhead(const Team& team, const KnownCity& world);
QString describeAssignment(const Assignment& assignment, const City& city);

} // namespace beetledeck::heist
