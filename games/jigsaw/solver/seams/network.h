#pragma once

#include "games/jigsaw/solver/seams/kernels.h"

#include <array>
#include <cmath>
#include <vector>

namespace beetledeck::jigsaw {

/// The learned weights, as scripts/train_seams/network.py lays them out.
struct Network {
    static constexpr int gradients = 20;
    static constexpr int conditions = 36;
    static constexpr int damageFeatures = 18; ///< this many conditions, the first ones, describe the JPEG loss
    static constexpr int width = 48;
    static constexpr int features = 6;
    static constexpr int levels = 4; ///< the features after this many are slopes, which a partner sees negated
    static constexpr int context = 10;
    static constexpr int boxes = 4;
    static constexpr int pairWidth = 32;
    static constexpr int summaryValues = 179;
    static constexpr int tileWidth = 192;
    static constexpr float usualTileSize = 28;

    static const Network& trained();

    Layer first;
    Layer conditioning;
    std::array<Layer, 3> body;
    Layer head;
    Layer pairFirst;
    Layer pairSecond;
    Layer pairSummary;
    Layer pairOutput;
    Layer tileFirst;
    std::array<Layer, 2> tileBody;
    Layer tileHead;
};

/// A soft clamp: about `value` while that is small, and always between -knee and knee.
inline float squash(float value, float knee)
{
    return value * knee / (knee + std::abs(value));
}

/// A layer's input or output along one seam, with zeros beyond both ends for the taps to read.
class Activations {
public:
    Activations(int positions, int channels)
        : m_positions(positions), m_channels(channels), m_values((positions + 2 * margin) * channels)
    {
    }

    float* at(int position) { return &m_values[(position + margin) * m_channels]; }
    const float* at(int position) const { return &m_values[(position + margin) * m_channels]; }

    void convolve(const Kernels& kernels, const Layer& layer, const Activations& input, PostOp postOp,
                  const Activations& base);

private:
    static constexpr int margin = 2 + Layer::positionStep;

    int m_positions;
    int m_channels;
    std::vector<float> m_values;
};

} // namespace beetledeck::jigsaw
