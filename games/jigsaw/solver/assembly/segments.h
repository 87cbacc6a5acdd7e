#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// How firmly two neighbouring pieces of a full layout are joined, on the scale of a fit. It is the fit of their seam,
/// combined with that of the three other seams in the better of their two 2x2 blocks.
float bond(const Layout& layout, int cell, int direction);

/// The connected groups of cells that are not fixed, where a bond of at least `leastBond` connects two cells.
struct Segments {
    Segments(const Layout& layout, float leastBond);

    std::vector<std::vector<int>> cells;
    std::vector<int> ofCell; ///< for each cell, the index of its segment; -1 for a fixed cell
};

/// Moves the pieces in `cells` rigidly. The pieces in their way are removed from the layout, as are those that would
/// leave the frame, cover a fixed cell or be banned.
void moveRigidly(Layout& layout, const std::vector<int>& cells, Motion motion);

} // namespace beetledeck::jigsaw
