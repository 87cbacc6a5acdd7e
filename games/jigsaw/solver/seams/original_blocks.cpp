#include "games/jigsaw/solver/seams/original_blocks.h"

#include "games/jigsaw/solver/seams/strip.h"
#include "games/jigsaw/solver/seams/tuning.h"

#include <numbers>
#include <numeric>

namespace beetledeck::jigsaw {
namespace {

constexpr int blockSide = JpegPlane::block;
constexpr int lowFrequencies = std::tuple_size_v<LowCoefficients>;

using SidePair = std::pair<int, int>;

/// The pairs of sides that are clearly each other's best partner.
std::vector<SidePair> clearSeams(const std::vector<Shortlist>& shortlists)
{
    const auto clearPartner = [&](int side) {
        const std::vector<Candidate>& list = shortlists[side].candidates;
        return list.size() > 1 && list[0].score - list[1].score > originalBlockTuning.clearLead ? list[0].side : -1;
    };
    std::vector<SidePair> seams;
    for (int side = 0; side < std::ssize(shortlists); ++side)
        if (const int partner = clearPartner(side); partner > side && clearPartner(partner) == side)
            seams.emplace_back(side, partner);
    return seams;
}

/// What the first rows of a block add to its coefficients. `lumaAt(x, y)` counts from the block's corner.
template <class LumaAt>
LowCoefficients lowCoefficientsOf(int rows, const LumaAt& lumaAt)
{
    static const auto wave = [] {
        std::array<float, blockSide> values{};
        for (int at = 0; at < blockSide; ++at)
            values[at] = static_cast<float>(std::numbers::sqrt2 * std::cos((at + 0.5) * std::numbers::pi / blockSide));
        return values;
    }();
    LowCoefficients sums{};
    for (int y = 0; y < rows; ++y) {
        float level = 0;
        float slope = 0;
        for (int x = 0; x < blockSide; ++x) {
            const float luma = lumaAt(x, y) / blockSide;
            level += luma;
            slope += wave[x] * luma;
        }
        sums = {sums[0] + level, sums[1] + slope, sums[2] + wave[y] * level, sums[3] + wave[y] * slope};
    }
    return sums;
}

LowCoefficients lowCoefficientsAt(const ShuffledImage& image, Spot corner)
{
    return lowCoefficientsOf(blockSide, [&](int x, int y) { return image.colour(corner.x + x, corner.y + y)[0]; });
}

float cosineOfTurns(float turns)
{
    constexpr int entries = 64;
    static const auto table = [] {
        std::array<float, entries> values{};
        for (int index = 0; index < entries; ++index)
            values[index] = static_cast<float>(std::cos((index + 0.5) * 2 * std::numbers::pi / entries));
        return values;
    }();
    return table[static_cast<int>(std::abs(turns) * entries) % entries];
}

Spot cornerOf(const ShuffledImage& image, int tile)
{
    return {image.grid.column(tile) * image.tile.width, image.grid.row(tile) * image.tile.height};
}

/// The low frequencies of one tile's blocks, at each phase.
class TileBlocks {
public:
    TileBlocks(const ShuffledImage& image, const BlockPhases& phases, int tile) : m_phases(phases.count())
    {
        const Spot last = phases.offset(m_phases - 1);
        const auto blocksIn = [](int length) { return std::min(length / blockSide, originalBlockTuning.mostBlocks); };
        const Grid blocks{blocksIn(image.tile.width - last.x), blocksIn(image.tile.height - last.y)};
        m_coefficients.reserve(m_phases * blocks.size());
        for (int block = 0; block < blocks.size(); ++block) {
            const Spot first =
                cornerOf(image, tile) + Spot{blockSide * blocks.column(block), blockSide * blocks.row(block)};
            for (int phase = 0; phase < m_phases; ++phase)
                m_coefficients.push_back(lowCoefficientsAt(image, first + phases.offset(phase)));
        }
    }

