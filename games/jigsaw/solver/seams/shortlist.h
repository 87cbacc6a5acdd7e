#pragma once

#include "games/jigsaw/solver/seams/side_features.h"

namespace beetledeck::jigsaw {

struct Candidate {
    int side = 0;
    float score = 0;
};

/// The best partners of one side.
struct Shortlist {
    static constexpr int longest = 40;

    std::vector<Candidate> candidates; ///< best first
    double otherOdds = 0;              ///< the sum of exp(score) over all the sides left out
};

/// Scores every pair of sides of different tiles that can meet, and keeps a shortlist for each side.
std::vector<Shortlist> shortlistSides(const Profiles& profiles, const Kernels& kernels, Stage stage);

} // namespace beetledeck::jigsaw
