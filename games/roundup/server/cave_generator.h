#pragma once

#include "games/common/random.h"
#include "games/roundup/model/cave_graph.h"

namespace beetledeck::roundup {

enum class Shape {
    Star,   ///< a hub with twelve long arms, and a few tunnels between neighbouring arms
    Tree,   ///< a random tree with 5% more tunnels
    Random, ///< two tunnels for each cave
    Hub,    ///< every other cave is a dead end off one hub
    Hubs,   ///< the other caves are dead ends off six hubs in a row
    Grid,   ///< a square lattice
};

/// Generates a connected graph of at least two caves. Their numbers are shuffled, so they do not reveal the shape.
CaveGraph generateCaves(Shape shape, int caves, Random& random);

} // namespace beetledeck::roundup
