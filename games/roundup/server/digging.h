#pragma once

#include "games/common/random.h"
#include "games/roundup/model/cave_graph.h"

namespace beetledeck::roundup {

enum class Shape {
    Star,   ///< a hub with twelve long arms, and a few passages between neighbouring arms
    Tree,   ///< a random tree with 5% more tunnels
    Random, ///< two tunnels for each cave
    Hub,    ///< every other cave is a dead end off one hub
    Hubs,   ///< the same off six hubs in a row
    Grid,   ///< a square lattice
};

/// A connected system of at least two caves, whose numbers give nothing away.
CaveGraph digCaves(Shape shape, int caves, Random& random);

} // namespace beetledeck::roundup
