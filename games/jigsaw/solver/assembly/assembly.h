#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// Builds a full layout from the seams alone, with `sweeps` sweeps of local search. Its orientation is arbitrary.
Layout assemble(const Seams& seams, std::uint64_t seed, int sweeps, Stage stage);

/// A rotation and shift that may bring an assembled picture to its true position in the frame.
struct Pose {
    Motion motion;
    double probability = 0;
};

/// The seams do not show which way is up, nor where a picture with plain margins begins. This scores each rotation and
/// shift of the layout, using the cells' confidences and the wrong guesses so far, and returns the best.
Pose likeliestPose(const Layout& layout, const std::vector<float>& confidences, const std::vector<Placement>& refuted);

// Where the operator's fragments may lie in a full layout.

/// The pairs of sides that the fragments join, each once and with the lower first.
std::vector<std::pair<int, int>> joinsOf(const std::vector<TableFragment>& fragments);

/// Up to `most` ways to lay the fragment, the likeliest first. If some of its tiles are fixed, the only result is the
/// one that most of those agree on. Otherwise the results are near where the layout has the tiles now. If the whole
/// fragment fits nowhere, the tiles that would leave the frame, cover a fixed tile or be banned are left out.
std::vector<std::vector<Placement>> placesFor(const Layout& layout, const TableFragment& fragment, int most);

} // namespace beetledeck::jigsaw
