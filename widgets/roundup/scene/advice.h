#pragma once

#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup::ui {

/// The command for an operation: the operation itself, or a directive if it must wait for energy or `funnels` is set.
/// If that directive is already in force, the command cancels it.
Command commandFor(const State& state, const Operation& operation, bool funnels);
/// One line on that command: its cost, its risk, its gain on top of the `planned` operations, and what it replaces.
QString adviceOn(const Snapshot& snapshot, const std::vector<Operation>& planned, const Operation& operation,
                 bool funnels);
/// Where a command or a directive acts; empty if nowhere in these caves.
std::optional<Operation> placeOf(const Command& command, const CaveGraph& graph);

/// All caves, best first: by the `expected` coors for a cage and by the tunnels for a funnel, weighted by the risk.
std::vector<Cave> bestCaves(const Snapshot& snapshot, const PerCave<double>& expected, bool funnels);
/// The order to offer after the operator's cage or funnel was refused as occupied.
std::optional<Command> nextBestAfterRefusal(const Snapshot& snapshot, const PerCave<double>& expected);

/// The energy that must be there for the queue to go out up to this position, counted from 0.
int energyNeeded(const State& state, std::size_t position);
/// A smaller risk of refusal is not shown.
inline constexpr double notableRisk = 0.1;

} // namespace beetledeck::roundup::ui
