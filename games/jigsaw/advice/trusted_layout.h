#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/solution.h"
#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// A solution merged with the current board. Every cell is filled, and confirmed and pinned tiles are fixed.
struct TrustedLayout {
    TrustedLayout(const Seams& seams, const Solution& solution, const Board& board);

    Layout layout;
    std::vector<float> trust; ///< by cell: 1 if it is fixed, and otherwise the proposal's relative confidence
};

/// The divisor that turns a confidence into a trust. Until a tile is confirmed, all confidences are low because the
/// picture's orientation is unknown. Dividing by the highest removes that, and leaves each tile's own uncertainty.
float confidenceScale(const Solution& solution, const Board& board);

} // namespace beetledeck::jigsaw
