#include "games/jigsaw/solver/seams/seams.h"

#include "games/jigsaw/solver/seams/pair_scorer.h"
#include "games/jigsaw/solver/seams/tuning.h"

#include <bit>

namespace beetledeck::jigsaw {
namespace {

/// The log2 of the number of cached fits for each side. In a small puzzle every pair has an entry.
int cacheBitsFor(int sides)
{
    return sides <= 4096 ? std::min<int>(std::bit_width(static_cast<unsigned>(sides)), 11) : 9;
}

float blended(float fit, float belief)
{
    return std::log(std::lerp(belief, std::exp(fit), loopTuning.ownShare));
}

/// Returns the side's score in the list, or 0 if it is not listed.
float scoreOf(const std::vector<Candidate>& list, int side)
{
    const auto found = std::ranges::find(list, side, &Candidate::side);
    return found == list.end() ? 0 : found->score;
}

std::vector<float> skyLikenessOf(const ShuffledImage& image)
{
    std::vector<float> likeness(4 * image.grid.size());
    for (int tile = 0; tile < image.grid.size(); ++tile) {
        for (int sample = 0; sample < 16; ++sample) {
            const int x = (8 * image.grid.column(tile) + 2 * (sample % 4) + 1) * image.tile.width / 8;
            const int y = (8 * image.grid.row(tile) + 2 * (sample / 4) + 1) * image.tile.height / 8;
            const auto [luma, blue, red] = image.colour(x, y);
            for (const int direction : {sample / 4 < 2 ? 0 : 2, sample % 4 < 2 ? 3 : 1})
                likeness[4 * tile + direction] += (luma + 2 * blue) / (8 * 128);
        }
    }
    return likeness;
}

} // namespace

std::shared_ptr<const Seams> Seams::measure(std::span<const std::uint8_t> file, Grid grid, Progress& progress)
{
    const Stage stage{progress};
    return std::make_shared<const Seams>(
        ShuffledImage::decode(file, grid, squareTileOf(file, grid), stage.part(0, 0.05)), vectorKernels(),
        stage.part(0.05, 1));
}

std::shared_ptr<const Seams::Measurements> Seams::measure(const ShuffledImage& image, const Kernels& kernels,
                                                          Stage stage)
{
    Profiles profiles(image, kernels, stage.part(0, 0.3));
    std::vector<Shortlist> shortlists = shortlistSides(profiles, kernels, stage.part(0.3, 0.98));
    std::optional<OriginalBlocks> blocks = OriginalBlocks::find(image, shortlists, stage.part(0.98, 1));
    if (blocks)
        blocks->addScores(shortlists);
    return std::make_shared<const Measurements>(
        Measurements{kernels, std::move(profiles), std::move(blocks), std::move(shortlists), skyLikenessOf(image)});
}

Seams::Seams(const ShuffledImage& image, const Kernels& kernels, Stage stage, std::optional<Grid> frame)
    : Seams(measure(image, kernels, stage.part(0, 0.65)), frame.value_or(image.grid), stage.part(0.65, 1))
{
}

Seams::Seams(const Seams& other, Grid frame, Stage stage) : Seams(other.m_measured, frame, stage) {}

Seams::Seams(std::shared_ptr<const Measurements> measured, Grid frame, Stage stage)
    : m_grid(frame), m_measured(std::move(measured)), m_shortlists(m_measured->shortlists),
      m_corrections(profiles().sides()), m_logScales(profiles().sides()), m_frameFits(profiles().sides()),
      m_cacheBits(cacheBitsFor(profiles().sides())), m_cache(profiles().sides() << m_cacheBits)
{
    balance();
    rescoreLikelySeams(stage.part(0, 0.4));
    balance();
    for (int side = 0; side < profiles().sides(); ++side)
        for (auto& [other, score] : m_shortlists[side].candidates)
            score += m_logScales[side] + m_logScales[other];
    takeBeliefs(weighLoops(*this, stage.part(0.4, 0.85)));
    rankCandidates(stage.part(0.85, 1));
}

bool Seams::hasClues() const
{
    const auto isClear = [](const Shortlist& list) {
        return !list.candidates.empty() && list.candidates.front().score > seamTuning.leastClearFit;
    };
    return m_grid.size() == 1 ||
           std::ranges::count_if(m_shortlists, isClear) > seamTuning.leastClearShare * profiles().sides();
}

void Seams::rankCandidates(Stage stage)
{
    forEachInParallel(m_grid.size(), stage, [&](int tile) {
        for (int side = 4 * tile; side < 4 * tile + 4; ++side) {
            std::vector<Candidate>& candidates = m_shortlists[side].candidates;
            // Most listed seams are never tried, so their scores are not worth computing again for the cache.
            for (auto& [other, score] : candidates)
                score = unitsOf(side, other, score) * -fitUnit;
            for (const Candidate& partner : m_beliefs[side].partners)
                if (std::ranges::count(candidates, partner.side, &Candidate::side) == 0)
                    candidates.push_back({partner.side, fit(side, partner.side)});
            std::ranges::sort(candidates, std::greater(), &Candidate::score);
        }
    });
}

void Seams::takeBeliefs(std::vector<Belief> beliefs)
{
    m_beliefs = std::move(beliefs);
    for (std::atomic<std::uint32_t>& entry : m_cache)
        entry.store(0, std::memory_order_relaxed);
    for (int side = 0; side < profiles().sides(); ++side)
        m_frameFits[side] = std::round(blended(m_frameFits[side], m_beliefs[side].frame) / fitUnit) * fitUnit;
}

/// Sinkhorn's scaling: each side gets one partner or the frame, so none can be the likely partner of many.
void Seams::balance()
{
    const int sides = profiles().sides();
    std::vector<double> odds;
    for (const Shortlist& list : m_shortlists)
        for (const Candidate& candidate : list.candidates)
            odds.push_back(std::exp(static_cast<double>(candidate.score)));
    const double frameOdds = 2.0 * (m_grid.columns + m_grid.rows) / std::sqrt(sides);
    std::vector<double> scales(sides, 1 / std::sqrt(sides));
    for (int round = 0; round < seamTuning.balancingRounds; ++round) {
        const double* next = odds.data();
        for (int side = 0; side < sides; ++side) {
            const Shortlist& list = m_shortlists[side];
            double total = frameOdds;
            for (const Candidate& candidate : list.candidates)
                total += *next++ * scales[candidate.side];
            // Unlisted partners matter only to a featureless side. They then resemble it, so its own scale is used.
            total += list.otherOdds * scales[side];
            scales[side] = std::sqrt(scales[side] / total);
        }
    }
    for (int side = 0; side < sides; ++side) {
        m_logScales[side] = std::log(scales[side]);
        m_frameFits[side] = std::round(std::min(std::log(frameOdds * scales[side]), 0.0) / fitUnit) * fitUnit;
    }
}

void Seams::rescoreLikelySeams(Stage stage)
{
    const int sides = profiles().sides();
    for (int side = 0; side < sides; ++side) {
        int taken = 0;
        for (const auto [other, score] : m_shortlists[side].candidates) {
            if (score + m_logScales[side] + m_logScales[other] < seamTuning.leastRescoredFit ||
                ++taken > seamTuning.rescoredPerSide)
                continue;
            std::vector<Candidate>& pairs = m_corrections[std::min(side, other)];
            if (std::ranges::count(pairs, std::max(side, other), &Candidate::side) == 0)
                pairs.push_back({std::max(side, other), score});
        }
    }
    constexpr int batch = 64;
    forEachInParallel((sides + batch - 1) / batch, stage, [&](int index) {
        std::array scorers{PairScorer(profiles(), tile().width, m_measured->kernels),
                           PairScorer(profiles(), tile().height, m_measured->kernels)};
        for (int side = index * batch; side < std::min(sides, (index + 1) * batch); ++side) {
            PairScorer& scorer = scorers[side % 2];
            for (auto& [other, score] : m_corrections[side])
                score = (scorer.correction(side, other, score) + scorer.correction(other, side, score)) / 2;
        }
    });
    for (int side = 0; side < sides; ++side)
        for (auto& [other, score] : m_shortlists[side].candidates)
            score += correction(side, other);
}

float Seams::correction(int first, int second) const
{
    return scoreOf(m_corrections[std::min(first, second)], std::max(first, second));
}

std::uint32_t Seams::unitsOf(int first, int second, float score) const
{
    const auto [low, high] = std::minmax(first, second);
    constexpr float knee = seamTuning.softenedBelow;
    constexpr float scale = seamTuning.softening;
    const float softened = score > knee ? score : knee - scale * std::log(1 + (knee - score) / scale);
    const float whole = m_beliefs.empty() ? softened : blended(softened, scoreOf(m_beliefs[low].partners, high));
    const bool isPossible = low / 4 != high / 4 && profiles().canMeet(low, high);
    return static_cast<std::uint32_t>(std::clamp(isPossible ? whole : worstFit, worstFit, 0.F) / -fitUnit);
}

std::uint32_t Seams::computeAndCache(int first, int second) const
{
    const auto [low, high] = std::minmax(first, second);
    float exact = profiles().score(low, high) + m_logScales[low] + m_logScales[high];
    if (m_measured->originalBlocks)
        exact += m_measured->originalBlocks->score(low, high);
    if (exact > 3 * seamTuning.leastRescoredFit)
        exact += correction(low, high);
    const std::uint32_t units = unitsOf(low, high, exact);
    cacheEntry(first, second).store(cacheTag(second) << 16U | units, std::memory_order_relaxed);
    cacheEntry(second, first).store(cacheTag(first) << 16U | units, std::memory_order_relaxed);
    return units;
}

} // namespace beetledeck::jigsaw
