#pragma once

#include "games/common/truth.h"
#include "games/jigsaw/model/geometry.h"

namespace beetledeck::jigsaw {

struct PlacedTile {
    Placement placement;
    std::vector<int> teams; ///< the teams that shared its point

    void archive(auto& archive) { archive.field("placement", placement).field("teams", teams); }
};

/// Who placed which tile in the open round, or else in the last one. Tiles that are not placed are not revealed.
struct Truth : beetledeck::Truth {
    std::string round;
    std::vector<PlacedTile> placed;
};

} // namespace beetledeck::jigsaw
