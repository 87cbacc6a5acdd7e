#pragma once

#include "client/client_handle.h"

namespace beetledeck {

/// Returns caves of the preset's shape, with ten coors for each cave.
Frame largeRoundup(int preset, int caves = 2000);
/// Returns a solved puzzle of 5,040 tiles, a few of which are placed.
Frame largeJigsaw();
/// Returns the city of C2 with 400,000 explored cells, 8,000 banks and 60 teams.
Frame largeHeist();

} // namespace beetledeck
