#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// For each cell of a full layout, the probability that it holds the right piece, given that the `anchors` do.
/// With no anchors: given that the picture's firmest part lies in the right place.
std::vector<float> confidences(Layout& layout, const std::vector<int>& anchors);

/// What speaks for or against a cell's piece.
using Signs = decltype(ConfidenceTuning::signWeights);

/// The two halves of confidences(), for fitting the weights. An anchor has no signs.
std::vector<Signs> signsOf(Layout& layout, const std::vector<int>& anchors);
float confidenceOf(const Signs& signs, const Signs& weights);

} // namespace beetledeck::jigsaw