    /// Adds to the evidence for each phase how near its coefficients are to multiples of the step.
    void addEvidence(int frequency, int step, float* evidence) const
    {
        const float turnsPerUnit = 1.F / static_cast<float>(step);
        for (std::size_t first = 0; first < m_coefficients.size(); first += m_phases)
            for (int phase = 0; phase < m_phases; ++phase)
                evidence[phase] += cosineOfTurns(m_coefficients[first + phase][frequency] * turnsPerUnit);
    }

private:
    int m_phases;
    std::vector<LowCoefficients> m_coefficients; ///< as [block][phase]
};

/// Subtracts each tile's mean from its evidence. The puzzle's own JPEG has rounded coefficients too, so this then
/// subtracts the mean of all the phases that lie alike on the blocks of that JPEG.
void centre(const ShuffledImage& image, const BlockPhases& phases, const std::vector<int>& tiles,
            std::vector<float>& evidence)
{
    std::vector<int> kinds;
    kinds.reserve(evidence.size());
    std::vector<float> biases(phases.count());
    for (const int tile : tiles) {
        const std::span values(&evidence[kinds.size()], phases.count());
        const float mean = std::reduce(values.begin(), values.end()) / static_cast<float>(phases.count());
        const Spot corner = image.damage.savedByTile ? Spot() : cornerOf(image, tile);
        for (int phase = 0; phase < phases.count(); ++phase) {
            values[phase] -= mean;
            kinds.push_back(phases.at(corner + phases.offset(phase)));
            biases[kinds.back()] += values[phase] / static_cast<float>(tiles.size());
        }
    }
    for (std::size_t index = 0; index < evidence.size(); ++index)
        evidence[index] -= biases[kinds[index]];
}

/// Multiplies the value of each phase of one tile with that of the continuing phase of the other, and adds them up.
float agreement(const BlockPhases& phases, SidePair seam, const float* first, const float* second)
{
    float sum = 0;
    for (int phase = 0; phase < phases.count(); ++phase)
        sum += first[phase] * second[phases.continuing(phase, seam.first, seam.second)];
    return sum;
}

/// By how many standard deviations the two tiles of each seam agree on the phase better than by chance.
float significanceOf(const BlockPhases& phases, const std::vector<SidePair>& seams, const std::vector<float>& evidence)
{
    float sum = 0;
    float squares = 1; // so that no evidence at all is not significant
    for (const float* next = evidence.data(); const SidePair& seam : seams) {
        const float product = agreement(phases, seam, next, next + phases.count());
        sum += product;
        squares += product * product;
        next += 2 * phases.count();
    }
    return sum / std::sqrt(squares);
}

/// For each frequency, the quantisation step that makes the seams' tiles agree best, if any does so beyond chance.
Steps stepsOf(const ShuffledImage& image, const BlockPhases& phases, const std::vector<SidePair>& seams)
{
    std::vector<int> tiles;
    std::vector<TileBlocks> blocks;
    for (const auto& [first, second] : seams) {
        for (const int tile : {first / 4, second / 4}) {
            tiles.push_back(tile);
            blocks.emplace_back(image, phases, tile);
        }
    }
    Steps steps;
    // The mean keeps its step best. If it has none, the other frequencies need not be tried.
    for (int frequency = 0; frequency < lowFrequencies && (frequency == 0 || steps[0]); ++frequency) {
        float best = originalBlockTuning.leastSignificance;
        for (int step = originalBlockTuning.finestStep; step <= originalBlockTuning.coarsestStep; ++step) {
            std::vector<float> evidence(tiles.size() * phases.count());
            for (std::size_t index = 0; index < tiles.size(); ++index)
                blocks[index].addEvidence(frequency, step, &evidence[index * phases.count()]);
            centre(image, phases, tiles, evidence);
            if (const float significance = significanceOf(phases, seams, evidence); significance > best) {
                best = significance;
                steps[frequency] = step;
            }
        }
    }
    return steps;
}

/// Turns each tile's evidence into the chances of its phases.
void turnIntoChances(std::vector<float>& evidence, int phases)
{
    for (std::size_t first = 0; first < evidence.size(); first += phases) {
        const std::span values(&evidence[first], phases);
        const float highest = std::ranges::max(values);
        for (float& value : values)
            value = std::exp(originalBlockTuning.evidenceWeight * (value - highest));
        const float total = std::reduce(values.begin(), values.end());
        for (float& value : values)
            value = std::lerp(value / total, 1.F / static_cast<float>(phases), originalBlockTuning.strayShare);
    }
}

} // namespace

BlockPhases::BlockPhases(TileSize tile)
    : m_tile(tile), m_across(blockSide / std::gcd(tile.width, blockSide)),
      m_down(blockSide / std::gcd(tile.height, blockSide))
{
    for (int first = 0; first < 4; ++first)
        for (int second = 0; second < 4; ++second)
            for (int phase = 0; phase < count(); ++phase)
                for (int other = 0; other < count(); ++other)
                    if ((margin(phase, first) + margin(other, second)) % blockSide == 0 &&
                        margin(phase, first + 1) == margin(other, second + 3))
                        m_continuing[first][second][phase] = static_cast<std::uint8_t>(other);
}

Spot BlockPhases::offset(int phase) const
{
    return {phase % m_across * (blockSide / m_across), phase / m_across * (blockSide / m_down)};
}

int BlockPhases::margin(int phase, int direction) const
{
    const auto [x, y] = offset(phase);
    return std::array{y, m_tile.width - x, m_tile.height - y, x}[direction % 4] % blockSide;
}

int BlockPhases::at(Spot offset) const
{
    return offset.y % blockSide * m_down / blockSide * m_across + offset.x % blockSide * m_across / blockSide;
}

std::optional<OriginalBlocks> OriginalBlocks::find(const ShuffledImage& image, const std::vector<Shortlist>& shortlists,
                                                   Stage stage)
{
    const BlockPhases phases(image.tile);
    if (phases.count() == 1)
        return std::nullopt;
    std::vector<SidePair> seams = clearSeams(shortlists);
    if (2 * std::ssize(seams) > originalBlockTuning.mostClearShare * std::ssize(shortlists))
        return std::nullopt;
    seams.resize(std::min<std::size_t>(seams.size(), originalBlockTuning.sampledSeams));
    const Steps steps = stepsOf(image, phases, seams);
    if (!steps[0])
        return std::nullopt;

    std::vector<int> tiles(image.grid.size());
    std::iota(tiles.begin(), tiles.end(), 0);
    std::vector<float> chances(tiles.size() * phases.count());
    forEachInParallel(image.grid.size(), stage.part(0, 0.5), [&](int tile) {
        const TileBlocks blocks(image, phases, tile);
        for (int frequency = 0; frequency < lowFrequencies; ++frequency)
            if (steps[frequency])
                blocks.addEvidence(frequency, *steps[frequency], &chances[tile * phases.count()]);
    });
    centre(image, phases, tiles, chances);
    turnIntoChances(chances, phases.count());

    // The cut blocks are measured only after this check, so it tests the phases alone.
    OriginalBlocks blocks(phases, steps, std::move(chances));
    float total = 0;
    for (const auto& [first, second] : seams)
        total += blocks.score(first, second);
    if (total < originalBlockTuning.leastMeanScore * static_cast<float>(seams.size()))
        return std::nullopt;
    forEachInParallel(image.grid.size(), stage.part(0.5, 1), [&](int tile) { blocks.measureCutBlocks(image, tile); });
    return blocks;
}

OriginalBlocks::OriginalBlocks(const BlockPhases& phases, const Steps& steps, std::vector<float> chances)
    : m_phases(phases), m_steps(steps), m_chances(std::move(chances)),
      m_cutBlocks(4 * m_chances.size() / phases.count())
{
    for (auto first = m_chances.begin(); first != m_chances.end(); first += phases.count())
        m_likeliestPhases.push_back(static_cast<int>(std::max_element(first, first + phases.count()) - first));
}

void OriginalBlocks::measureCutBlocks(const ShuffledImage& image, int tile)
{
    const int phase = m_likeliestPhases[tile];
    for (int direction = 0; direction < 4; ++direction) {
        const int rows = m_phases.margin(phase, direction);
        if (rows == 0)
            continue;
        Strip strip(image, direction);
        strip.cut({Tile(tile), allDirections[direction]});
        for (int start = m_phases.margin(phase, direction + 3); start + blockSide <= strip.size(); start += blockSide)
            m_cutBlocks[4 * tile + direction].push_back(
                lowCoefficientsOf(rows, [&](int x, int y) { return strip.pixel(0, rows - 1 - y, start + x); }));
    }
}

/// A true seam makes the blocks that it cut whole again, so their coefficients are near multiples of the steps. The two
/// tiles' likeliest phases must continue each other.
float OriginalBlocks::oddsOfCutBlocks(int first, int second) const
{
    // The partner sees each block turned by half a turn, which negates the slopes.
    constexpr LowCoefficients signs = {1, -1, -1, 1};
    float evidence = 0;
    auto theirs = m_cutBlocks[second].rbegin();
    for (const LowCoefficients& ours : m_cutBlocks[first]) {
        for (int frequency = 0; frequency < lowFrequencies; ++frequency) {
            if (const std::optional<int> step = m_steps[frequency]) {
                const float whole = ours[frequency] + signs[frequency] * (*theirs)[frequency];
                evidence += cosineOfTurns(whole / static_cast<float>(*step)) - originalBlockTuning.neutralCosine;
            }
        }
        ++theirs;
    }
    return std::exp(std::min(originalBlockTuning.cutBlockWeight * evidence, originalBlockTuning.mostCutBlockScore));
}

float OriginalBlocks::score(int first, int second) const
{
    const int count = m_phases.count();
    // The lower side comes first, so that both orders round alike.
    const auto [low, high] = std::minmax(first, second);
    const float* const ours = &m_chances[low / 4 * count];
    const float* const theirs = &m_chances[high / 4 * count];
    float chance = agreement(m_phases, {low, high}, ours, theirs);
    const int phase = m_likeliestPhases[low / 4];
    const int other = m_likeliestPhases[high / 4];
    if (m_phases.continuing(phase, low, high) == other && m_cutBlocks[low].size() == m_cutBlocks[high].size())
        chance += ours[phase] * theirs[other] * (oddsOfCutBlocks(low, high) - 1);
    return std::log(static_cast<float>(count) * chance);
}

void OriginalBlocks::addScores(std::vector<Shortlist>& shortlists) const
{
    for (int side = 0; side < std::ssize(shortlists); ++side) {
        for (Candidate& candidate : shortlists[side].candidates)
            candidate.score += score(side, candidate.side);
        std::ranges::stable_sort(shortlists[side].candidates, std::greater(), &Candidate::score);
    }
}

} // namespace beetledeck::jigsaw
