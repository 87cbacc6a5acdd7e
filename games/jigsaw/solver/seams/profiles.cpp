#include "games/jigsaw/solver/seams/profiles.h"

#include "games/jigsaw/solver/seams/encoder.h"

namespace beetledeck::jigsaw {

Profiles::Profiles(const ShuffledImage& image, const Kernels& kernels, Stage stage)
    : m_kernels(kernels), m_sides(4 * image.grid.size()), m_tileSize(image.tileSize),
      m_profiles(static_cast<std::size_t>(m_sides) * stride()), m_contexts(contextOffset(m_sides))
{
    constexpr int batch = 64;
    forEachInParallel((m_sides + batch - 1) / batch, stage, [&](int index) {
        Encoder encoder(image, kernels);
        for (int side = index * batch; side < std::min(m_sides, (index + 1) * batch); ++side)
            encoder.encode({Tile(side / 4), allDirections[side % 4]},
                           &m_profiles[static_cast<std::size_t>(side) * stride()], &m_contexts[contextOffset(side)]);
    });
}

void Profiles::mirror(int side, float* into, int step) const
{
    const float* profile = of(side);
    for (int row = 0; row < 2 * Network::features; ++row) {
        const float sign = row >= Network::levels && row < Network::features ? -1 : 1;
        for (int position = m_tileSize - 1; position >= 0; --position, into += step)
            *into = sign * profile[row * m_tileSize + position];
    }
    into[0] = profile[2 * values()];
    into[step] = profile[2 * values() + 1];
}

float Profiles::score(int first, int second) const
{
    const float* own = of(first);
    const float* other = of(second);
    const int count = values();
    Costs costs{1, 1};
    for (int feature = 0; feature < Network::features; ++feature)
        m_kernels.addSeamCosts(own + feature * m_tileSize, other + feature * m_tileSize, m_tileSize, count,
                               feature < Network::levels ? 1 : -1, costs);
    const auto oneWay = [](const float* tail, float cost) { return tail[0] - tail[1] * std::log(cost); };
    return std::min(highestScore, oneWay(own + 2 * count, costs.own) + oneWay(other + 2 * count, costs.other));
}

} // namespace beetledeck::jigsaw
