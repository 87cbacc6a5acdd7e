#include "widgets/jigsaw/editing/held_tiles.h"

#include "widgets/jigsaw/editing/tuning.h"

namespace beetledeck::jigsaw::ui {
namespace {

/// The pose on which most of the tiles agree. `placeOf` gives a tile's place on the board, or null.
std::optional<HeldTiles::BoardPose> votedPose(const TableFragment& tiles, Grid grid, const auto& placeOf)
{
    std::map<HeldTiles::BoardPose, int> votes;
    for (const LaidTile& held : tiles) {
        if (const Placement* place = placeOf(held.tile)) {
            const int turns = (place->turns - held.turns) & 3;
            ++votes[{grid.spot(place->cell) - held.spot.turned(turns), turns}];
        }
    }
    if (votes.empty())
        return std::nullopt;
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

/// All offsets of up to `reach` spots along each axis, the shortest first.
std::vector<Spot> stepsWithin(int reach)
{
    std::vector<Spot> steps;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            steps.push_back({x, y});
    std::ranges::stable_sort(steps, {}, [](Spot step) { return step.x * step.x + step.y * step.y; });
    return steps;
}

} // namespace

std::vector<Edge> rimOf(const TableFragment& tiles)
{
    const std::set<Spot> spots = spotsOf(tiles);
    std::vector<Edge> rim;
    for (const LaidTile& laid : tiles) {
        for (const Direction direction : allDirections) {
            if (!spots.contains(laid.spot.step(direction)))
                rim.push_back({laid, direction});
        }
    }
    return rim;
}

std::vector<Edge> rimOf(const std::set<Spot>& spots)
{
    TableFragment blanks;
    for (const Spot spot : spots)
        blanks.push_back({Tile(), spot});
    return rimOf(blanks);
}

TableFragment shifted(TableFragment tiles, Spot shift)
{
    for (LaidTile& laid : tiles)
        laid.spot = laid.spot + shift;
    return tiles;
}

HeldTiles::HeldTiles(Source source, TableFragment tiles)
    : m_source(source), m_tiles(std::move(tiles)), m_rim(rimOf(m_tiles))
{
}

void HeldTiles::turn(int quarterTurns)
{
    if ((quarterTurns & 3) == 0)
        return;
    for (LaidTile& held : m_tiles)
        held = {held.tile, held.spot.turned(quarterTurns), (held.turns + quarterTurns) & 3};
    m_rim = rimOf(m_tiles);
}

HeldTiles::DropTarget HeldTiles::dropTargetAt(const ShownBoard& shown, Spot anchor) const
{
    return shown.grid().cellAt(anchor) ? targetOnBoard(shown, anchor) : targetOnTable(shown, anchor);
}

std::optional<HeldTiles::BoardPose> HeldTiles::confirmedPose(const ShownBoard& shown) const
{
    return votedPose(m_tiles, shown.grid(), [&](Tile tile) {
        const Confirmation* confirmed = shown.board().confirmation(tile);
        return confirmed ? &confirmed->placement : nullptr;
    });
}

std::optional<HeldTiles::BoardPose> HeldTiles::likeliestPose(const ShownBoard& shown) const
{
    const auto& solution = shown.snapshot().solution;
    if (const auto pose = confirmedPose(shown); pose || !solution)
        return pose;
    return votedPose(m_tiles, shown.grid(), [&](Tile tile) { return &(*solution)[tile.value].placement; });
}

HeldTiles::DropTarget HeldTiles::targetOnBoard(const ShownBoard& shown, Spot anchor) const
{
    const Grid grid = shown.grid();
    const auto isFreeAt = [&](Spot grip) {
        return [&, grip](const LaidTile& held) {
            const auto cell = grid.cellAt(held.spot + grip);
            return cell && shown.board().isFree({held.tile, *cell});
        };
    };
    const auto dropTarget = [](bool lands, Spot grip) {
        return DropTarget{lands ? DropTarget::Place::Board : DropTarget::Place::Nowhere, grip};
    };
    if (m_source != Source::Table)
        return dropTarget(std::ranges::any_of(m_tiles, isFreeAt(anchor)), anchor);
    if (const auto pose = confirmedPose(shown); pose && pose->turns == 0)
        return dropTarget(std::ranges::any_of(m_tiles, isFreeAt(pose->grip)), pose->grip);

    const Extent extent = Extent::of(m_tiles);
    if (extent.width() > grid.columns || extent.height() > grid.rows)
        return dropTarget(false, anchor);
    const Spot grip{std::clamp(anchor.x, -extent.low.x, grid.columns - 1 - extent.high.x),
                    std::clamp(anchor.y, -extent.low.y, grid.rows - 1 - extent.high.y)};
    return dropTarget(std::ranges::all_of(m_tiles, isFreeAt(grip)), grip);
}

HeldTiles::DropTarget HeldTiles::targetOnTable(const ShownBoard& shown, Spot anchor) const
{
    const Table& table = shown.table();
    const auto hasRoom = [&](Spot grip) {
        return std::ranges::all_of(m_tiles, [&](const LaidTile& held) {
            return table.contains(held.spot + grip) && !table.at(held.spot + grip);
        });
    };
    std::optional<Spot> best;
    int bestBalance = viewTuning.snapSeams - 1;
    for (const Spot step : stepsWithin(m_tiles.size() > 1 ? 1 : 0)) {
        if (const int balance = seamBalance(shown, anchor + step); balance > bestBalance && hasRoom(anchor + step)) {
            bestBalance = balance;
            best = anchor + step;
        }
    }
    for (const Spot step : stepsWithin(viewTuning.roomReach)) {
        if (!best && hasRoom(anchor + step))
            best = anchor + step;
    }
    return {best ? DropTarget::Place::Table : DropTarget::Place::Nowhere, best.value_or(anchor)};
}

int HeldTiles::seamBalance(const ShownBoard& shown, Spot grip) const
{
    int balance = 0;
    for (const auto& [held, direction] : m_rim) {
        if (const auto quality = shown.seam({held.tile, held.spot + grip, held.turns}, direction))
            balance += *quality >= viewTuning.goodSeam ? 1 : -1;
    }
    return balance;
}

} // namespace beetledeck::jigsaw::ui
