#include "games/jigsaw/model/board.h"

#include <algorithm>

namespace beetledeck::jigsaw {

void Board::confirm(const Confirmation& confirmation)
{
    const Placement& placement = confirmation.placement;
    if (!isFree(placement))
        return;
    m_tileIndex[placement.tile.value] = m_cellIndex[placement.cell.value] = static_cast<int>(m_confirmed.size());
    m_confirmed.push_back(confirmation);
    std::erase(m_refuted, placement);
    m_rejected.erase(placement);
    liftPinsTouching(placement);
}

void Board::refute(const Placement& placement)
{
    m_refuted.push_back(placement);
    const auto pinned = std::ranges::find(m_pins, placement, &Pin::placement);
    if (pinned != m_pins.end()) {
        std::erase_if(m_pins, [&, group = pinned->group](const Pin& pin) {
            return pin.placement == placement || (group != 0 && pin.group == group);
        });
    }
    ++m_revision;
}

void Board::setRejected(const Placement& placement, bool rejected)
{
    if (rejected) {
        m_rejected.insert(placement);
        std::erase_if(m_pins, [&](const Pin& pin) { return pin.placement == placement; });
    } else {
        m_rejected.erase(placement);
    }
    ++m_revision;
}

void Board::pin(const Pin& pin)
{
    liftPinsTouching(pin.placement);
    std::erase(m_refuted, pin.placement);
    m_rejected.erase(pin.placement);
    m_pins.push_back(pin);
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

void Board::liftPinsTouching(const Placement& placement)
{
    std::erase_if(m_pins, [&](const Pin& pin) {
        return pin.placement.tile == placement.tile || pin.placement.cell == placement.cell;
    });
    ++m_revision;
}

} // namespace beetledeck::jigsaw
