#include "games/jigsaw/solver/seams/restoration.h"

#include "games/jigsaw/solver/seams/kernels.h"
#include "games/jigsaw/solver/seams/tuning.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace beetledeck::jigsaw {
namespace {

constexpr int jpegBlock = JpegPlane::block;
using BlockMatrix = std::array<float, jpegBlock * jpegBlock>;

/// The DCT of one row of a block, as [sample][frequency], or its inverse as [frequency][sample].
BlockMatrix cosineMatrix(bool inverse)
{
    BlockMatrix matrix{};
    for (int sample = 0; sample < jpegBlock; ++sample)
        for (int frequency = 0; frequency < jpegBlock; ++frequency)
            matrix[inverse ? frequency * jpegBlock + sample : sample * jpegBlock + frequency] =
                static_cast<float>(std::sqrt((frequency == 0 ? 1.0 : 2.0) / jpegBlock) *
                                   std::cos((sample + 0.5) * frequency * std::numbers::pi / jpegBlock));
    return matrix;
}

/// A stretch of one axis of a plane, which is restored apart from the rest.
struct Stretch {
    /// A stretch ends where a tile and a block both end, so that no link is cut, unless that is too far.
    static int lengthOn(const JpegPlane::Axis& axis)
    {
        const int period = std::lcm(axis.tilePixels, jpegBlock * axis.subsampling) / axis.subsampling;
        constexpr int longest = restorationTuning.longestPatch;
        return period > longest ? longest : std::max(restorationTuning.usualPatch / period, 1) * period;
    }

    Stretch(const JpegPlane::Axis& axis, int index)
        : first(index * lengthOn(axis)), length(std::min(lengthOn(axis), axis.samples - first)), linked(length)
    {
        const auto tileAt = [&](int pixel) { return std::min(pixel / axis.tilePixels, axis.tiles - 1); };
        for (int at = 0; at < length; ++at) {
            const int pixel = (first + at) * axis.subsampling;
            if (at + 1 < length && tileAt(pixel) == tileAt(pixel + 2 * axis.subsampling - 1))
                linked[at] = 1;
            else
                borders.push_back(at + 1);
        }
    }

    int first;
    int length;
    std::vector<float> linked;   ///< 1 if a sample and the next lie wholly in the same tile, and otherwise 0
    std::vector<int> borders{0}; ///< where each run of linked samples starts, and where the last one ends
};

/// Minimises the coefficients' squared errors, each over its variance, plus the weighted squared differences between
/// linked samples. Each round takes the weights from the last result, and goes on by conjugate gradients.
class Patch {
public:
    Patch(JpegPlane& plane, int column, int row)
        : m_plane(plane), m_across(plane.across, column), m_down(plane.down, row),
          m_tuning(plane.isChroma ? restorationTuning.chroma : restorationTuning.luma)
    {
        for (int y = 0; y < m_down.length; ++y) {
            const std::int16_t* const quantised = rowOf(y);
            const int first = y * m_width;
            for (int x = 0; x < m_width; x += jpegBlock)
                std::copy_n(&plane.steps[y % jpegBlock * jpegBlock], jpegBlock, m_steps + first + x);
#pragma omp simd
            for (int x = 0; x < m_width; ++x)
                m_estimate[first + x] = m_saved[first + x] = static_cast<float>(quantised[x]) * m_steps[first + x];
            std::ranges::copy(m_across.linked, m_linkedRight + y * m_width);
            std::fill_n(m_linkedBelow + y * m_width, m_width, m_down.linked[y]);
        }
        // An error that is uniform over one step has a twelfth of its square as variance.
        forEach([&](int at) { m_precisions[at] = 12 / (m_steps[at] * m_steps[at]); });
    }

