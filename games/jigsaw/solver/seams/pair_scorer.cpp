#include "games/jigsaw/solver/seams/pair_scorer.h"

namespace beetledeck::jigsaw {

PairScorer::PairScorer(const Profiles& profiles, int length, const Kernels& kernels)
    : m_profiles(profiles), m_kernels(kernels), m_length(length), m_pair(length, Network::trained().pairFirst.inputs),
      m_zeros(length, Network::pairWidth), m_hidden(m_zeros), m_deeper(m_zeros)
{
}

float PairScorer::correction(int first, int second, float score)
{
    const Network& network = Network::trained();
    const int size = m_length;
    takePair(first, second);
    m_hidden.convolve(m_kernels, network.pairFirst, m_pair, PostOp::Rectify, m_zeros);
    m_deeper.convolve(m_kernels, network.pairSecond, m_hidden, PostOp::Residual, m_hidden);

    constexpr int width = Network::pairWidth;
    std::array<float, width + 2> whole{};
    for (int position = 0; position < size; ++position) {
        const float* channels = m_deeper.at(position);
        for (int channel = 0; channel < width; ++channel)
            whole[channel] += channels[channel] * (1.F / size);
    }
    whole[width] = squash(score / 8, 4);
    whole[width + 1] = std::log(size / Network::usualTileSize);

    std::array<float, width> summary{};
    std::copy_n(network.pairSummary.bias, width, summary.begin());
    for (int input = 0; input < width + 2; ++input)
        for (int channel = 0; channel < width; ++channel)
            summary[channel] += whole[input] * network.pairSummary.weights[input * width + channel];
    float output = network.pairOutput.bias[0];
    for (int channel = 0; channel < width; ++channel)
        output += std::max(summary[channel], 0.F) * network.pairOutput.weights[channel * network.pairOutput.outputs];
    return 4 * output;
}

void PairScorer::takePair(int first, int second)
{
    const int size = m_length;
    const int pitch = m_profiles.tile().longer();
    const int values = m_profiles.values();
    const float* own = m_profiles.of(first);
    const float* other = m_profiles.of(second);
    for (int position = 0, facing = size - 1; position < size; ++position, --facing) {
        float* channels = m_pair.at(position);
        for (int feature = 0; feature < Network::features; ++feature) {
            const int here = feature * pitch + position;
            const int there = feature * pitch + facing;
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
