#include "games/jigsaw/solver/seams/tile_encoder.h"

#include <algorithm>
#include <numeric>

namespace beetledeck::jigsaw {
namespace {

constexpr int bands = 6;
constexpr int parts = 7;
/// The offsets (inwards, along the edge) over which differences of luma are measured.
constexpr std::array<std::pair<int, int>, 8> textureSteps{
    {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 0}, {0, 2}, {3, 3}, {3, -3}}};

using Texture = std::array<float, textureSteps.size() + 2>;

/// The sum of `term(one, other)` over two lines of the same length.
template <class Term>
float sumOver(std::span<const float> ones, const float* others, const Term& term)
{
    const float* const first = ones.data();
    const auto length = static_cast<int>(ones.size());
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int at = 0; at < length; ++at)
        sum += term(first[at], others[at]);
    return sum;
}

Texture textureOf(const Strip& strip, int from, int to)
{
    const auto meanOf = [&](std::pair<int, int> step, const auto& measure) {
        const auto [inwards, along] = step;
        const int first = std::max(-along, 0);
        const int length = strip.size() - std::abs(along);
        float sum = 0;
        for (int row = from; row + inwards < to; ++row)
            sum += sumOver(strip.line(0, row).subspan(first, length), &strip.line(0, row + inwards)[first + along],
                           [&](float here, float there) { return measure(there - here); });
        return sum / static_cast<float>((to - from - inwards) * length);
    };
    Texture texture{};
    for (std::size_t step = 0; step < textureSteps.size(); ++step)
        texture[step] = std::log(meanOf(textureSteps[step], [](float change) { return std::abs(change); }) + 0.1F);
    // Light from one side makes changes steeper one way than the other.
    for (const int step : {0, 1})
        texture[textureSteps.size() + step] =
            4 * meanOf(textureSteps[step], [](float change) { return change * std::abs(change); }) /
            (meanOf(textureSteps[step], [](float change) { return change * change; }) + 1);
    return texture;
}

/// Statistics of one plane of a strip. `pure` is the mean of the pixels whose JPEG block lies wholly in the tile.
struct PlaneSummary {
    PlaneSummary(const Strip& strip, int plane)
    {
        const int block = strip.damage().quantisationStep == 0 ? 1 : plane > 0 && strip.damage().subsampled ? 16 : 8;
        const auto purity = [&](int start, int length, int index) {
            const int first = (start + index) & -block;
            return first >= start && first + block <= start + length ? 1.F : 0.05F;
        };
        std::vector<float> weights(strip.size());
        for (int position = 0; position < strip.size(); ++position)
            weights[position] = purity(strip.firstPosition(), strip.size(), position);
        const auto pureMean = [&](const auto& measure) {
            float sum = 0;
            float rows = 0;
            for (int row = 0; row < strip.depth(); ++row) {
                const float weight = purity(strip.firstRow(), strip.breadth(), row);
                sum += weight * sumOver(strip.line(plane, row), weights.data(),
                                        [&](float pixel, float share) { return share * measure(pixel); });
                rows += weight;
            }
            return sum / (rows * std::reduce(weights.begin(), weights.end()));
        };
        pure = pureMean(std::identity());
        spread = pureMean([&](float pixel) { return std::abs(pixel - pure); }) + 0.5F;

        const auto startOf = [](int index, int length, int count) { return (index * length + count - 1) / count; };
        for (int band = 0; band < bands; ++band) {
            const int top = startOf(band, strip.depth(), bands);
            const int bottom = startOf(band + 1, strip.depth(), bands);
            for (int part = 0; part < parts; ++part) {
                const int first = startOf(part, strip.size(), parts);
                const int end = startOf(part + 1, strip.size(), parts);
                float sum = 0;
                for (int row = top; row < bottom; ++row)
                    for (int position = first; position < end; ++position)
                        sum += strip.pixel(plane, row, position) - pure;
                cells[band * parts + part] = sum / static_cast<float>((bottom - top) * (end - first));
                shift += sum / static_cast<float>(strip.depth() * strip.size());
            }
        }
    }

    float pure = 0;
    float spread = 0;
    float shift = 0; ///< the mean of all pixels, less `pure`
    std::array<float, bands * parts> cells{};
};

} // namespace

