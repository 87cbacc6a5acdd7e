#pragma once

#include "app/arguments.h"
#include "engine/seat/config.h"

namespace beetledeck::cli {

/// Plays the seats, each on a thread, until they have finished or a signal comes; then prints their scores.
/// Throws BadInput if one cannot start.
ExitStatus runSeats(const std::vector<SeatConfig>& configs);

} // namespace beetledeck::cli
