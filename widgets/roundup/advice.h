#pragma once

#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup::ui {

/// What to send for an operation: itself, or a directive if it must wait or `funnels`. Given twice, a directive is
/// undone.
Command commandFor(const State& state, const Operation& operation, bool funnels);
/// What that would cost, risk, bring beside the `planned` operations, and replace, in one line.
QString adviceOn(const Snapshot& snapshot, const std::vector<Operation>& planned, const Operation& operation,
                 bool funnels);
/// Where a command or a directive acts; empty if nowhere in these caves.
std::optional<Operation> placeOf(const Command& command, const CaveGraph& graph);

/// For a cage, by the `expected` coors and the risk. For a funnel, by the tunnels that feed the cave, and the risk.
std::vector<Cave> bestCaves(const Snapshot& snapshot, const PerCave<double>& expected, bool funnels);
/// The order to offer after the operator's cage or funnel was refused as occupied.
std::optional<Command> nextBestAfterRebuff(const Snapshot& snapshot, const PerCave<double>& expected);

/// The energy that must be there for the queue to go out up to this position, counted from 0.
int energyNeeded(const State& state, std::size_t position);
/// Below this, a risk of refusal is not worth a word.
inline constexpr double notableRisk = 0.1;

} // namespace beetledeck::roundup::ui
