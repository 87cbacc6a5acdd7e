#pragma once

#include "games/jigsaw/model/hints.h"

namespace beetledeck::jigsaw {

class Seams;

/// It never offers a placement that the board rules out.
Hints findHints(const Seams& seams, const Solution& solution, const Board& board);

} // namespace beetledeck::jigsaw
