#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/solution.h"

namespace beetledeck::jigsaw {

class Seams;

/// The parts of the solution that hold firmly together, each at a place of its own on the table, the largest first.
/// Pins and the tiles on the table stay where they are. Confirmed tiles are part of their fragments, and show where
/// those belong.
std::vector<TableFragment> spreadFirmFragments(const Seams& seams, const Solution& solution, const Board& board);

} // namespace beetledeck::jigsaw
