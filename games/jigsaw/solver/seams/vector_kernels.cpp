#include "games/jigsaw/solver/seams/kernels.h"
#include "games/jigsaw/solver/seams/network.h"

#include <algorithm>

// foreach_target.h includes this file again for each instruction set, and must come before highway.h.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "games/jigsaw/solver/seams/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
#include <hwy/contrib/math/math-inl.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace beetledeck::jigsaw::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
// A vector spans at most a row of a JPEG block, and two span at most a layer's step of outputs.
using Floats = hn::CappedTag<float, 8>;
using Vector = hn::Vec<Floats>;
// These are wider only with AVX-512.
using WideFloats = hn::CappedTag<float, panelWidth>;
using WideVector = hn::Vec<WideFloats>;

template <class Tag>
HWY_INLINE void storeFinished(Tag tag, hn::Vec<Tag> sum, PostOp postOp, const float* base, float* output, int at)
{
    if (postOp == PostOp::Rectify)
        sum = hn::ZeroIfNegative(hn::Add(sum, hn::LoadU(tag, base + at)));
    else if (postOp == PostOp::Residual)
        sum = hn::Add(hn::ZeroIfNegative(sum), hn::LoadU(tag, base + at));
    hn::StoreU(sum, tag, output + at);
}

template <class Lanes>
HWY_INLINE void accumulate(Lanes input, Lanes lowWeights, Lanes highWeights, Lanes& low, Lanes& high)
{
    low = hn::MulAdd(input, lowWeights, low);
    high = hn::MulAdd(input, highWeights, high);
}

/// Computes the outputs from `channel` on, for as long as they fill two vectors. Returns the next channel. Four
/// positions by two vectors of outputs stay in registers.
template <class Tag>
int convolveChannels(Tag tag, int channel, const Layer& layer, const float* input, int positions, PostOp postOp,
                     const float* base, float* output)
{
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const std::ptrdiff_t inputs = layer.inputs;
    const int outputs = layer.outputs;
    for (; channel + 2 * lanes <= outputs; channel += 2 * lanes) {
        for (int position = 0; position < positions; position += Layer::positionStep) {
            auto low0 = hn::LoadU(tag, layer.bias + channel), low1 = low0, low2 = low0, low3 = low0;
            auto high0 = hn::LoadU(tag, layer.bias + channel + lanes), high1 = high0, high2 = high0, high3 = high0;
            const float* weights = layer.weights + channel;
            for (int tap = 0; tap < layer.taps; ++tap) {
                const float* from = input + (position + (tap - layer.taps / 2) * layer.gap) * inputs;
                for (const float* end = from + inputs; from != end; ++from, weights += outputs) {
                    const auto low = hn::LoadU(tag, weights), high = hn::LoadU(tag, weights + lanes);
                    accumulate(hn::Set(tag, from[0]), low, high, low0, high0);
                    accumulate(hn::Set(tag, from[inputs]), low, high, low1, high1);
                    accumulate(hn::Set(tag, from[2 * inputs]), low, high, low2, high2);
                    accumulate(hn::Set(tag, from[3 * inputs]), low, high, low3, high3);
                }
            }
            const int at = position * outputs + channel;
            storeFinished(tag, low0, postOp, base, output, at);
            storeFinished(tag, high0, postOp, base, output, at + lanes);
            storeFinished(tag, low1, postOp, base, output, at + outputs);
            storeFinished(tag, high1, postOp, base, output, at + outputs + lanes);
            storeFinished(tag, low2, postOp, base, output, at + 2 * outputs);
            storeFinished(tag, high2, postOp, base, output, at + 2 * outputs + lanes);
            storeFinished(tag, low3, postOp, base, output, at + 3 * outputs);
            storeFinished(tag, high3, postOp, base, output, at + 3 * outputs + lanes);
        }
    }
    return channel;
}

void convolve(const Layer& layer, const float* input, int positions, PostOp postOp, const float* base, float* output)
{
    const int done = convolveChannels(WideFloats(), 0, layer, input, positions, postOp, base, output);
    convolveChannels(Floats(), done, layer, input, positions, postOp, base, output);
}

HWY_INLINE void addCosts(const float* own, int values, WideVector features, WideVector trust, WideVector& ownCost,
                         WideVector& otherCost)
{
    const WideVector gap = hn::Sub(hn::Set(WideFloats(), own[0]), features);
    const WideVector square = hn::Mul(gap, gap);
    ownCost = hn::MulAdd(square, hn::Set(WideFloats(), own[values]), ownCost);
    otherCost = hn::MulAdd(square, trust, otherCost);
}

HWY_INLINE void addScores(const float* ownTail, const float* otherTails, WideVector ownCost, WideVector otherCost,
                          float* scores)
{
    const WideFloats floats;
    WideVector score = hn::Add(hn::Set(floats, ownTail[0]), hn::LoadU(floats, otherTails));
    score = hn::NegMulAdd(hn::Set(floats, ownTail[1]), hn::Log(floats, ownCost), score);
    score = hn::NegMulAdd(hn::LoadU(floats, otherTails + panelWidth), hn::Log(floats, otherCost), score);
    hn::StoreU(hn::Add(score, hn::LoadU(floats, scores)), floats, scores);
}

