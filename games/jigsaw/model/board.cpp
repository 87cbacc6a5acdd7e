#include "games/jigsaw/model/board.h"

#include <algorithm>

namespace beetledeck::jigsaw {

std::set<Placement> Board::ruledOut() const
{
    std::set<Placement> placements = m_rejected;
    placements.insert(m_refuted.begin(), m_refuted.end());
    return placements;
}

void Board::confirm(const Confirmation& confirmation)
{
    const Placement& placement = confirmation.placement;
    if (!isFree(placement))
        return;
    m_tileIndex[placement.tile.value] = m_cellIndex[placement.cell.value] = static_cast<int>(m_confirmed.size());
    m_confirmed.push_back(confirmation);
    std::erase(m_refuted, placement);
    m_rejected.erase(placement);
    if (const auto pinned = std::ranges::find(m_pins, placement, &Pin::placement);
        pinned != m_pins.end() && pinned->dropped) {
        // The fragment is in the right place, so ungroup it: a later miss then removes only that one pin.
        const int group = pinned->group;
        for (Pin& pin : m_pins) {
            if (pin.dropped && pin.group == group)
                pin = {pin.placement};
        }
    }
    liftPinsTouching(placement);
    if (m_table.find(placement.tile))
        clearFinished();
}

void Board::refute(const Placement& placement)
{
    m_refuted.push_back(placement);
    m_answers.erase(placement);
    const auto pinned = std::ranges::find(m_pins, placement, &Pin::placement);
    if (pinned != m_pins.end()) {
        if (pinned->dropped)
            returnToTable(pinned->group);
        std::erase_if(m_pins, [&, group = pinned->group](const Pin& pin) {
            return pin.placement == placement || (group != 0 && pin.group == group);
        });
    }
    ++m_revision;
}

void Board::setRejected(const Placement& placement, bool rejected)
{
    m_answers.erase(placement);
    if (rejected) {
        m_rejected.insert(placement);
        std::erase_if(m_pins, [&](const Pin& pin) { return pin.placement == placement; });
    } else {
        m_rejected.erase(placement);
    }
    ++m_revision;
}

void Board::answer(const Placement& placement)
{
    liftPinsTouching(placement);
    std::erase(m_refuted, placement);
    m_rejected.erase(placement);
    m_answers.insert(placement);
}

void Board::pin(const Pin& pin)
{
    liftPinsTouching(pin.placement);
    std::erase(m_refuted, pin.placement);
    m_rejected.erase(pin.placement);
    m_pins.push_back(pin);
    if (m_table.find(pin.placement.tile))
        take({pin.placement.tile});
}

void Board::unpin(Tile tile)
{
    std::erase_if(m_pins, [&](const Pin& pin) { return pin.placement.tile == tile; });
    ++m_revision;
}

void Board::requeue(Tile tile, int position)
{
    const auto found = std::ranges::find_if(m_pins, [&](const Pin& pin) { return pin.placement.tile == tile; });
    if (found == m_pins.end())
        return;
    const Pin moved = *found;
    m_pins.erase(found);
    m_pins.insert(m_pins.begin() + std::clamp(position, 0, static_cast<int>(m_pins.size())), moved);
    ++m_revision;
}

void Board::lay(const std::vector<LaidTile>& tiles)
{
    m_table.lay(tiles);
    m_tableIsHandedOver = false;
    std::erase_if(m_answers, [&](const Placement& answer) { return m_table.find(answer.tile) != nullptr; });
    std::erase_if(m_pins, [&](const Pin& pin) { return m_table.find(pin.placement.tile) != nullptr; });
    clearFinished();
    ++m_revision;
}

void Board::take(const std::vector<Tile>& tiles)
{
    for (const Tile tile : tiles)
        m_table.take(tile);
    clearFinished();
    ++m_revision;
}

void Board::drop(const std::vector<Placement>& placements)
{
    // These groups are negative, so that they never clash with the positive ones that the view gives to PIN.
    int group = -1;
    for (const Pin& pin : m_pins)
        group = std::min(group, pin.group - 1);
    for (const Placement& placement : placements) {
        m_table.take(placement.tile);
        pin({placement, group, true});
    }
    clearFinished();
}

void Board::handOverTable()
{
    // Dropped pins count too, because a miss returns them to the table.
    m_tableIsHandedOver = !m_table.empty() || std::ranges::any_of(m_pins, &Pin::dropped);
}

void Board::returnToTable(int group)
{
    TableFragment fragment;
    for (const Pin& pin : m_pins) {
        if (pin.group == group)
            fragment.push_back(m_grid.laid(pin.placement));
    }
    m_table.lay(m_table.shiftedToFreeSpace(std::move(fragment)));
}

void Board::clearFinished()
{
    for (const TableFragment& fragment : m_table.fragments()) {
        if (std::ranges::all_of(fragment, [&](const LaidTile& laid) { return confirmation(laid.tile) != nullptr; })) {
            for (const LaidTile& laid : fragment)
                m_table.take(laid.tile);
        }
    }
}

void Board::liftPinsTouching(const Placement& placement)
{
    const auto touches = [&](const Placement& other) {
        return other.tile == placement.tile || other.cell == placement.cell;
    };
    std::erase_if(m_pins, [&](const Pin& pin) { return touches(pin.placement); });
    std::erase_if(m_answers, touches);
    ++m_revision;
}

} // namespace beetledeck::jigsaw
