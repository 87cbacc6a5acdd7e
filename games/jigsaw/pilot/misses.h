#pragma once

#include "games/jigsaw/model/state.h"
#include "games/jigsaw/solver/solver.h"

namespace beetledeck::jigsaw {

/// Tells wrong guesses from late ones. A team that joins after the CHANGES window has passed never learns some of the
/// placements, and a right guess for such a tile earns the same silence as a wrong one.
class Misses {
public:
    /// The misses that the solver should take for wrong, judged by its last solution.
    std::vector<Placement> believed(const State& state, const Solution* solution);

private:
    std::set<Placement> m_believed;
};

} // namespace beetledeck::jigsaw
