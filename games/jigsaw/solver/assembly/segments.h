#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// How firmly two neighbouring pieces of a full layout hold together, as a fit: their own seam's, raised if the other
/// three seams of a square around it fit well.
float bond(const Layout& layout, int cell, int direction);

/// The loose cells of a full layout, grouped by bonds of at least `leastBond`.
struct Segments {
    Segments(const Layout& layout, float leastBond);

    std::vector<std::vector<int>> cells;
    std::vector<int> ofCell; ///< -1 for a fixed cell
};

/// Moves the pieces in `cells` rigidly. Pieces in their way come loose, as do those that would leave the frame or land
/// on a fixed cell.
void moveRigidly(Layout& layout, const std::vector<int>& cells, Motion motion);

} // namespace beetledeck::jigsaw
