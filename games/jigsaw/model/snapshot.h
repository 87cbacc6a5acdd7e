#pragma once

#include "games/jigsaw/workshop.h"

namespace beetledeck::jigsaw {

struct Snapshot : beetledeck::Snapshot {
    State state;
    /// As in Workshop. The solution may lag behind the state's board.
    std::shared_ptr<const Puzzle> puzzle;
    std::shared_ptr<const Solution> solution;
    std::shared_ptr<const Progress> progress;
};

} // namespace beetledeck::jigsaw
