#pragma once

#include "games/jigsaw/model/geometry.h"

#include <vector>

namespace beetledeck::jigsaw {

struct Proposal {
    Placement placement;
    float confidence = 0; ///< the probability that a GUESS of this placement is right
};

/// One proposal for each tile, in tile order. No two are in the same cell.
using Solution = std::vector<Proposal>;

} // namespace beetledeck::jigsaw
