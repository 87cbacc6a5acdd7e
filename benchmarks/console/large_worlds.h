#pragma once

#include "client/client_handle.h"

namespace beetledeck {

/// 2,000 caves of the preset's shape with 20,000 coors.
Frame largeRoundup(int preset, int caves = 2000);
/// 5,000 tiles, solved, with a few placed.
Frame largeJigsaw();
/// C2 with 400,000 explored cells, 8,000 banks and 60 teams.
Frame largeHeist();

} // namespace beetledeck