    void restore()
    {
        transform(true, m_estimate, m_samples);
        for (int round = 0; round < m_tuning.rounds; ++round) {
            weighLinks();
            const bool moved = descend();
            forEach([&](int at) {
                const float reach = m_steps[at] / 2;
                m_estimate[at] = m_saved[at] + std::min(std::max(m_estimate[at] - m_saved[at], -reach), +reach);
            });
            transform(true, m_estimate, m_samples);
            if (!moved)
                break;
        }
        for (int y = 0; y < m_down.length; ++y) {
            std::int16_t* const row = rowOf(y);
#pragma omp simd
            for (int x = 0; x < m_width; ++x)
                row[x] = toUnits(std::min(std::max(m_samples[y * m_width + x], -128.F), 127.F));
        }
    }

private:
    static constexpr int arrayCount = 13;

    std::int16_t* rowOf(int y) const
    {
        return &m_plane.values[static_cast<std::size_t>(m_down.first + y) * m_plane.across.samples + m_across.first];
    }

    /// Each array has a row of zeros before it and after it, so that any sample's four neighbours may be read.
    float* newArray() { return &m_memory[m_width + m_arrays++ * (m_size + m_width)]; }

    template <class Work>
    void forEach(const Work& work) const
    {
#pragma omp simd
        for (int at = 0; at < m_size; ++at)
            work(at);
    }

    float dot(const float* first, const float* second) const
    {
        float sum = 0;
#pragma omp simd reduction(+ : sum) simdlen(16)
        for (int at = 0; at < m_size; ++at)
            sum += first[at] * second[at];
        return sum;
    }

    void transform(bool inverse, const float* from, float* to) const
    {
        static const std::array matrices = {cosineMatrix(false), cosineMatrix(true)};
        for (int top = 0; top < m_size; top += jpegBlock * m_width)
            m_kernels.transformBlocks(matrices[inverse].data(), from + top, m_width, to + top);
    }

    /// A link is strong if the samples near it are alike, and if those of its whole tile are. Ringing is confined to
    /// the blocks on a tile's border, so the whole tile tells whether it is ringing or detail.
    void weighLinks()
    {
        float* const energy = m_product;
        const auto squared = [](float value) { return value * value; };
        forEach([&](int at) {
            m_right[at] = m_linkedRight[at] * squared(m_samples[at + 1] - m_samples[at]);
            m_below[at] = m_linkedBelow[at] * squared(m_samples[at + m_width] - m_samples[at]);
        });
        forEach([&](int at) { energy[at] = m_right[at - 1] + m_right[at] + m_below[at - m_width] + m_below[at]; });
        const auto flatness = [least = m_tuning.leastVariance](float near) { return 1 / std::sqrt(least + near / 8); };
        forEach([&](int at) {
            m_right[at] = m_linkedRight[at] * flatness(energy[at] + energy[at + 1]);
            m_below[at] = m_linkedBelow[at] * flatness(energy[at] + energy[at + m_width]);
        });
        for (std::size_t row = 1; row < m_down.borders.size(); ++row)
            for (std::size_t column = 1; column < m_across.borders.size(); ++column)
                scaleByMean(m_across.borders[column - 1], m_across.borders[column], m_down.borders[row - 1],
                            m_down.borders[row]);
        precondition();
    }

    void scaleByMean(int left, int right, int top, int bottom)
    {
        for (float* const links : {m_right, m_below}) {
            float sum = 0;
            for (int y = top; y < bottom; ++y)
                sum += std::reduce(links + y * m_width + left, links + y * m_width + right);
            const float scale = m_tuning.smoothing * sum / static_cast<float>((right - left) * (bottom - top));
            for (int y = top; y < bottom; ++y) {
#pragma omp simd
                for (int x = left; x < right; ++x)
                    links[y * m_width + x] *= scale;
            }
        }
    }

