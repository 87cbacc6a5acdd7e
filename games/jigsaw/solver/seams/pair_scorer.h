#pragma once

#include "games/jigsaw/solver/seams/side_features.h"

namespace beetledeck::jigsaw {

/// The network that refines a likely seam's score from both sides at once. It has scratch space: use one a thread.
class PairScorer {
public:
    /// It scores the seams of this length.
    PairScorer(const Profiles& profiles, int length, const Kernels& kernels);

    /// What to add to the `score` that the two profiles gave.
    float correction(int first, int second, float score);

private:
    void takePair(int first, int second);

    const Profiles& m_profiles;
    Kernels m_kernels;
    int m_length;
    Activations m_pair;
    Activations m_zeros;
    Activations m_hidden;
    Activations m_deeper;
};

} // namespace beetledeck::jigsaw
