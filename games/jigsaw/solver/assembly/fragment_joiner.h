#pragma once

#include "games/common/random.h"
#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

struct PlacedPiece {
    Piece piece;
    Spot spot;
};

/// Joins tiles into rigid fragments: first into 2x2 blocks whose four seams fit, and then wherever one join of two
/// fragments is clearly better than all others. Returns the largest fragment, at an arbitrary origin. If an `earlier`
/// layout is given, the 2x2 blocks are taken from it.
std::vector<PlacedPiece> largestFragment(const Seams& seams, const Layout* earlier, Random& random, Stage stage);

} // namespace beetledeck::jigsaw