TileEncoder::TileEncoder(const Kernels& kernels)
    : m_kernels(kernels), m_summaries(4, Network::summaryValues), m_hidden(4, Network::tileWidth), m_next(m_hidden),
      m_head(4, Network::trained().tileHead.outputs)
{
}

void TileEncoder::summarise(int direction, const Strip& strip, std::span<const float> damageFeatures)
{
    const std::array<PlaneSummary, 3> planes{{{strip, 0}, {strip, 1}, {strip, 2}}};
    const auto withLuma = [&](int plane, const auto& shape) {
        float sum = 0;
        for (int row = 0; row < strip.depth(); ++row)
            sum += sumOver(strip.line(plane, row), strip.line(0, row).data(), [&](float pixel, float luma) {
                return (pixel - planes[plane].pure) * shape(luma - planes[0].pure);
            });
        return sum / static_cast<float>(strip.depth() * strip.size());
    };
    const std::array moments = {withLuma(0, std::identity()), withLuma(1, std::identity()),
                                withLuma(2, std::identity())};
    const std::array palette = {squash(4 * moments[1] / (moments[0] + 1), 4),
                                squash(4 * moments[2] / (moments[0] + 1), 4)};
    const Texture near = textureOf(strip, 0, strip.depth() / 2);
    const Texture far = textureOf(strip, strip.depth() / 2, strip.depth());

    float* next = m_summaries.at(direction);
    const auto add = [&](const auto& values, const auto& shape) {
        next = std::ranges::transform(values, next, shape).out;
    };
    for (const PlaneSummary& plane : planes)
        add(plane.cells, [&](float cell) { return squash(cell / plane.spread, 8) / 2; });
    add(near, std::identity());
    add(far, std::identity());
    add(planes, [](const PlaneSummary& plane) { return plane.pure / 64; });
    add(planes, [](const PlaneSummary& plane) { return std::log(plane.spread); });
    add(planes, [](const PlaneSummary& plane) { return squash(plane.shift / plane.spread, 4); });
    add(palette, std::identity());
    *next++ = 2 * withLuma(0, [](float offset) { return std::abs(offset); }) / (moments[0] + 1);
    add(moments, [](float moment) { return std::log(std::abs(moment) + 1) / 2; });
    add(damageFeatures, std::identity());

    Baseline& baseline = m_baselines[direction];
    for (int plane = 0; plane < 3; ++plane) {
        baseline.colour[plane] = planes[plane].pure;
        baseline.colour[3 + plane] = planes[plane].pure + planes[plane].shift;
        baseline.spreads[plane] = planes[plane].spread;
    }
    for (std::size_t step = 0; step < textureSteps.size(); ++step)
        baseline.texture[step] = (near[step] + far[step]) / 2;
    std::ranges::copy(palette, &baseline.texture[textureSteps.size()]);
}

void TileEncoder::evaluate()
{
    const Network& network = Network::trained();
    m_hidden.convolve(m_kernels, network.tileFirst, m_summaries, PostOp::Plain, m_hidden);
    for (const Layer& layer : network.tileBody) {
        m_next.convolve(m_kernels, layer, m_hidden, PostOp::Residual, m_hidden);
        std::swap(m_hidden, m_next);
    }
    m_head.convolve(m_kernels, network.tileHead, m_hidden, PostOp::Plain, m_head);
}

void TileEncoder::complete(int direction, float* tail) const
{
    const Baseline& baseline = m_baselines[direction];
    const float* head = m_head.at(direction);
    const float* whole = head + 4 * groupFeatures;
    const float edgeWeight = std::exp(squash(whole[0], 2));
    tail[0] = edgeWeight * tail[0] + 4 * whole[1] + 2;
    tail[1] *= edgeWeight;
    for (const int group : {0, 1}) {
        float* const into = tail + profileTail + group * groupStride;
        for (int value = 0; value < groupFeatures; ++value) {
            const float spread = group == 0 ? baseline.spreads[value % 3] : 1;
            into[value] =
                (group == 0 ? baseline.colour : baseline.texture)[value] + head[group * groupFeatures + value] * spread;
            into[groupFeatures + value] =
                std::exp(squash(2 * head[(2 + group) * groupFeatures + value], 8) - 1) / (spread * spread);
        }
        into[2 * groupFeatures] = 0;
        into[2 * groupFeatures + 1] = std::exp(squash(2 * whole[2 + group], 4)) / 2;
    }
}

} // namespace beetledeck::jigsaw
