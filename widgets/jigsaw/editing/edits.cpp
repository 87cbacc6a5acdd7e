#include "widgets/jigsaw/editing/edits.h"

#include "games/jigsaw/model/plans.h"
#include "widgets/jigsaw/editing/editor.h"
#include "widgets/jigsaw/editing/tuning.h"

namespace beetledeck::jigsaw::ui {

std::vector<Command> pinDirectives(const ShownBoard& shown, const std::vector<Placement>& placements, bool together)
{
    int group = 0;
    if (together) {
        group = 1;
        for (const Pin& pin : shown.board().pins())
            group = std::max(group, pin.group + 1);
    }
    std::vector<Command> directives;
    directives.reserve(placements.size());
    for (const Placement& placement : placements)
        directives.push_back(pinCommand({placement, group}, shown.grid()));
    return directives;
}

std::vector<Command> makeRoomDirectives(const ShownBoard& shown, const TableFragment& held,
                                        const std::vector<Placement>& placements)
{
    std::set<Tile> heldTiles;
    for (const LaidTile& laid : held)
        heldTiles.insert(laid.tile);
    std::set<Tile> placed;
    std::set<Cell> covered;
    for (const Placement& placement : placements) {
        placed.insert(placement.tile);
        covered.insert(placement.cell);
    }
    TableFragment displaced;
    for (const Pin& pin : shown.board().pins()) {
        const Tile tile = pin.placement.tile;
        if (!placed.contains(tile) && (heldTiles.contains(tile) || covered.contains(pin.placement.cell)))
            displaced.push_back(shown.grid().laid(pin.placement));
    }
    displaced = shown.board().table().shiftedToFreeSpace(std::move(displaced));
    if (displaced.empty())
        return {};
    return {layCommand(displaced, shown.grid())};
}

std::vector<Command> pinProposalsDirectives(const ShownBoard& shown, const std::set<Spot>& spots)
{
    std::vector<Placement> placements;
    for (const Spot spot : spots) {
        if (const auto cell = shown.grid().cellAt(spot); cell && shown.at(*cell).kind == ShownCell::Kind::Proposed)
            placements.push_back(shown.at(*cell).placement);
    }
    std::ranges::sort(placements, {}, &Placement::cell);
    return pinDirectives(shown, placements, false);
}

std::vector<Command> draftDirectives(const ShownBoard& shown, const std::set<Spot>& spots)
{
    std::vector<int> cells;
    for (const Spot spot : spots) {
        if (const auto cell = shown.grid().cellAt(spot); cell && shown.isOpen(spot))
            cells.push_back(cell->value);
    }
    if (cells.empty())
        return {};
    cells.resize(std::min<std::size_t>(cells.size(), draftPlanVerb.most - 1));
    return {draftCommand(static_cast<int>(PlanKind::Fragment), std::move(cells))};
}

std::vector<Command> clearDirectives(const ShownBoard& shown, const std::set<Spot>& spots)
{
    const Grid grid = shown.grid();
    std::vector<Command> directives;
    std::vector<Tile> taken;
    for (const Spot spot : spots) {
        const auto cell = grid.cellAt(spot);
        if (const LaidTile* laid = shown.table().at(spot))
            taken.push_back(laid->tile);
        else if (cell && shown.at(*cell).kind == ShownCell::Kind::Pinned)
            directives.push_back(tileCommand(verb::unpin, shown.at(*cell).placement.tile, grid));
        else if (cell && shown.at(*cell).kind == ShownCell::Kind::Proposed)
            directives.push_back(placementCommand(verb::reject, shown.at(*cell).placement, grid));
    }
    if (!taken.empty())
        directives.push_back(takeCommand(taken, grid));
    return directives;
}

std::vector<Command> clearQueueDirectives(const ShownBoard& shown)
{
    std::vector<Command> directives;
    for (const ShownCell& content : shown.movableCells()) {
        if (content.kind == ShownCell::Kind::Pinned)
            directives.push_back(tileCommand(verb::unpin, content.placement.tile, shown.grid()));
    }
    return directives;
}

std::vector<Command> clearTableDirectives(const ShownBoard& shown)
{
    std::set<Spot> spots;
    for (const auto& [tile, laid] : shown.table().tiles())
        spots.insert(laid.spot);
    return clearDirectives(shown, spots);
}

std::vector<Command> spreadDirectives(const ShownBoard& shown)
{
    if (!shown.hints())
        return {};
    Table table = shown.board().table();
    TableFragment tiles;
    for (TableFragment fragment : shown.hints()->fragments) {
        // The hints may be older than the operator's last change.
        std::erase_if(fragment, [&](const LaidTile& laid) {
            return !shown.isLoose(laid.tile) && (table.find(laid.tile) || !shown.board().confirmation(laid.tile));
        });
        fragment = table.shiftedToFreeSpace(std::move(fragment));
        table.lay(fragment);
        tiles.insert(tiles.end(), fragment.begin(), fragment.end());
    }
    if (tiles.empty())
        return {};
    return {layCommand(tiles, shown.grid())};
}

bool canTurnPicture(const ShownBoard& shown)
{
    return shown.puzzle() && shown.board().confirmed().empty() && !shown.movableCells().empty();
}

std::vector<Command> turnPictureDirectives(const ShownBoard& shown)
{
    if (!canTurnPicture(shown))
        return {};
    // Turn all pins, and pin the surest proposals too if there are few. The solver then turns the other tiles to match.
    std::vector<ShownCell> anchors = shown.movableCells();
    std::ranges::stable_sort(anchors, std::greater(),
                             [](const ShownCell& content) { return std::pair(content.kind, content.confidence); });
    anchors.resize(
        std::min(anchors.size(), std::max<std::size_t>(viewTuning.anchorsForTurning, shown.board().pins().size())));

    const Grid grid = shown.grid();
    const bool square = grid.columns == grid.rows;
    const int turns = square ? 1 : 2;
    const Spot corner{grid.columns - 1, square ? 0 : grid.rows - 1};
    std::vector<Placement> placements;
    for (const ShownCell& content : anchors) {
        const LaidTile from = grid.laid(content.placement);
        placements.push_back(
            {from.tile, grid.cellAt(from.spot.turned(turns) + corner).value(), (from.turns + turns) & 3});
    }
    return pinDirectives(shown, placements, true);
}

} // namespace beetledeck::jigsaw::ui