/// Both costs of four sides, against one vector of the panel, stay in registers.
void addPartScores(const float* profiles, std::ptrdiff_t stride, const float* panel, int values, float* scores,
                   std::ptrdiff_t pitch)
{
    const WideFloats floats;
    for (int lane = 0; lane < panelWidth; lane += static_cast<int>(hn::Lanes(floats))) {
        WideVector own0 = hn::Set(floats, 1), own1 = own0, own2 = own0, own3 = own0;
        WideVector other0 = own0, other1 = own0, other2 = own0, other3 = own0;
        const float* others = panel + lane;
        for (const float* own = profiles; own != profiles + values; ++own, others += panelWidth) {
            const WideVector features = hn::LoadU(floats, others);
            const WideVector trust = hn::LoadU(floats, others + values * panelWidth);
            addCosts(own, values, features, trust, own0, other0);
            addCosts(own + stride, values, features, trust, own1, other1);
            addCosts(own + 2 * stride, values, features, trust, own2, other2);
            addCosts(own + 3 * stride, values, features, trust, own3, other3);
        }
        const float* const tail = profiles + 2 * values;
        const float* const otherTails = others + values * panelWidth;
        addScores(tail, otherTails, own0, other0, scores + lane);
        addScores(tail + stride, otherTails, own1, other1, scores + pitch + lane);
        addScores(tail + 2 * stride, otherTails, own2, other2, scores + 2 * pitch + lane);
        addScores(tail + 3 * stride, otherTails, own3, other3, scores + 3 * pitch + lane);
    }
}

void scorePanel(const float* profiles, const float* panel, int values, float* scores, int pitch)
{
    for (int side = 0; side < 4; ++side)
        std::fill_n(scores + side * pitch, panelWidth, 0.F);
    for (int start = 0; const int count : {values, groupFeatures, groupFeatures}) {
        addPartScores(profiles + start, profileStride(values), panel + start * panelWidth, count, scores, pitch);
        start += 2 * count + profileTail;
    }
    for (int side = 0; side < 4; ++side, scores += pitch)
        for (int lane = 0; lane < panelWidth; ++lane)
            scores[lane] = std::min(scores[lane], highestScore);
}

/// Adds the costs of the positions from `at` on, for as long as they fill whole vectors. Returns the next position.
template <class Tag>
HWY_INLINE int addSeamCosts(Tag tag, const float* own, const float* other, int at, int positions, int pitch,
                            Costs& costs)
{
    const int lanes = static_cast<int>(hn::Lanes(tag));
    if (at + lanes > positions)
        return at;
    const int values = Network::features * pitch;
    auto ownCost = hn::Zero(tag), otherCost = ownCost;
    for (; at + lanes <= positions; at += lanes) {
        const float* here = own + at;
        const float* there = other + positions - lanes - at;
        for (int feature = 0; feature < Network::features; ++feature, here += pitch, there += pitch) {
            const auto ours = hn::LoadU(tag, here), theirs = hn::Reverse(tag, hn::LoadU(tag, there));
            const auto gap = feature < Network::levels ? hn::Sub(ours, theirs) : hn::Add(ours, theirs);
            const auto square = hn::Mul(gap, gap);
            ownCost = hn::MulAdd(square, hn::LoadU(tag, here + values), ownCost);
            otherCost = hn::MulAdd(square, hn::Reverse(tag, hn::LoadU(tag, there + values)), otherCost);
        }
    }
    costs.own += hn::GetLane(hn::SumOfLanes(tag, ownCost));
    costs.other += hn::GetLane(hn::SumOfLanes(tag, otherCost));
    return at;
}

Costs seamCosts(const float* own, const float* other, int positions, int pitch)
{
    Costs costs;
    int at = addSeamCosts(Floats(), own, other, 0, positions, pitch, costs);
    at = addSeamCosts(hn::CappedTag<float, 4>(), own, other, at, positions, pitch, costs);
    addSeamCosts(hn::CappedTag<float, 1>(), own, other, at, positions, pitch, costs);
    return costs;
}

float addOdds(const float* scores, int count, float* columnSums)
{
    const Floats floats;
    Vector sum = hn::Zero(floats);
    for (int column = 0; column < count; column += static_cast<int>(hn::Lanes(floats))) {
        const Vector odds =
            hn::Exp(floats, hn::Max(hn::LoadU(floats, scores + column), hn::Set(floats, -highestScore)));
        hn::StoreU(hn::Add(odds, hn::LoadU(floats, columnSums + column)), floats, columnSums + column);
        sum = hn::Add(sum, odds);
    }
    return hn::GetLane(hn::SumOfLanes(floats, sum));
}

/// Writes the sum of a block's eight rows, each times its factor.
HWY_INLINE void combineRows(const float* factors, int factorStep, const float* rows, float* sum)
{
    const Floats floats;
    for (int x = 0; x < 8; x += static_cast<int>(hn::Lanes(floats))) {
        Vector total = hn::Mul(hn::Set(floats, factors[0]), hn::LoadU(floats, rows + x));
#pragma GCC unroll 8
        for (int row = 1; row < 8; ++row)
            total =
                hn::MulAdd(hn::Set(floats, factors[row * factorStep]), hn::LoadU(floats, rows + 8 * row + x), total);
        hn::StoreU(total, floats, sum + x);
    }
}

void transformBlocks(const float* matrix, const float* from, int width, float* to)
{
    for (int corner = 0; corner < width; corner += 8) {
        std::array<float, 64> half;
        for (int y = 0; y < 8; ++y)
            combineRows(from + corner + y * width, 1, matrix, &half[8 * y]);
        for (int y = 0; y < 8; ++y)
            combineRows(matrix + y, 8, half.data(), to + corner + y * width);
    }
}

Kernels kernels()
{
    return {convolve, scorePanel, seamCosts, addOdds, transformBlocks};
}

} // namespace beetledeck::jigsaw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beetledeck::jigsaw {

HWY_EXPORT(kernels);

Kernels vectorKernels()
{
    return HWY_DYNAMIC_DISPATCH(kernels)();
}

} // namespace beetledeck::jigsaw
#endif
