#include "games/jigsaw/advice/trusted_layout.h"

namespace beetledeck::jigsaw {

TrustedLayout::TrustedLayout(const Seams& seams, const Solution& solution, const Board& board)
    : layout(seams), trust(layout.size())
{
    const auto put = [&](const Placement& placement, float confidence, bool fixed) {
        const int cell = placement.cell.value;
        if (layout.at(cell) || layout.cellOf(placement.tile.value) != Layout::nowhere)
            return;
        layout.put(Piece::of(placement), cell);
        layout.setFixed(cell, fixed);
        trust[cell] = confidence;
    };
    for (const Confirmation& confirmation : board.confirmed())
        put(confirmation.placement, 1, true);
    for (const Pin& pin : board.pins())
        put(pin.placement, 1, true);
    const float scale = confidenceScale(solution, board);
    for (const auto& [placement, confidence] : solution)
        put(placement, confidence / scale, false);
    // Tiles whose proposed cell was taken by a newer pin or confirmation go into the remaining holes.
    for (int tile = 0, hole = 0; tile < layout.size(); ++tile) {
        for (; layout.cellOf(tile) == Layout::nowhere; ++hole)
            put({Tile(tile), Cell(hole)}, 0, false);
    }
    layout.keep();
}

float confidenceScale(const Solution& solution, const Board& board)
{
    if (!board.confirmed().empty() || solution.empty())
        return 1;
    return std::max(std::ranges::max(solution, {}, &Proposal::confidence).confidence, 1e-6F);
}

} // namespace beetledeck::jigsaw
