#include "games/jigsaw/solver/seams/network.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <stdexcept>

namespace beetledeck::jigsaw {
namespace {

constexpr std::uint32_t weightBits[] = {
#include "seam_weights.inc"
};

int roundedUp(int count, int step)
{
    return (count + step - 1) / step * step;
}

/// Cuts the weights into layers, and pads each layer's outputs to whole vectors.
class WeightReader {
public:
    WeightReader()
    {
        network.first = layer(5, 1, Network::gradients, Network::width);
        network.conditioning = layer(1, 1, Network::conditions, Network::width, false);
        for (int depth = 0; depth < 3; ++depth)
            network.body[depth] = layer(3, depth == 1 ? 2 : 1, Network::width, Network::width);
        network.head = layer(1, 1, Network::width, 2 * Network::features + Network::context + 2 + 2 * Network::boxes);
        network.pairFirst = layer(3, 1, 2 * (Network::features + Network::context), Network::pairWidth);
        network.pairSecond = layer(3, 2, Network::pairWidth, Network::pairWidth);
        network.pairSummary = layer(1, 1, Network::pairWidth + 2, Network::pairWidth);
        network.pairOutput = layer(1, 1, Network::pairWidth, 1);
        network.tileFirst = layer(1, 1, Network::summaryValues, Network::tileWidth);
        for (Layer& body : network.tileBody)
            body = layer(1, 1, Network::tileWidth, Network::tileWidth);
        network.tileHead = layer(1, 1, Network::tileWidth, 4 * groupFeatures + 4);
        if (m_read != std::size(weightBits))
            throw std::logic_error("the seam weights are for another network");
    }

    Network network;

private:
    Layer layer(int taps, int gap, int inputs, int outputs, bool hasBias = true)
    {
        const int padded = roundedUp(outputs, Layer::outputStep);
        const int rows = taps * inputs;
        std::vector<float>& values = m_storage.emplace_back((rows + 1) * padded);
        for (int row = 0; row < rows + hasBias; ++row)
            for (int output = 0; output < outputs; ++output)
                values[row * padded + output] = std::bit_cast<float>(weightBits[m_read++ % std::size(weightBits)]);
        return {taps, gap, inputs, padded, values.data(), &values[rows * padded]};
    }

    std::deque<std::vector<float>> m_storage;
    std::size_t m_read = 0;
};

} // namespace

const Network& Network::trained()
{
    static const WeightReader reader;
    return reader.network;
}

void Activations::convolve(const Kernels& kernels, const Layer& layer, const Activations& input, PostOp postOp,
                           const Activations& base)
{
    const int computed = roundedUp(m_positions, Layer::positionStep);
    kernels.convolve(layer, input.at(0), computed, postOp, base.at(0), at(0));
    std::fill(at(m_positions), at(computed), 0.F);
}

} // namespace beetledeck::jigsaw
