#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/solution.h"
#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// A solution brought up to date with the board: full, with confirmed and pinned tiles fixed.
struct TrustedLayout {
    TrustedLayout(const Seams& seams, const Solution& solution, const Board& board);

    Layout layout;
    std::vector<float> trust; ///< by cell: 1 if it is fixed, and otherwise the proposal's relative confidence
};

/// What to divide confidences by. Until a tile is confirmed they all share the doubt about which way is up, and that
/// is not what a person should be shown tile by tile.
float confidenceScale(const Solution& solution, const Board& board);

} // namespace beetledeck::jigsaw
