#pragma once

#include "games/jigsaw/solver/seams/shortlist.h"

namespace beetledeck::jigsaw {

class Seams;

/// The probabilities of what lies beyond one side, given all the seams of the puzzle.
struct Belief {
    std::vector<Candidate> partners; ///< each score is a probability; very unlikely partners are left out
    float frame = 0;
};

/// A true seam is part of a 2x2 block of tiles, a loop of four seams, at each of its ends. Belief propagation weights
/// each seam by the probability that both loops close, so a weak seam gains weight if the other three seams of its
/// block are strong. This also finds partners that are on no shortlist. Throws Cancelled.
std::vector<Belief> weighLoops(const Seams& seams, Stage stage);

} // namespace beetledeck::jigsaw
