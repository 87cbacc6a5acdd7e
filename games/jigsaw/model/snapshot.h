#pragma once

#include "base/progress.h"
#include "games/common/player.h"
#include "games/jigsaw/model/hints.h"
#include "games/jigsaw/model/state.h"

#include <QImage>

namespace beetledeck::jigsaw {

class Seams;

/// A round's shuffled picture, with the fits of its seams.
struct Puzzle {
    std::string name;
    Grid grid;
    QImage image;
    std::shared_ptr<const Seams> seams; ///< null in a replay
    QByteArray file;
};

struct Snapshot : beetledeck::Snapshot {
    State state;
    /// All but the state is copied from SolverWorker. The solution may be older than the state's board.
    std::shared_ptr<const Puzzle> puzzle;
    std::shared_ptr<const Solution> solution;
    std::shared_ptr<const Hints> hints; ///< made with the solution; null in a replay
    int solvedRevision = -1;            ///< the board's revision that the solution was made for
    std::shared_ptr<const Progress> progress;
};

} // namespace beetledeck::jigsaw
