#pragma once

namespace beetledeck::jigsaw {

/// A convolution along a seam. Activations lie as [position][channel].
struct Layer {
    int taps = 1;
    int gap = 1; ///< the distance between taps, in positions
    int inputs = 0;
    int outputs = 0;                ///< a multiple of outputStep
    const float* weights = nullptr; ///< [tap][input][output]
    const float* bias = nullptr;

    static constexpr int outputStep = 16;
    static constexpr int positionStep = 4;
};

/// What a convolution does with its sum, given the `base` of the same shape as its output.
enum class PostOp {
    Plain,    ///< sum
    Rectify,  ///< max(sum + base, 0)
    Residual, ///< base + max(sum, 0)
};

/// A side's profile begins with its edge: the features, a trust (weight) for each, and a tail of bias and sharpness.
inline constexpr int profileTail = 2;
/// A colour group and a texture group follow the edge. Each is laid out as the edge is, with this many features.
inline constexpr int groupFeatures = 12;
inline constexpr int groupStride = 2 * groupFeatures + profileTail;
/// The length of a profile whose edge has `values` features.
constexpr int profileStride(int values)
{
    return 2 * values + profileTail + 2 * groupStride;
}
/// A panel interleaves the mirrored profiles of this many sides.
inline constexpr int panelWidth = 16;

/// The squared differences between two sides' features, weighted by each side's own trusts.
struct Costs {
    float own = 0;
    float other = 0;
};

/// The inner loops in which restoring the tiles and scoring the seams spend their time.
struct Kernels {
    /// Reads `input` beyond both ends, as far as the taps reach. `positions` is a multiple of Layer::positionStep.
    void (*convolve)(const Layer& layer, const float* input, int positions, PostOp postOp, const float* base,
                     float* output);
    /// Scores the four profiles of a tile, whose edges have `values` features, against a panel. It writes four rows of
    /// panelWidth scores, each `pitch` after the one before.
    void (*scorePanel)(const float* profiles, const float* panel, int values, float* scores, int pitch);
    /// The costs of the edges along one seam. The other side runs backwards, and its slopes are negated. A feature
    /// lies `pitch` after the one before.
    Costs (*seamCosts)(const float* own, const float* other, int positions, int pitch);
    /// Adds exp(score) to the sum of its column and returns the sum of the row. `count` is a multiple of panelWidth.
    float (*addOdds)(const float* scores, int count, float* columnSums);
    /// Replaces each 8x8 block B in a band of 8 rows by M'BM, where M is the 8x8 `matrix`. `to` may be `from`.
    void (*transformBlocks)(const float* matrix, const float* from, int width, float* to);
};

/// The widest vector code that this processor runs.
Kernels vectorKernels();
/// Plain loops: the reference for tests and benchmarks.
Kernels scalarKernels();

/// Scores are capped at this, so that sums of their exponentials do not overflow a float.
inline constexpr float highestScore = 60;

} // namespace beetledeck::jigsaw
