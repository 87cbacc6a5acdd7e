#include "widgets/jigsaw/edits.h"

#include "games/jigsaw/advice/spread.h"
#include "widgets/jigsaw/editor.h"
#include "widgets/jigsaw/tuning.h"

namespace beetledeck::jigsaw::ui {
namespace {

std::vector<Slot> movableSlots(const Layout& layout)
{
    std::vector<Slot> movable;
    for (int index = 0; index < layout.grid().size(); ++index) {
        if (layout.at(Cell(index)).movable())
            movable.push_back(layout.at(Cell(index)));
    }
    return movable;
}

} // namespace

std::vector<Command> pinning(const Layout& layout, const std::vector<Placement>& placements, bool together)
{
    int group = 0;
    if (together) {
        group = 1;
        for (const Pin& pin : layout.board().pins())
            group = std::max(group, pin.group + 1);
    }
    std::vector<Command> directives;
    directives.reserve(placements.size());
    for (const Placement& placement : placements)
        directives.push_back(pinCommand({placement, group}, layout.grid()));
    return directives;
}

std::vector<Command> makingRoom(const Layout& layout, const TableFragment& held,
                                const std::vector<Placement>& placements)
{
    std::set<Tile> inHand;
    for (const LaidTile& laid : held)
        inHand.insert(laid.tile);
    std::set<Tile> landing;
    std::set<Cell> covered;
    for (const Placement& placement : placements) {
        landing.insert(placement.tile);
        covered.insert(placement.cell);
    }
    TableFragment displaced;
    for (const Pin& pin : layout.board().pins()) {
        const Tile tile = pin.placement.tile;
        if (!landing.contains(tile) && (inHand.contains(tile) || covered.contains(pin.placement.cell)))
            displaced.push_back(layout.grid().laid(pin.placement));
    }
    displaced = layout.board().table().setApart(std::move(displaced));
    if (displaced.empty())
        return {};
    return {layCommand(displaced, layout.grid())};
}

std::vector<Command> pinningProposals(const Layout& layout, const std::set<Spot>& spots)
{
    std::vector<Placement> placements;
    for (const Spot spot : spots) {
        if (const auto cell = layout.grid().cellAt(spot); cell && layout.at(*cell).kind == Slot::Kind::Proposed)
            placements.push_back(layout.at(*cell).placement);
    }
    std::ranges::sort(placements, {}, &Placement::cell);
    return pinning(layout, placements, false);
}

std::vector<Command> clearing(const Layout& layout, const std::set<Spot>& spots)
{
    const Grid grid = layout.grid();
    std::vector<Command> directives;
    std::vector<Tile> taken;
    for (const Spot spot : spots) {
        const auto cell = grid.cellAt(spot);
        if (const LaidTile* laid = layout.table().at(spot))
            taken.push_back(laid->tile);
        else if (cell && layout.at(*cell).kind == Slot::Kind::Pinned)
            directives.push_back(tileCommand(verb::unpin, layout.at(*cell).placement.tile, grid));
        else if (cell && layout.at(*cell).kind == Slot::Kind::Proposed)
            directives.push_back(placementCommand(verb::reject, layout.at(*cell).placement, grid));
    }
    if (!taken.empty())
        directives.push_back(takeCommand(taken, grid));
    return directives;
}

std::vector<Command> clearingTable(const Layout& layout)
{
    std::set<Spot> spots;
    for (const auto& [tile, laid] : layout.table().tiles())
        spots.insert(laid.spot);
    return clearing(layout, spots);
}

std::vector<Command> spreading(const Layout& layout)
{
    if (!layout.puzzle() || !layout.puzzle()->seams || !layout.snapshot().solution)
        return {};
    TableFragment tiles;
    for (const TableFragment& fragment :
         spreadFirmFragments(*layout.puzzle()->seams, *layout.snapshot().solution, layout.board()))
        tiles.insert(tiles.end(), fragment.begin(), fragment.end());
    if (tiles.empty())
        return {};
    return {layCommand(tiles, layout.grid())};
}

bool canTurnPicture(const Layout& layout)
{
    return layout.puzzle() && layout.board().confirmed().empty() && !movableSlots(layout).empty();
}

std::vector<Command> turningPicture(const Layout& layout)
{
    if (!canTurnPicture(layout))
        return {};
    // Turn all pins, and pin the surest proposals too if there are few. The solver then turns the other tiles to match.
    std::vector<Slot> anchors = movableSlots(layout);
    std::ranges::stable_sort(anchors, std::greater(),
                             [](const Slot& slot) { return std::pair(slot.kind, slot.confidence); });
    anchors.resize(
        std::min(anchors.size(), std::max<std::size_t>(viewTuning.anchorsForTurning, layout.board().pins().size())));

    const Grid grid = layout.grid();
    const bool square = grid.columns == grid.rows;
    const int turns = square ? 1 : 2;
    const Spot corner{grid.columns - 1, square ? 0 : grid.rows - 1};
    std::vector<Placement> placements;
    for (const Slot& slot : anchors) {
        const LaidTile from = grid.laid(slot.placement);
        placements.push_back(
            {from.tile, grid.cellAt(from.spot.turned(turns) + corner).value(), (from.turns + turns) & 3});
    }
    return pinning(layout, placements, true);
}

} // namespace beetledeck::jigsaw::ui
