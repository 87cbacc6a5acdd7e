#include "games/jigsaw/solver/seams/edge_encoder.h"

#include <algorithm>
#include <numbers>

namespace beetledeck::jigsaw {
namespace {

constexpr int lumaGradients = 6;
constexpr int chromaGradients = 10;

/// The cosine of a number of 32nds of a turn.
float cosine(int phase)
{
    static const auto table = [] {
        std::array<float, 32> values{};
        for (int index = 0; index < 32; ++index)
            values[index] = std::cos(index * std::numbers::pi_v<float> / 16);
        return values;
    }();
    return table[phase & 31];
}

float sine(int phase)
{
    return cosine(phase - 8);
}

} // namespace

EdgeEncoder::EdgeEncoder(const ShuffledImage& image, int direction, const Kernels& kernels)
    : m_strip(image, direction), m_kernels(kernels), m_size(m_strip.size()), m_pitch(image.tile.longer()),
      m_contrast(m_size), m_spread(m_size), m_boxes(m_size), m_gradients(m_size, Network::gradients),
      m_conditions(m_size, Network::conditions), m_hidden(m_size, Network::width), m_next(m_size, Network::width),
      m_head(m_size, Network::trained().head.outputs)
{
}

void EdgeEncoder::encode(Side side, float* profile, float* context)
{
    m_strip.cut(side);
    takeGradients();
    takeBoxes();
    takeConditions();
    const Network& network = Network::trained();
    m_next.convolve(m_kernels, network.conditioning, m_conditions, PostOp::Plain, m_next);
    m_hidden.convolve(m_kernels, network.first, m_gradients, PostOp::Rectify, m_next);
    for (const Layer& layer : network.body) {
        m_next.convolve(m_kernels, layer, m_hidden, PostOp::Residual, m_hidden);
        std::swap(m_hidden, m_next);
    }
    m_head.convolve(m_kernels, network.head, m_hidden, PostOp::Plain, m_head);
    writeProfile(profile, context);
}

void EdgeEncoder::takeGradients()
{
    for (int position = 0; position < m_size; ++position) {
        float* const gradients = m_gradients.at(position);
        float* next = gradients;
        const auto take = [&](int plane, std::initializer_list<int> rows) {
            int outer = 0;
            for (const int row : rows) {
                *next++ = pixel(plane, outer, position) - pixel(plane, row, position);
                outer = row;
            }
            *next++ = pixel(plane, 0, std::min(position + 1, m_size - 1)) - pixel(plane, 0, position);
        };
        take(0, {1, 2, 3, 4, 5});
        take(1, {1, 2, 4, 6});
        take(2, {1, 2, 4, 6});
        for (int plane = 0; plane < 3; ++plane)
            *next++ = squash((pixel(plane, -1, position) - pixel(plane, 0, position)) / 16, 2);
        *next = squash((pixel(0, -2, position) - pixel(0, 0, position)) / 16, 2);

        float chroma = 0;
        for (int index = 0; index < chromaGradients; ++index)
            chroma += std::abs(gradients[lumaGradients + index]);
        m_contrast[position] = {(std::abs(gradients[0]) + std::abs(gradients[1]) + std::abs(gradients[5])) / 3,
                                chroma / chromaGradients};
    }
    for (int position = 0; position < m_size; ++position) {
        const int from = std::max(position - 3, 0);
        const int to = std::min(position + 4, m_size);
        float luma = 0;
        float chroma = 0;
        for (int near = from; near < to; ++near) {
            luma += m_contrast[near][0];
            chroma += m_contrast[near][1];
        }
        m_spread[position] = {luma / (to - from) + 0.5F, chroma / (to - from) + 0.25F};
        float* const gradients = m_gradients.at(position);
        for (int index = 0; index < lumaGradients + chromaGradients; ++index)
            gradients[index] = squash(gradients[index] / m_spread[position][index >= lumaGradients], 8);
    }
}

/// Computes means over boxes along the edge, which average out JPEG's ringing where a tile is smooth.
void EdgeEncoder::takeBoxes()
{
    constexpr int depths[Network::boxes] = {4, 8, 14, Strip::inside};
    constexpr int reaches[Network::boxes] = {2, 3, 5, 12};
    std::vector<std::array<float, 3>> columns(m_size);
    std::vector<std::array<float, 3>> running(m_size + 1);
    for (int box = 0, summed = 0; box < Network::boxes; ++box) {
        const int depth = std::min(depths[box], m_strip.depth());
        for (int position = 0; position < m_size; ++position) {
            for (int plane = 0; plane < 3; ++plane) {
                float sum = columns[position][plane];
                for (int row = summed; row < depth; ++row)
                    sum += pixel(plane, row, position);
                columns[position][plane] = sum;
                running[position + 1][plane] = running[position][plane] + sum;
            }
        }
        summed = depth;
        for (int position = 0; position < m_size; ++position) {
            const int from = std::max(position - reaches[box], 0);
            const int to = std::min(position + reaches[box] + 1, m_size);
            for (int plane = 0; plane < 3; ++plane)
                m_boxes[position][plane][box] =
                    (running[to][plane] - running[from][plane]) / (depth * (to - from)) - pixel(plane, 0, position);
        }
    }
}

void EdgeEncoder::takeConditions()
{
    const Damage& damage = m_strip.damage();
    const bool lossy = damage.quantisationStep > 0;
    const int across = m_strip.firstRow();
    const int block = damage.subsampled ? 16 : 8;
    const float coarseness = lossy ? std::log(damage.quantisationStep) / 2 : 0;
    const float scale = std::log(m_size / Network::usualTileSize);

    for (int position = 0; position < m_size; ++position) {
        float* next = m_conditions.at(position);
        const auto add = [&next](auto... values) { ((*next++ = static_cast<float>(values)), ...); };
        const int along = m_strip.firstPosition() + position;
        if (lossy) {
            add(across % 8 == 0, across % block == 0, damage.subsampled && across % 2 != 0, sine(4 * across),
                cosine(32 / block * across), sine(32 / block * across));
            add((along & 7) == 0, (along & 7) == 7, damage.subsampled && along % 2 != 0,
                cosine(16 / block * (2 * along + 1)), sine(16 / block * (2 * along + 1)));
        } else {
            next += 11;
        }
        add(!lossy, coarseness, damage.subsampled, damage.grey, scale, position == 0, position == m_size - 1);
        add(std::log(m_spread[position][0]) / 2, std::log(m_spread[position][1]) / 2);
        const float luma = pixel(0, 0, position);
        add(luma / 64, pixel(1, 0, position) / 64, pixel(2, 0, position) / 64, std::max(luma - 119, 0.F) / 8);
        for (int plane = 0; plane < 3; ++plane)
            for (const float step : m_boxes[position][plane])
                add(squash(step / (2 * m_spread[position][plane > 0]), 4));
    }
}

void EdgeEncoder::writeProfile(float* profile, float* context) const
{
    constexpr int planes[Network::features] = {0, 1, 2, 0, 0, 1};
    const int values = Network::features * m_pitch;
    float bias = 0;
    float sharpness = 0;
    for (int position = 0; position < m_size; ++position) {
        const float* head = m_head.at(position);
        const float* gates = head + 2 * Network::features + Network::context + 2;
        for (int feature = 0; feature < Network::features; ++feature) {
            const float spread = m_spread[position][planes[feature] > 0];
            float base = feature < Network::levels ? pixel(planes[feature], 0, position) : 0;
            for (int box = 0; box < Network::boxes && feature < 3; ++box)
                base += m_boxes[position][feature][box] * gates[(feature > 0 ? Network::boxes : 0) + box] / 4;
            const int at = feature * m_pitch + position;
            profile[at] = base + head[feature] * spread;
            profile[values + at] =
                std::exp(squash(2 * head[Network::features + feature], 8) - 2) / (spread * spread * m_size);
        }
        head += 2 * Network::features;
        context = std::copy_n(head, Network::context, context);
        bias += head[Network::context];
        sharpness += head[Network::context + 1];
    }
    profile[2 * values] = 4 * bias / m_size + 4;
    profile[2 * values + 1] = 6 * std::sqrt(m_size / Network::usualTileSize) * std::exp(squash(sharpness / m_size, 2));
}

} // namespace beetledeck::jigsaw
