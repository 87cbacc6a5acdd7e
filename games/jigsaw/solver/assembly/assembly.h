#pragma once

#include "games/common/random.h"
#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

struct PlacedPiece {
    Piece piece;
    Spot spot;
};

/// Joins tiles into rigid fragments: first into 2x2 blocks whose four seams fit, and then wherever one join of two
/// fragments is clearly better than all others. Returns the largest fragment, at an arbitrary origin. If an `earlier`
/// layout is given, the 2x2 blocks are taken from it.
std::vector<PlacedPiece> largestFragment(const Seams& seams, const Layout* earlier, Random& random, Stage stage);
/// Like largestFragment(), but it may take any shape, and has only the surer joins.
std::vector<PlacedPiece> largestFreeFragment(const Seams& seams, Random& random, Stage stage);

/// Tries a fragment at several places in the frame, fills the rest each time, and returns the best layout. With
/// `mayTurn`, the fragment is also tried on its side.
Layout placeInFrame(const Seams& seams, Grid frame, const std::vector<PlacedPiece>& pieces, bool mayTurn,
                    Random& random, const Progress& progress);

/// Builds a full layout from the seams alone, with `sweeps` sweeps of local search. Its orientation is arbitrary.
Layout assemble(const Seams& seams, std::uint64_t seed, int sweeps, Stage stage);

/// For each cell of a full layout, the probability that it holds the right piece, given that the `anchors` do. With no
/// anchors, the largest firmly joined part of the picture is assumed to be right.
std::vector<float> confidences(Layout& layout, const std::vector<int>& anchors);

/// The inputs of the logistic regression for one cell.
using ConfidenceFeatures = decltype(ConfidenceTuning::featureWeights);

/// confidences() is featuresOf() and then confidenceOf(); the fitting tool calls both. An anchor's features are all 0.
std::vector<ConfidenceFeatures> featuresOf(Layout& layout, const std::vector<int>& anchors);
float confidenceOf(const ConfidenceFeatures& features, const ConfidenceFeatures& weights);

/// The log-odds that a full layout stands upright after `turns`: the sky is usually above.
double uprightness(const Layout& layout, int turns);
/// Adds to uprightness() the evidence that the shuffle turned no tile.
double uprightOdds(const Layout& layout, int turns);

/// A rotation and shift that may bring an assembled picture to its true position in the frame.
struct Pose {
    Motion motion;
    double probability = 0;
};

/// The seams do not show which way is up, nor where a picture with plain margins begins. This scores each rotation and
/// shift of the layout, using the cells' confidences and the wrong guesses so far, and returns the best.
Pose likeliestPose(const Layout& layout, const std::vector<float>& confidences, const std::vector<Placement>& refuted);

// joinsOf() and placesFor() fit the operator's fragments into a full layout.

/// The pairs of sides that the fragments join, each once and with the lower first.
std::vector<std::pair<int, int>> joinsOf(const std::vector<TableFragment>& fragments);

/// Up to `most` ways to lay the fragment, the likeliest first. If some of its tiles are fixed, the only result is the
/// one that most of those agree on. Otherwise the results are near where the layout has the tiles now. If the whole
/// fragment fits nowhere, the tiles that would leave the frame, cover a fixed tile or be banned are left out.
std::vector<std::vector<Placement>> placesFor(const Layout& layout, const TableFragment& fragment, int most);

} // namespace beetledeck::jigsaw
