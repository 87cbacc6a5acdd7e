#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// One way in which an assembled picture may truly lie in the frame.
struct Pose {
    Motion motion;
    double probability = 0;
};

/// The seams cannot tell which way is up, nor always where a picture with bland margins begins. Weighs the turns and
/// small shifts of a layout, whose cells have the given confidences, against the wrong guesses so far.
Pose likeliestPose(const Layout& layout, const std::vector<float>& confidences, const std::vector<Placement>& refuted);

} // namespace beetledeck::jigsaw
