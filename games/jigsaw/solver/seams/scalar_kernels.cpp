#include "games/jigsaw/solver/seams/kernels.h"
#include "games/jigsaw/solver/seams/network.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::jigsaw {
namespace {

void convolvePlainly(const Layer& layer, const float* input, int positions, PostOp postOp, const float* base,
                     float* output)
{
    for (int position = 0; position < positions; ++position) {
        for (int channel = 0; channel < layer.outputs; ++channel) {
            float sum = layer.bias[channel];
            for (int tap = 0; tap < layer.taps; ++tap) {
                const float* from = input + (position + (tap - layer.taps / 2) * layer.gap) * layer.inputs;
                for (int i = 0; i < layer.inputs; ++i)
                    sum += from[i] * layer.weights[(tap * layer.inputs + i) * layer.outputs + channel];
            }
            const int at = position * layer.outputs + channel;
            if (postOp == PostOp::Rectify)
                sum = std::max(sum + base[at], 0.F);
            else if (postOp == PostOp::Residual)
                sum = base[at] + std::max(sum, 0.F);
            output[at] = sum;
        }
    }
}

float scorePartPlainly(const float* own, const float* lane, int values)
{
    const auto other = [&](int index) { return lane[index * panelWidth]; };
    float ownCost = 1;
    float otherCost = 1;
    for (int value = 0; value < values; ++value) {
        const float gap = own[value] - other(value);
        ownCost += own[values + value] * gap * gap;
        otherCost += other(values + value) * gap * gap;
    }
    const int tail = 2 * values;
    return own[tail] - own[tail + 1] * std::log(ownCost) + other(tail) - other(tail + 1) * std::log(otherCost);
}

void scoreRowPlainly(const float* profile, const float* panel, int values, float* scores)
{
    for (int lane = 0; lane < panelWidth; ++lane) {
        float score = 0;
        for (int start = 0; const int count : {values, groupFeatures, groupFeatures}) {
            score += scorePartPlainly(profile + start, panel + start * panelWidth + lane, count);
            start += 2 * count + profileTail;
        }
        scores[lane] = std::min(highestScore, score);
    }
}

void scorePanelPlainly(const float* profiles, const float* panel, int values, float* scores, int pitch)
{
    for (int side = 0; side < 4; ++side)
        scoreRowPlainly(profiles + side * profileStride(values), panel, values, scores + side * pitch);
}

Costs seamCostsPlainly(const float* own, const float* other, int positions, int pitch)
{
    const int values = Network::features * pitch;
    Costs costs;
    for (int feature = 0; feature < Network::features; ++feature, own += pitch, other += pitch) {
        for (int at = 0, facing = positions - 1; at < positions; ++at, --facing) {
            const float gap = feature < Network::levels ? own[at] - other[facing] : own[at] + other[facing];
            costs.own += own[values + at] * gap * gap;
            costs.other += other[values + facing] * gap * gap;
        }
    }
    return costs;
}

float addOddsPlainly(const float* scores, int count, float* columnSums)
{
    float sum = 0;
    for (int column = 0; column < count; ++column) {
        const float odds = std::exp(std::max(scores[column], -highestScore));
        columnSums[column] += odds;
        sum += odds;
    }
    return sum;
}

void transformBlocksPlainly(const float* matrix, const float* from, int width, float* to)
{
    constexpr int side = 8;
    for (int corner = 0; corner < width; corner += side) {
        std::array<std::array<float, side>, side> half{};
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                for (int term = 0; term < side; ++term)
                    half[y][x] += from[corner + y * width + term] * matrix[term * side + x];
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                float sum = 0;
                for (int term = 0; term < side; ++term)
                    sum += matrix[term * side + y] * half[term][x];
                to[corner + y * width + x] = sum;
            }
        }
    }
}

} // namespace

Kernels scalarKernels()
{
    return {convolvePlainly, scorePanelPlainly, seamCostsPlainly, addOddsPlainly, transformBlocksPlainly};
}

} // namespace beetledeck::jigsaw
