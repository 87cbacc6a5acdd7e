#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// A rotation and shift that may bring an assembled picture to its true position in the frame.
struct Pose {
    Motion motion;
    double probability = 0;
};

/// The seams do not show which way is up, nor where a picture with plain margins begins. This scores each rotation and
/// shift of the layout, using the cells' confidences and the wrong guesses so far, and returns the best.
Pose likeliestPose(const Layout& layout, const std::vector<float>& confidences, const std::vector<Placement>& refuted);

} // namespace beetledeck::jigsaw