    /// If all the links of a block were equal, each coefficient would be a problem of its own, with this solution.
    void precondition()
    {
        static const auto curvatures = [] {
            std::array<float, jpegBlock> values{};
            for (int frequency = 0; frequency < jpegBlock; ++frequency)
                values[frequency] = restorationTuning.blockCoupling + 2 -
                                    2 * std::cos(static_cast<float>(frequency) * std::numbers::pi_v<float> / jpegBlock);
            return values;
        }();
        for (int top = 0; top < m_size; top += jpegBlock * m_width) {
            for (int corner = top; corner < top + m_width; corner += jpegBlock) {
                const auto meanOf = [&](const float* links) {
                    float sum = 0;
                    for (int y = 0; y < jpegBlock; ++y)
                        sum += std::reduce(links + y * m_width, links + y * m_width + jpegBlock);
                    return sum / (jpegBlock * jpegBlock);
                };
                const float right = meanOf(m_right + corner);
                const float below = meanOf(m_below + corner);
                for (int y = 0, at = corner; y < jpegBlock; ++y, at += m_width) {
#pragma omp simd
                    for (int x = 0; x < jpegBlock; ++x)
                        m_preconditioner[at + x] =
                            1 / (m_precisions[at + x] + right * curvatures[x] + below * curvatures[y]);
                }
            }
        }
    }

    /// Sets m_product to the gradient of the links' cost at m_samples, by coefficient.
    void takeGradient()
    {
        forEach([&](int at) {
            const float own = m_samples[at];
            m_product[at] = m_right[at] * (own - m_samples[at + 1]) + m_right[at - 1] * (own - m_samples[at - 1]) +
                            m_below[at] * (own - m_samples[at + m_width]) +
                            m_below[at - m_width] * (own - m_samples[at - m_width]);
        });
        transform(false, m_product, m_product);
    }

    /// Returns false if the estimate was as good as the best already.
    bool descend()
    {
        takeGradient();
        forEach([&](int at) { m_residual[at] = m_precisions[at] * (m_saved[at] - m_estimate[at]) - m_product[at]; });
        float before = 0;
        for (int step = 0; step < m_tuning.steps; ++step) {
            forEach([&](int at) { m_product[at] = m_preconditioner[at] * m_residual[at]; });
            const float left = dot(m_residual, m_product);
            if (left < m_tuning.tolerance * static_cast<float>(m_size))
                return step > 0;
            const float kept = step == 0 ? 0 : left / before;
            before = left;
            forEach([&](int at) { m_direction[at] = m_product[at] + kept * m_direction[at]; });
            transform(true, m_direction, m_samples);
            takeGradient();
            forEach([&](int at) { m_product[at] += m_precisions[at] * m_direction[at]; });
            const float distance = left / dot(m_direction, m_product);
            forEach([&](int at) {
                m_estimate[at] += distance * m_direction[at];
                m_residual[at] -= distance * m_product[at];
            });
        }
        return true;
    }

    JpegPlane& m_plane;
    Kernels m_kernels = vectorKernels();
    Stretch m_across;
    Stretch m_down;
    RestorationTuning::Plane m_tuning;
    int m_width = m_across.length;
    int m_size = m_width * m_down.length;
    int m_arrays = 0;
    std::vector<float> m_memory = std::vector<float>(m_width + arrayCount * (m_size + m_width));

    float* m_samples = newArray();
    float* m_linkedRight = newArray();
    float* m_linkedBelow = newArray();
    float* m_right = newArray(); ///< the weight of the link from a sample to the next
    float* m_below = newArray();
    // The other arrays have an entry for each coefficient.
    float* m_saved = newArray();
    float* m_steps = newArray();
    float* m_precisions = newArray();
    float* m_estimate = newArray();
    float* m_preconditioner = newArray();
    float* m_residual = newArray();
    float* m_direction = newArray();
    float* m_product = newArray();
};

} // namespace

void restore(JpegPlane& plane, Stage stage)
{
    const auto countOn = [](const JpegPlane::Axis& axis) { return (axis.samples - 1) / Stretch::lengthOn(axis) + 1; };
    forEachInParallel(countOn(plane.down), stage, [&](int row) {
        for (int column = 0; column < countOn(plane.across); ++column)
            Patch(plane, column, row).restore();
    });
}

} // namespace beetledeck::jigsaw
