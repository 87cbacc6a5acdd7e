#include "games/jigsaw/solver/assembly/assembly.h"
#include "games/jigsaw/solver/assembly/segments.h"

#include <queue>

#include <numeric>

namespace beetledeck::jigsaw {
namespace {

constexpr float clearLead = assemblyTuning.confidence.clearLead;

/// The log-odds that a cell's piece is right, against all the likely pieces that could be swapped in.
float margin(Layout& layout, int cell, std::vector<int>& tried)
{
    const Piece own = layout.at(cell);
    const float ownGain = layout.gain(own, cell);
    float odds = std::exp(-clearLead);
    tried[own.code] = cell;
    const auto weigh = [&](Piece piece) {
        if (std::exchange(tried[piece.code], cell) != cell &&
            layout.gain(piece, cell, ownGain - clearLead) > ownGain - clearLead)
            odds += std::exp(std::min(layout.swapGain(piece, cell, -clearLead), clearLead));
    };
    for (int direction = 0; direction < 4; ++direction) {
        weigh(own.turned(direction));
        int left = assemblyTuning.confidence.alternativesPerSide;
        for (const auto [side, fit] : layout.candidatesFrom(cell, direction)) {
            if (left == 0 || fit < ownGain - clearLead)
                break;
            if (!layout.isFixed(layout.cellOf(side / 4))) {
                weigh(Piece::showing(side, direction));
                --left;
            }
        }
    }
    return -std::log(odds);
}

/// For each cell, the weakest bond on the best path to an anchor. The best path is the one where this is highest.
std::vector<float> reachFrom(const Layout& layout, const std::vector<int>& anchors)
{
    std::vector<float> reach(layout.size(), 2 * Seams::worstFit);
    std::priority_queue<std::pair<float, int>> queue;
    for (const int cell : anchors)
        queue.emplace(reach[cell] = 0, cell);
    while (!queue.empty()) {
        const auto [firmness, cell] = queue.top();
        queue.pop();
        for (int direction = 0; direction < 4 && firmness == reach[cell]; ++direction) {
            const int next = layout.neighbour(cell, direction);
            if (next == Layout::nowhere || reach[next] >= firmness)
                continue;
            if (const float through = std::min(firmness, bond(layout, cell, direction)); through > reach[next])
                queue.emplace(reach[next] = through, next);
        }
    }
    return reach;
}

ConfidenceFeatures featuresAt(const Layout& layout, int cell, const std::vector<float>& margins,
                              const std::vector<float>& reach, const std::vector<bool>& anchored, float firmShare)
{
    float anchorSupport = 0;
    float anchorsBeside = 0;
    float neighboursDoubt = 0;
    float seamChances = 0;
    float neighboursGains = 0;
    float neighbours = 0;
    float missesBeside = layout.hasPenalty(cell) ? 1 : 0;
    for (int direction = 0; direction < 4; ++direction) {
        const int next = layout.neighbour(cell, direction);
        if (next == Layout::nowhere)
            continue;
        neighboursDoubt += std::min(margins[next] - assemblyTuning.confidence.sureNeighbourLead, 0.F);
        seamChances += std::exp(layout.seam(cell, direction));
        neighboursGains += std::exp(layout.gain(layout.at(next), next) / 4);
        ++neighbours;
        if (anchored[next]) {
            anchorSupport += std::max(layout.seam(cell, direction), assemblyTuning.confidence.worstAnchorSeam);
            ++anchorsBeside;
        } else if (layout.hasPenalty(next)) {
            ++missesBeside;
        }
    }
    const float lead = std::max(margins[cell], -clearLead);
    const float narrowLead = std::min(lead, assemblyTuning.confidence.narrowLead);
    const float held = std::exp(reach[cell]);
    const float touches = std::min(anchorsBeside, 1.F);
    const auto reachAbove = [&](int floor) {
        return std::max(reach[cell], assemblyTuning.confidence.reachFloors[floor]);
    };
    return {1,
            lead,
            narrowLead,
            held * lead,
            held * narrowLead,
            reachAbove(0),
            reachAbove(1),
            reachAbove(2),
            reachAbove(3),
            firmShare,
            firmShare * firmShare,
            firmShare * firmShare * firmShare * firmShare,
            firmShare * held,
            std::max(layout.gain(layout.at(cell), cell), assemblyTuning.confidence.worstGain),
            seamChances / std::max(neighbours, 1.F),
            neighboursGains / std::max(neighbours, 1.F),
            anchorSupport,
            anchorsBeside,
            touches,
            neighboursDoubt,
            missesBeside};
}

std::vector<int> firmestPart(const Layout& layout)
{
    const Segments segments(layout, assemblyTuning.confidence.firmestBond);
    return segments.cells.empty() ? std::vector{0} : std::ranges::max(segments.cells, {}, &std::vector<int>::size);
}

} // namespace

std::vector<ConfidenceFeatures> featuresOf(Layout& layout, const std::vector<int>& anchors)
{
    const std::vector<float> reach = reachFrom(layout, anchors.empty() ? firmestPart(layout) : anchors);
    std::vector<bool> anchored(layout.size());
    for (const int cell : anchors)
        anchored[cell] = true;
    std::vector<int> tried(4 * layout.size(), Layout::nowhere);
    std::vector<float> margins(layout.size(), clearLead);
    for (int cell = 0; cell < layout.size(); ++cell)
        if (!anchored[cell])
            margins[cell] = margin(layout, cell, tried);

    // The more of the picture is firmly joined, the fewer other places a loose part could belong in.
    const auto isFirm = [](float firmness) { return firmness > assemblyTuning.confidence.firmestBond; };
    const float firmShare =
        static_cast<float>(std::ranges::count_if(reach, isFirm)) / static_cast<float>(layout.size());
    std::vector<ConfidenceFeatures> features(layout.size());
    for (int cell = 0; cell < layout.size(); ++cell)
        if (!anchored[cell])
            features[cell] = featuresAt(layout, cell, margins, reach, anchored, firmShare);
    return features;
}

float confidenceOf(const ConfidenceFeatures& features, const ConfidenceFeatures& weights)
{
    return 1 / (1 + std::exp(-std::inner_product(features.begin(), features.end(), weights.begin(), 0.F)));
}

std::vector<float> confidences(Layout& layout, const std::vector<int>& anchors)
{
    std::vector<float> result;
    for (const ConfidenceFeatures& features : featuresOf(layout, anchors))
        result.push_back(confidenceOf(features, assemblyTuning.confidence.featureWeights));
    for (const int cell : anchors)
        result[cell] = 1;
    return result;
}

} // namespace beetledeck::jigsaw
