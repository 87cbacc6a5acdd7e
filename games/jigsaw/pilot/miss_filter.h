#pragma once

#include "games/jigsaw/model/state.h"
#include "games/jigsaw/solver/solver.h"

namespace beetledeck::jigsaw {

/// Separates wrong guesses from late ones. A team that joins after the server has forgotten old CHANGES never learns of
/// some placements, and a right guess for such a tile scores nothing, just as a wrong one does.
class MissFilter {
public:
    /// The misses that the solver should treat as wrong placements, judging by its last solution.
    std::vector<Placement> wrongGuesses(const State& state, const Solution* solution);

private:
    std::set<Placement> m_knownWrong;
};

} // namespace beetledeck::jigsaw
