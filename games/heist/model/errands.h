#pragma once

#include "games/heist/model/gang.h"
#include "games/heist/model/protocol.h"

// How the operator's many-turn orders turn into commands.
namespace beetledeck::heist {

class State;

inline constexpr std::int64_t largestExploredArea = 1'000'000;

/// Reads SEND, RAID or EXPLORE. Throws net::Refusal.
Errand readErrand(const Command& directive, const City& city);
/// The team's errand in the light of what is known now; empty once it is done.
std::optional<Errand> reviewErrand(const Team& team, const State& state);
std::optional<Order> errandOrder(const Team& team, const State& state);
QString describeErrand(const Errand& errand, const City& city);

} // namespace beetledeck::heist
