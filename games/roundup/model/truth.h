#pragma once

#include "games/common/truth.h"
#include "games/roundup/model/protocol.h"

namespace beetledeck::roundup {

/// One team's part in a move of the coors.
struct TeamMove {
    std::optional<Cave> cage;
    std::vector<Operation> closures;
    int caught = 0;

    void archive(auto& archive) { archive.field("cage", cage).field("closures", closures).field("caught", caught); }
};

struct Truth : beetledeck::Truth {
    /// Each team's part in the move that put the coors where they are now.
    std::vector<TeamMove> lastMove;
};

} // namespace beetledeck::roundup
