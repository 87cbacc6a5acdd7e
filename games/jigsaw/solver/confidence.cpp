#include "games/jigsaw/solver/confidence.h"

#include "games/jigsaw/solver/segments.h"

#include <queue>

namespace beetledeck::jigsaw {
namespace {

/// The log-odds of a cell's piece against swapping it for any likely rival.
float margin(Layout& layout, int cell, std::vector<int>& tried)
{
    constexpr int rivalsPerSide = 8;
    constexpr float clearLead = 12;
    const Piece own = layout.at(cell);
    const float ownGain = layout.gain(own, cell);
    float odds = std::exp(-clearLead);
    tried[own.code] = cell;
    const auto weigh = [&](Piece piece) {
        if (std::exchange(tried[piece.code], cell) != cell && layout.gain(piece, cell) > ownGain - clearLead)
            odds += std::exp(std::min(layout.swapGain(piece, cell), clearLead));
    };
    for (int direction = 0; direction < 4; ++direction) {
        weigh(own.turned(direction));
        const int next = layout.neighbour(cell, direction);
        if (next == Layout::nowhere)
            continue;
        int left = rivalsPerSide;
        for (const auto [side, fit] : layout.seams().candidates(layout.at(next).side(opposite(direction)))) {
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

/// For each cell, the weakest bond on the firmest path to an anchor.
std::vector<float> reachFrom(const Layout& layout, const std::vector<int>& anchors)
{
    std::vector<float> reach(layout.size(), 2 * Seams::worstFit);
    std::priority_queue<std::pair<float, int>> queue;
    for (const int cell : anchors)
        queue.emplace(reach[cell] = 0, cell);
    for (; !queue.empty();) {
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

std::vector<int> firmestPart(const Layout& layout)
{
    const Segments segments(layout, -0.5F);
    return segments.cells.empty() ? std::vector{0} : std::ranges::max(segments.cells, {}, &std::vector<int>::size);
}

} // namespace

std::vector<float> confidences(Layout& layout, const std::vector<int>& anchors)
{
    const std::vector<float> reach = reachFrom(layout, anchors.empty() ? firmestPart(layout) : anchors);
    std::vector<int> tried(4 * layout.size(), Layout::nowhere);
    std::vector<float> result(layout.size());
    for (const int cell : anchors)
        result[cell] = 1;
    for (int cell = 0; cell < layout.size(); ++cell) {
        if (result[cell] == 1)
            continue;
        const float m = margin(layout, cell, tried);
        const float odds = 0.5 + 0.45F * m + 0.9F * std::max(reach[cell], -8.F);
        result[cell] = 1 / (1 + std::exp(-odds));
    }
    return result;
}

} // namespace beetledeck::jigsaw
