#pragma once

#include "games/jigsaw/solver/seams/shortlist.h"

#include <optional>

namespace beetledeck::jigsaw {

/// The places where a grid of JPEG blocks may lie in a tile, if both it and the tiles start at the picture's corner.
/// Each such place is a phase. Tiles of 28 pixels have four phases, and tiles of 32 only one.
class BlockPhases {
public:
    explicit BlockPhases(TileSize tile);

    int count() const { return m_across * m_down; }
    /// The distance from the tile's left and top to the nearest border of a block.
    Spot offset(int phase) const;
    /// The phase whose offset this is, apart from whole blocks.
    int at(Spot offset) const;
    /// The distance from the tile's side in this direction to the nearest border of a block.
    int margin(int phase, int direction) const;
    /// The phase with which the tile of side `second` continues the blocks of the tile of side `first`.
    int continuing(int phase, int first, int second) const { return m_continuing[first % 4][second % 4][phase]; }

private:
    static constexpr int mostPhases = JpegPlane::block * JpegPlane::block;

    TileSize m_tile;
    int m_across;
    int m_down;
    std::array<std::array<std::array<std::uint8_t, mostPhases>, 4>, 4> m_continuing{};
};

/// A block's mean, its slopes across and down, and its twist. In a sky, JPEG rounds nearly all higher frequencies to 0.
using LowCoefficients = std::array<float, 4>;
/// The quantisation steps of those, where they are known.
using Steps = std::array<std::optional<int>, 4>;

/// Most photographs were a JPEG before they were cut into tiles. In that JPEG's blocks, the lowest frequencies are
/// still near multiples of its quantisation steps. So even a tile of blank sky shows where the blocks lay, and its
/// neighbours must continue their grid. Where a seam cuts through blocks, the right neighbour also completes them.
class OriginalBlocks {
public:
    /// Learns the steps from the clearest seams of the shortlists. Empty unless the blocks do run on across those
    /// seams, so also if the picture was never a JPEG, or was resized since. Also empty if nearly all seams are clear
    /// without the blocks. Throws Cancelled.
    static std::optional<OriginalBlocks> find(const ShuffledImage& image, const std::vector<Shortlist>& shortlists,
                                              Stage stage);

    /// The log-likelihood ratio of two sides being neighbours rather than unrelated, by their tiles' blocks alone.
    float score(int first, int second) const;
    /// Adds score() to every candidate, and sorts each list again.
    void addScores(std::vector<Shortlist>& shortlists) const;

private:
    OriginalBlocks(const BlockPhases& phases, const Steps& steps, std::vector<float> chances);

    void measureCutBlocks(const ShuffledImage& image, int tile);
    float oddsOfCutBlocks(int first, int second) const;

    BlockPhases m_phases;
    Steps m_steps;
    std::vector<float> m_chances;       ///< as [tile][phase]
    std::vector<int> m_likeliestPhases; ///< by tile
    /// For each side, clockwise, what it adds to each block that it cuts through at its tile's likeliest phase.
    std::vector<std::vector<LowCoefficients>> m_cutBlocks;
};

} // namespace beetledeck::jigsaw
