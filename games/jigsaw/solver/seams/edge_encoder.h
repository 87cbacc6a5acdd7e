#pragma once

#include "games/jigsaw/solver/seams/network.h"
#include "games/jigsaw/solver/seams/strip.h"

namespace beetledeck::jigsaw {

/// The network that turns the pixels near one side into its profile. It has scratch space, so use one for each thread.
class EdgeEncoder {
public:
    /// It encodes the sides that face this direction or the opposite one.
    EdgeEncoder(const ShuffledImage& image, int direction, const Kernels& kernels);

    void encode(Side side, float* profile, float* context);
    /// The pixels of the side that was encoded last.
    const Strip& strip() const { return m_strip; }
    /// The network's inputs that describe the JPEG loss at the start of that side.
    std::span<const float> damageFeatures() const { return {m_conditions.at(0), Network::damageFeatures}; }

private:
    float pixel(int plane, int row, int position) const { return m_strip.pixel(plane, row, position); }
    void takeGradients();
    void takeBoxes();
    void takeConditions();
    void writeProfile(float* profile, float* context) const;

    Strip m_strip;
    Kernels m_kernels;
    int m_size;
    int m_pitch;                                  ///< the distance between features in a profile
    std::vector<std::array<float, 2>> m_contrast; ///< the contrast of luma and of chroma at each position
    std::vector<std::array<float, 2>> m_spread;   ///< m_contrast, smoothed along the edge
    /// For each position, plane and box: how far the box's mean lies from the edge pixel.
    std::vector<std::array<std::array<float, Network::boxes>, 3>> m_boxes;
    Activations m_gradients;
    Activations m_conditions;
    Activations m_hidden;
    Activations m_next;
    Activations m_head;
};

} // namespace beetledeck::jigsaw
