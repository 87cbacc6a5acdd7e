#pragma once

#include "games/jigsaw/solver/seams/network.h"
#include "games/jigsaw/solver/seams/parallel.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"

namespace beetledeck::jigsaw {

/// A profile for each side, which predicts its partner: features clockwise along the seam, then features of the whole
/// tile, each with a trust (its weight). A side's number is four times its tile, plus its direction.
class Profiles {
public:
    Profiles(const ShuffledImage& image, const Kernels& kernels, Stage stage);

    int sides() const { return m_sides; }
    TileSize tile() const { return m_tile; }
    /// Features in a profile's edge, as [feature][position]. Those of an oblong tile's short sides end in zeros.
    int values() const { return m_tile.longer() * Network::features; }
    int stride() const { return profileStride(values()); }
    const float* of(int side) const { return &m_profiles[static_cast<std::size_t>(side) * stride()]; }
    /// The input of PairScorer, as [position][channel].
    const float* context(int side) const { return &m_contexts[contextOffset(side)]; }

    /// Writes the profile as its partner sees it, to every `step`th float.
    void mirror(int side, float* into, int step) const;
    /// A long side of an oblong tile cannot meet a short one.
    bool canMeet(int first, int second) const { return m_tile.lengthOf(first) == m_tile.lengthOf(second); }
    /// The log-likelihood ratio of the two sides being neighbours rather than unrelated, if they can meet.
    float score(int first, int second) const;

private:
    std::size_t contextOffset(int side) const
    {
        return static_cast<std::size_t>(side) * m_tile.longer() * Network::context;
    }

    Kernels m_kernels;
    int m_sides;
    TileSize m_tile;
    std::vector<float> m_profiles;
    std::vector<float> m_contexts;
};

} // namespace beetledeck::jigsaw
