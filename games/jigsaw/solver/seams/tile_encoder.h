#pragma once

#include "games/jigsaw/solver/seams/network.h"
#include "games/jigsaw/solver/seams/strip.h"

namespace beetledeck::jigsaw {

/// The network that predicts the colour and texture of the whole neighbouring tile beyond a side. This helps where JPEG
/// has spoilt the edge. It has scratch space, so use one for each thread.
class TileEncoder {
public:
    /// For colour and for texture: the index from which features are slopes, which the partner sees negated.
    static constexpr std::array<int, 2> levels = {6, 10};

    explicit TileEncoder(const Kernels& kernels);

    /// A tile's four sides are summarised one by one, and go through the network together.
    void summarise(int direction, const Strip& strip, std::span<const float> damageFeatures);
    void evaluate();
    /// Rescales the edge's `tail`, and writes the colour and texture features after it.
    void complete(int direction, float* tail) const;

private:
    /// Features computed directly from the pixels, to which the network adds a correction.
    struct Baseline {
        std::array<float, groupFeatures> colour{};
        std::array<float, groupFeatures> texture{};
        std::array<float, 3> spreads{};
    };

    Kernels m_kernels;
    std::array<Baseline, 4> m_baselines;
    Activations m_summaries;
    Activations m_hidden;
    Activations m_next;
    Activations m_head;
};

} // namespace beetledeck::jigsaw
