#include "widgets/jigsaw/editing/shown_board.h"

#include "games/jigsaw/solver/seams/seams.h"
#include "widgets/jigsaw/editing/tuning.h"

namespace beetledeck::jigsaw::ui {

ShownBoard::ShownBoard(std::shared_ptr<const Snapshot> snapshot, bool withProposals, const TableFragment& lifted)
    : m_snapshot(std::move(snapshot))
{
    if (!puzzle())
        return;
    m_grid = puzzle()->grid;
    m_table = board().table();
    m_cells.resize(m_grid.size());
    m_loose.assign(m_grid.size(), true);
    m_ruledOut = board().ruledOut();

    for (const auto& [tile, laid] : m_table.tiles())
        m_loose[tile.value] = false;
    std::vector<bool> isLifted(m_grid.size());
    for (const LaidTile& laid : lifted) {
        isLifted[laid.tile.value] = true;
        m_table.take(laid.tile);
    }
    const auto put = [&](const ShownCell& content) {
        m_loose[content.placement.tile.value] = content.kind == ShownCell::Kind::Proposed;
        if (!content.movable() || !isLifted[content.placement.tile.value])
            m_cells[content.placement.cell.value] = content;
    };
    for (const Confirmation& confirmation : board().confirmed())
        put({ShownCell::Kind::Confirmed, confirmation.placement, 1, 1});
    int queuePlace = 0;
    for (const Pin& pin : board().pins())
        put({ShownCell::Kind::Pinned, pin.placement, 1, 1, ++queuePlace});
    m_hasProposals = withProposals && m_snapshot->solution;
    if (m_hasProposals) {
        const float scale = confidenceScale(*m_snapshot->solution, board());
        for (const auto& [placement, confidence] : *m_snapshot->solution) {
            if (isLoose(placement.tile) && !at(placement.cell).filled() && !m_ruledOut.contains(placement))
                put({ShownCell::Kind::Proposed, placement, confidence, confidence / scale});
        }
    }
    for (const Placement& placement : m_ruledOut)
        m_cells[placement.cell.value].refutations += board().isFree(placement) ? 1 : 0;
}

std::vector<ShownCell> ShownBoard::movableCells() const
{
    std::vector<ShownCell> movable;
    std::ranges::copy_if(m_cells, std::back_inserter(movable), &ShownCell::movable);
    return movable;
}

bool ShownBoard::contains(Spot spot) const
{
    const int reach = m_table.reach();
    return puzzle() && Extent{{-reach, -reach}, {m_grid.columns - 1 + reach, m_grid.rows - 1 + reach}}.contains(spot);
}

std::optional<LaidTile> ShownBoard::shownAt(Spot spot) const
{
    if (const auto cell = m_grid.cellAt(spot))
        return at(*cell).filled() ? std::optional(m_grid.laid(at(*cell).placement)) : std::nullopt;
    const LaidTile* laid = m_table.at(spot);
    return laid ? std::optional(*laid) : std::nullopt;
}

std::optional<LaidTile> ShownBoard::find(Tile tile) const
{
    if (const LaidTile* laid = m_table.find(tile))
        return *laid;
    const auto content =
        std::ranges::find_if(m_cells, [&](const ShownCell& one) { return one.filled() && one.placement.tile == tile; });
    return content == m_cells.end() ? std::nullopt : std::optional(m_grid.laid(content->placement));
}

bool ShownBoard::isMovable(Spot spot) const
{
    const auto cell = m_grid.cellAt(spot);
    return cell ? at(*cell).movable() : m_table.at(spot) != nullptr;
}

bool ShownBoard::isSettled(Spot spot) const
{
    const auto cell = m_grid.cellAt(spot);
    return cell ? at(*cell).kind >= ShownCell::Kind::Pinned : m_table.at(spot) != nullptr;
}

bool ShownBoard::isRuledOut(const LaidTile& laid) const
{
    const auto cell = m_grid.cellAt(laid.spot);
    return cell && m_ruledOut.contains({laid.tile, *cell, laid.turns});
}

bool ShownBoard::isAnchored(const TableFragment& tiles) const
{
    return std::ranges::any_of(tiles, [&](const LaidTile& laid) { return board().confirmation(laid.tile) != nullptr; });
}

std::optional<float> ShownBoard::seam(const LaidTile& laid, Direction direction) const
{
    const auto neighbour = shownAt(laid.spot.step(direction));
    if (!puzzle()->seams || !neighbour || neighbour->tile == laid.tile)
        return std::nullopt;
    const float fit = puzzle()->seams->fit(sideFacing(laid, direction), sideFacing(*neighbour, turned(direction, 2)));
    return std::clamp(1 - fit / viewTuning.hopelessFit, 0.0F, 1.0F);
}

std::vector<Fit> ShownBoard::fitsAt(Spot spot) const
{
    // A pin can be replaced.
    const bool hasRoom = isOpen(spot) || (m_grid.cellAt(spot) && isMovable(spot));
    if (!hints() || !hasRoom || !hints()->fits.contains(spot))
        return {};
    std::vector<Fit> fits = hints()->fits.at(spot);
    std::erase_if(fits, [&](const Fit& fit) { return !isLoose(fit.laid.tile) || isRuledOut(fit.laid); });
    return fits;
}

std::set<Spot> ShownBoard::groupAround(Spot spot) const
{
    if (const LaidTile* laid = m_table.at(spot))
        return spotsOf(m_table.fragmentOf(laid->tile));
    std::set<Spot> group{spot};
    std::vector<Spot> open;
    if (isMovable(spot))
        open.push_back(spot);
    while (!open.empty()) {
        const LaidTile laid = shownAt(open.back()).value();
        open.pop_back();
        for (const Direction direction : allDirections) {
            const Spot next = laid.spot.step(direction);
            if (isMovable(next) && !group.contains(next) && seam(laid, direction) >= viewTuning.goodSeam) {
                group.insert(next);
                open.push_back(next);
            }
        }
    }
    return group;
}

std::set<Spot> spotsOf(const TableFragment& tiles)
{
    std::set<Spot> spots;
    for (const LaidTile& laid : tiles)
        spots.insert(laid.spot);
    return spots;
}

} // namespace beetledeck::jigsaw::ui
