#pragma once

#include "games/common/random.h"
#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

struct PlacedPiece {
    Piece piece;
    Point point;
};

/// Joins tiles into rigid fragments, first by loops of four and then wherever all the seams between two fragments
/// together leave no rival. Returns the largest fragment, in coordinates of its own. An `earlier` layout, if
/// given, supplies the loops.
std::vector<PlacedPiece> largestFragment(const Seams& seams, const Layout* earlier, Random& random, Stage stage);

} // namespace beetledeck::jigsaw
