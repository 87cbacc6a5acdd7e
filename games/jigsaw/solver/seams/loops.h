#pragma once

#include "games/jigsaw/solver/seams/shortlist.h"

namespace beetledeck::jigsaw {

class Seams;

/// What may lie beyond one side, in the light of the whole puzzle.
struct Belief {
    std::vector<Candidate> partners; ///< with their chances; only those worth mentioning
    float frame = 0;
};

/// Four seams meet at every inner corner of the picture, so a true seam closes a loop of four on each flank. Belief
/// propagation weighs each seam by the chance that both its loops close. That carries the evidence of clear seams to
/// those that say little themselves, and finds partners that no shortlist has. Throws Cancelled.
std::vector<Belief> weighLoops(const Seams& seams, Stage stage);

} // namespace beetledeck::jigsaw
