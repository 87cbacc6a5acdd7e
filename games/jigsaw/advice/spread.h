#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/solution.h"

namespace beetledeck::jigsaw {

class Seams;

/// Cuts the solution into its firmly joined parts, the largest first, and gives each a free place on the table. Pins
/// and tiles already on the table are left out. Confirmed tiles are included, and show where their fragment belongs.
std::vector<TableFragment> spreadFirmFragments(const Seams& seams, const Solution& solution, const Board& board);

} // namespace beetledeck::jigsaw
