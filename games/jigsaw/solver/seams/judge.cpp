#include "games/jigsaw/solver/seams/judge.h"

namespace beetledeck::jigsaw {

Judge::Judge(const Profiles& profiles, const Kernels& kernels)
    : m_profiles(profiles), m_kernels(kernels), m_pair(profiles.tileSize(), Network::trained().judgeFirst.inputs),
      m_zeros(profiles.tileSize(), Network::judgeWidth), m_hidden(m_zeros), m_deeper(m_zeros)
{
}

float Judge::correction(int first, int second, float score)
{
    const Network& network = Network::trained();
    const int size = m_profiles.tileSize();
    takePair(first, second);
    m_hidden.convolve(m_kernels, network.judgeFirst, m_pair, Finish::Rectify, m_zeros);
    m_deeper.convolve(m_kernels, network.judgeSecond, m_hidden, Finish::Residual, m_hidden);

    constexpr int width = Network::judgeWidth;
    std::array<float, width + 2> whole{};
    for (int position = 0; position < size; ++position) {
        const float* channels = m_deeper.at(position);
        for (int channel = 0; channel < width; ++channel)
            whole[channel] += channels[channel] * (1.F / size);
    }
    whole[width] = squash(score / 8, 4);
    whole[width + 1] = std::log(size / Network::usualTileSize);

    std::array<float, width> summary{};
    std::copy_n(network.judgeSummary.bias, width, summary.begin());
    for (int input = 0; input < width + 2; ++input)
        for (int channel = 0; channel < width; ++channel)
            summary[channel] += whole[input] * network.judgeSummary.weights[input * width + channel];
    float verdict = network.judgeVerdict.bias[0];
    for (int channel = 0; channel < width; ++channel)
        verdict +=
            std::max(summary[channel], 0.F) * network.judgeVerdict.weights[channel * network.judgeVerdict.outputs];
    return 4 * verdict;
}

void Judge::takePair(int first, int second)
{
    const int size = m_profiles.tileSize();
    const int values = m_profiles.values();
    const float* own = m_profiles.of(first);
    const float* other = m_profiles.of(second);
    for (int position = 0, facing = size - 1; position < size; ++position, --facing) {
        float* channels = m_pair.at(position);
        for (int feature = 0; feature < Network::features; ++feature) {
            const int here = feature * size + position;
            const int there = feature * size + facing;
            const float gap = feature < Network::levels ? own[here] - other[there] : own[here] + other[there];
            const float ownTrust = own[values + here];
            const float otherTrust = other[values + there];
            channels[feature] = squash(3 * gap * std::sqrt(size * ownTrust * otherTrust / (ownTrust + otherTrust)), 4);
            channels[Network::features + feature] = std::abs(channels[feature]);
        }
        channels += 2 * Network::features;
        channels = std::copy_n(m_profiles.context(first) + position * Network::context, Network::context, channels);
        std::copy_n(m_profiles.context(second) + facing * Network::context, Network::context, channels);
    }
}

} // namespace beetledeck::jigsaw
