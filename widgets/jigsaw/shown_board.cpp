#include "widgets/jigsaw/shown_board.h"

#include "games/jigsaw/advice/doubts.h"
#include "games/jigsaw/advice/trusted_layout.h"
#include "widgets/jigsaw/tuning.h"

namespace beetledeck::jigsaw::ui {

Layout::Layout(std::shared_ptr<const Snapshot> snapshot, bool withProposals, const TableFragment& lifted)
    : m_snapshot(std::move(snapshot))
{
    if (!puzzle())
        return;
    m_grid = puzzle()->grid;
    m_table = board().table();
    m_slots.resize(m_grid.size());
    m_loose.assign(m_grid.size(), true);
    m_ruledOut = board().rejected();
    m_ruledOut.insert(board().refuted().begin(), board().refuted().end());

    for (const auto& [tile, laid] : m_table.tiles())
        m_loose[tile.value] = false;
    std::vector<bool> isLifted(m_grid.size());
    for (const LaidTile& laid : lifted) {
        isLifted[laid.tile.value] = true;
        m_table.take(laid.tile);
    }
    const auto put = [&](const Slot& slot) {
        m_loose[slot.placement.tile.value] = slot.kind == Slot::Kind::Proposed;
        if (!slot.movable() || !isLifted[slot.placement.tile.value])
            m_slots[slot.placement.cell.value] = slot;
    };
    for (const Confirmation& confirmation : board().confirmed())
        put({Slot::Kind::Confirmed, confirmation.placement, 1, 1});
    int queuePlace = 0;
    for (const Pin& pin : board().pins())
        put({Slot::Kind::Pinned, pin.placement, 1, 1, ++queuePlace});
    m_hasProposals = withProposals && m_snapshot->solution;
    if (m_hasProposals) {
        const float scale = confidenceScale(*m_snapshot->solution, board());
        for (const auto& [placement, confidence] : *m_snapshot->solution) {
            if (isLoose(placement.tile) && !at(placement.cell).filled() && !m_ruledOut.contains(placement))
                put({Slot::Kind::Proposed, placement, confidence, confidence / scale});
        }
    }
    for (const Placement& placement : m_ruledOut)
        m_slots[placement.cell.value].refutations += board().isFree(placement) ? 1 : 0;
}

bool Layout::contains(Spot spot) const
{
    const int reach = m_table.reach();
    return puzzle() &&
           Grid{m_grid.columns + 2 * reach, m_grid.rows + 2 * reach}.contains(spot.x + reach, spot.y + reach);
}

std::optional<LaidTile> Layout::shownAt(Spot spot) const
{
    if (const auto cell = m_grid.cellAt(spot))
        return at(*cell).filled() ? std::optional(m_grid.laid(at(*cell).placement)) : std::nullopt;
    const LaidTile* laid = m_table.at(spot);
    return laid ? std::optional(*laid) : std::nullopt;
}

std::optional<LaidTile> Layout::find(Tile tile) const
{
    if (const LaidTile* laid = m_table.find(tile))
        return *laid;
    const auto slot =
        std::ranges::find_if(m_slots, [&](const Slot& one) { return one.filled() && one.placement.tile == tile; });
    return slot == m_slots.end() ? std::nullopt : std::optional(m_grid.laid(slot->placement));
}

bool Layout::isMovable(Spot spot) const
{
    const auto cell = m_grid.cellAt(spot);
    return cell ? at(*cell).movable() : m_table.at(spot) != nullptr;
}

bool Layout::isSettled(Spot spot) const
{
    const auto cell = m_grid.cellAt(spot);
    return cell ? at(*cell).kind >= Slot::Kind::Pinned : m_table.at(spot) != nullptr;
}

bool Layout::isRuledOut(const LaidTile& laid) const
{
    const auto cell = m_grid.cellAt(laid.spot);
    return cell && m_ruledOut.contains({laid.tile, *cell, laid.turns});
}

bool Layout::isAnchored(const TableFragment& tiles) const
{
    return std::ranges::any_of(tiles, [&](const LaidTile& laid) { return board().confirmation(laid.tile) != nullptr; });
}

std::optional<float> Layout::fit(const LaidTile& laid, Direction direction) const
{
    const auto neighbour = shownAt(laid.spot.step(direction));
    if (!puzzle()->seams || !neighbour || neighbour->tile == laid.tile)
        return std::nullopt;
    return puzzle()->seams->fit(sideFacing(laid, direction), sideFacing(*neighbour, turned(direction, 2)));
}

std::optional<float> Layout::seam(const LaidTile& laid, Direction direction) const
{
    const auto logFit = fit(laid, direction);
    return logFit ? std::optional(std::clamp(1 - *logFit / viewTuning.hopelessFit, 0.0F, 1.0F)) : std::nullopt;
}

std::optional<float> Layout::chance(const LaidTile& laid) const
{
    const auto cell = m_grid.cellAt(laid.spot);
    if (!cell || !m_hasProposals || !puzzle()->seams)
        return std::nullopt;
    if (!m_chances.contains(*cell))
        m_chances[*cell] = chancesInCell(*puzzle()->seams, *m_snapshot->solution, board(), *cell);
    const std::map<Placement, float>& chances = m_chances[*cell];
    const auto found = chances.find({laid.tile, *cell, laid.turns});
    return found == chances.end() ? 0 : found->second;
}

std::set<Spot> Layout::groupAround(Spot spot) const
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
