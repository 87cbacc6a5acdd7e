#pragma once

#include "games/jigsaw/solver/seams/network.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"

namespace beetledeck::jigsaw {

/// Turns the pixels near one side into its profile. Holds scratch space, so each thread needs its own.
class Encoder {
public:
    Encoder(const ShuffledImage& image, const Kernels& kernels);

    void encode(Side side, float* profile, float* context);

private:
    static constexpr int outside = 2; ///< rows of the stranger that JPEG mixed the side with
    static constexpr int inside = 24;

    float pixel(int plane, int row, int position) const { return m_strip[position][outside + row][plane]; }
    void cutStrip(Side side);
    void takeGradients();
    void takeBoxes();
    void takeConditions(Side side);
    void writeProfile(float* profile, float* context) const;

    const ShuffledImage& m_image;
    Kernels m_kernels;
    int m_size;
    std::vector<std::array<std::array<float, 3>, outside + inside>> m_strip;
    std::vector<std::array<float, 2>> m_contrast; ///< of luma and of chroma, at each position
    std::vector<std::array<float, 2>> m_spread;   ///< the same, smoothed
    /// For each position, plane and box: how far the box's mean lies from the edge pixel.
    std::vector<std::array<std::array<float, Network::boxes>, 3>> m_boxes;
    Activations m_gradients;
    Activations m_conditions;
    Activations m_hidden;
    Activations m_next;
    Activations m_head;
};

} // namespace beetledeck::jigsaw
