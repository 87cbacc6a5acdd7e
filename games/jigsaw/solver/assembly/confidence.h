#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// For each cell of a full layout, the probability that it holds the right piece, given that the `anchors` do. With no
/// anchors, the largest firmly joined part of the picture is assumed to be right.
std::vector<float> confidences(Layout& layout, const std::vector<int>& anchors);

/// The inputs of the logistic regression for one cell.
using ConfidenceFeatures = decltype(ConfidenceTuning::featureWeights);

/// The two steps of confidences(), which the tool that fits the weights calls. An anchor's features are all 0.
std::vector<ConfidenceFeatures> featuresOf(Layout& layout, const std::vector<int>& anchors);
float confidenceOf(const ConfidenceFeatures& features, const ConfidenceFeatures& weights);

} // namespace beetledeck::jigsaw
