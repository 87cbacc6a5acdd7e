#include "games/jigsaw/advice/advice.h"
#include "games/jigsaw/advice/trusted_layout.h"
#include "games/jigsaw/advice/tuning.h"
#include "games/jigsaw/solver/assembly/segments.h"

namespace beetledeck::jigsaw {

std::vector<TableFragment> spreadFirmFragments(const Seams& seams, const Solution& solution, const Board& board)
{
    Layout layout = TrustedLayout(seams, solution, board).layout;
    for (const Confirmation& confirmation : board.confirmed())
        layout.setFixed(confirmation.placement.cell.value, false);
    for (const auto& [tile, laid] : board.table().tiles())
        layout.setFixed(layout.cellOf(tile.value), true);

    std::vector<std::vector<int>> segments = Segments(layout, adviceTuning.spreadBond).cells;
    std::erase_if(segments, [&](const std::vector<int>& cells) {
        return cells.size() < 2 ||
               std::ranges::all_of(cells, [&](int cell) { return board.confirmation(Cell(cell)) != nullptr; });
    });
    std::ranges::stable_sort(segments, std::greater(), &std::vector<int>::size);
    segments.resize(std::min<std::size_t>(segments.size(), adviceTuning.mostSpread));

    Table table = board.table();
    std::vector<TableFragment> fragments;
    for (const std::vector<int>& cells : segments) {
        TableFragment fragment;
        for (const int cell : cells)
            fragment.push_back({Tile(layout.at(cell).tile()), layout.grid().spot(Cell(cell)), layout.at(cell).turns()});
        fragment = table.shiftedToFreeSpace(std::move(fragment));
        table.lay(fragment);
        if (!fragment.empty())
            fragments.push_back(std::move(fragment));
    }
    return fragments;
}

} // namespace beetledeck::jigsaw
