#include "games/jigsaw/solver/seams/side_features.h"

#include "games/jigsaw/solver/seams/edge_encoder.h"
#include "games/jigsaw/solver/seams/tile_encoder.h"

namespace beetledeck::jigsaw {

Profiles::Profiles(const ShuffledImage& image, const Kernels& kernels, Stage stage)
    : m_kernels(kernels), m_sides(4 * image.grid.size()), m_tile(image.tile),
      m_profiles(static_cast<std::size_t>(m_sides) * stride()), m_contexts(contextOffset(m_sides))
{
    constexpr int batch = 16;
    const int tiles = image.grid.size();
    forEachInParallel((tiles + batch - 1) / batch, stage, [&](int index) {
        std::array encoders{EdgeEncoder(image, 0, kernels), EdgeEncoder(image, 1, kernels)};
        TileEncoder tileEncoder(kernels);
        for (int tile = index * batch; tile < std::min(tiles, (index + 1) * batch); ++tile) {
            float* const profiles = &m_profiles[static_cast<std::size_t>(4 * tile) * stride()];
            for (int direction = 0; direction < 4; ++direction) {
                EdgeEncoder& encoder = encoders[direction % 2];
                encoder.encode({Tile(tile), allDirections[direction]}, profiles + direction * stride(),
                               &m_contexts[contextOffset(4 * tile + direction)]);
                tileEncoder.summarise(direction, encoder.strip(), encoder.damageFeatures());
            }
            tileEncoder.evaluate();
            for (int direction = 0; direction < 4; ++direction)
                tileEncoder.complete(direction, profiles + direction * stride() + 2 * values());
        }
    });
}

void Profiles::mirror(int side, float* into, int step) const
{
    const float* profile = of(side);
    const int length = m_tile.lengthOf(side);
    for (int row = 0; row < 2 * Network::features; ++row, profile += m_tile.longer()) {
        const float sign = row >= Network::levels && row < Network::features ? -1 : 1;
        for (int position = 0; position < m_tile.longer(); ++position, into += step)
            *into = position < length ? sign * profile[length - 1 - position] : 0;
    }
    for (int index = 0; index < profileTail + 2 * groupStride; ++index, into += step) {
        const auto [group, value] = std::div(index - profileTail, groupStride);
        *into = value >= TileEncoder::levels[group] && value < groupFeatures ? -profile[index] : profile[index];
    }
}

float Profiles::score(int first, int second) const
{
    const float* own = of(first);
    const float* other = of(second);
    const int count = values();
    Costs costs = m_kernels.seamCosts(own, other, m_tile.lengthOf(first), m_tile.longer());
    const auto oneWay = [](const float* tail, float cost) { return tail[0] - tail[1] * std::log(1 + cost); };
    float sum = oneWay(own + 2 * count, costs.own) + oneWay(other + 2 * count, costs.other);
    own += 2 * count + profileTail;
    other += 2 * count + profileTail;
    for (const int levels : TileEncoder::levels) {
        costs = {};
        for (int value = 0; value < groupFeatures; ++value) {
            const float gap = value < levels ? own[value] - other[value] : own[value] + other[value];
            costs.own += own[groupFeatures + value] * gap * gap;
            costs.other += other[groupFeatures + value] * gap * gap;
        }
        sum += oneWay(own + 2 * groupFeatures, costs.own) + oneWay(other + 2 * groupFeatures, costs.other);
        own += groupStride;
        other += groupStride;
    }
    return std::min(highestScore, sum);
}

} // namespace beetledeck::jigsaw
