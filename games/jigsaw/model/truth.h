#pragma once

#include "games/common/truth.h"
#include "games/jigsaw/model/geometry.h"

namespace beetledeck::jigsaw {

struct PlacedTile {
    Placement placement;
    std::vector<int> teams; ///< that shared its point

    void archive(auto& archive) { archive.field("placement", placement).field("teams", teams); }
};

/// Of the round that is open, or else the last one that was. It tells nothing of a tile that is not placed.
struct Truth : beetledeck::Truth {
    std::string round;
    std::vector<PlacedTile> placed;
};

} // namespace beetledeck::jigsaw
