#pragma once

#include "base/progress.h"
#include "games/jigsaw/model/geometry.h"
#include "games/jigsaw/solver/seams/original_blocks.h"

#include <atomic>
#include <cstdint>
#include <memory>
#include <span>

namespace beetledeck::jigsaw {

/// The probabilities of what lies beyond one side, given all the seams of the puzzle.
struct Belief {
    std::vector<Candidate> partners; ///< each score is a probability; very unlikely partners are left out
    float frame = 0;
};

/// How well the sides of a puzzle's tiles fit each other. Immutable, so any thread may ask.
class Seams {
public:
    /// Measures the shuffled image in `file` (JPEG or PNG). Throws BadInput or Cancelled.
    static std::shared_ptr<const Seams> measure(std::span<const std::uint8_t> file, Grid grid, Progress& progress);
    /// The frame has as many cells as the image has tiles. By default it is the image's grid.
    Seams(const ShuffledImage& image, const Kernels& kernels, Stage stage, std::optional<Grid> frame = {});
    /// The same tiles in a frame of another shape. This does not score all pairs again.
    Seams(const Seams& other, Grid frame, Stage stage);

    /// The picture's frame.
    Grid grid() const { return m_grid; }
    TileSize tile() const { return profiles().tile(); }
    /// Whether a tile still fits its cell after these quarter turns.
    bool allowsTurns(int turns) const { return turns % 2 == 0 || tile().isSquare(); }
    /// The log-probability, at most 0, that two sides are neighbours, given all the other seams too. Defined for every
    /// pair; about a microsecond.
    float fit(Side first, Side second) const { return fit(number(first), number(second)); }

    /// The solver's inner loops name a side by this number.
    static int number(Side side) { return 4 * side.tile.value + static_cast<int>(side.direction); }
    float fit(int first, int second) const
    {
        const std::uint32_t entry = cacheEntry(first, second).load(std::memory_order_relaxed);
        return (entry >> 16U == cacheTag(second) ? entry & 0xffffU : computeAndCache(first, second)) * -fitUnit;
    }
    /// The log-probability that a side lies on the picture's frame.
    float frameFit(int side) const { return m_frameFits[side]; }
    /// A side's likeliest partners with their fits, best first.
    std::span<const Candidate> candidates(int side) const { return m_shortlists[side].candidates; }
    /// How bright and blue a tile is, as the upper parts of most photographs are.
    float skyLikeness(Tile tile) const { return (skyLikeness(4 * tile.value) + skyLikeness(4 * tile.value + 2)) / 2; }
    /// The same for the half of a tile at this side.
    float skyLikeness(int side) const { return m_measured->skyLikeness[side]; }
    /// False if hardly any side has a likely partner, as with tiles that are blank or noise.
    bool hasClues() const;

    static constexpr float worstFit = -40;

private:
    /// Fits are multiples of this, so that their sums are exact.
    static constexpr float fitUnit = 1.F / 256;

    /// What does not depend on the frame.
    struct Measurements {
        Kernels kernels;
        Profiles profiles;
        std::optional<OriginalBlocks> originalBlocks;
        std::vector<Shortlist> shortlists; ///< their scores include those of `originalBlocks`
        std::vector<float> skyLikeness;
    };

    static std::shared_ptr<const Measurements> measure(const ShuffledImage& image, const Kernels& kernels, Stage stage);
    Seams(std::shared_ptr<const Measurements> measured, Grid frame, Stage stage);

    const Profiles& profiles() const { return m_measured->profiles; }
    void balance();
    void rescoreLikelySeams(Stage stage);
    void takeBeliefs(std::vector<Belief> beliefs);
    void rankCandidates(Stage stage);
    float correction(int first, int second) const;
    std::atomic<std::uint32_t>& cacheEntry(int first, int second) const
    {
        return m_cache[(first << m_cacheBits) + (second & ((1 << m_cacheBits) - 1))];
    }
    std::uint32_t cacheTag(int second) const { return (second >> m_cacheBits) + 1; }
    /// The fit of a seam with this balanced score, as a number of fitUnits below 0.
    std::uint32_t unitsOf(int first, int second, float score) const;
    std::uint32_t computeAndCache(int first, int second) const;

    Grid m_grid;
    std::shared_ptr<const Measurements> m_measured;
    std::vector<Shortlist> m_shortlists;
    std::vector<std::vector<Candidate>> m_corrections; ///< from PairScorer, listed under the lower side of a pair
    std::vector<float> m_logScales;                    ///< a fit is the score plus both sides' log scales
    std::vector<Belief> m_beliefs;                     ///< empty while weighLoops() runs, so it sees the plain fits
    std::vector<float> m_frameFits;
    int m_cacheBits;
    mutable std::vector<std::atomic<std::uint32_t>> m_cache; ///< a fixed number of recent fits for each side
};

/// A true seam is part of a 2x2 block of tiles, a loop of four seams, at each of its ends. Belief propagation weights
/// each seam by the probability that both loops close, so a weak seam gains weight if the other three seams of its
/// block are strong. This also finds partners that are on no shortlist. Throws Cancelled.
std::vector<Belief> weighLoops(const Seams& seams, Stage stage);

} // namespace beetledeck::jigsaw
