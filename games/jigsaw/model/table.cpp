#include "games/jigsaw/model/table.h"

#include <cmath>
#include <set>

namespace beetledeck::jigsaw {

bool Table::contains(Spot spot) const
{
    const int beyond = std::max({-spot.x, -spot.y, spot.x + 1 - m_grid.columns, spot.y + 1 - m_grid.rows});
    return beyond > 1 && beyond <= reach();
}

const LaidTile* Table::find(Tile tile) const
{
    const auto found = m_tiles.find(tile);
    return found == m_tiles.end() ? nullptr : &found->second;
}

const LaidTile* Table::at(Spot spot) const
{
    const auto found = m_spots.find(spot);
    return found == m_spots.end() ? nullptr : find(found->second);
}

TableFragment Table::fragmentOf(Tile tile) const
{
    if (!find(tile))
        return {};
    TableFragment fragment{*find(tile)};
    std::set<Tile> reached{tile};
    for (std::size_t index = 0; index < fragment.size(); ++index) {
        for (const Direction direction : allDirections) {
            const LaidTile* next = at(fragment[index].spot.step(direction));
            if (next && reached.insert(next->tile).second)
                fragment.push_back(*next);
        }
    }
    return fragment;
}

std::vector<TableFragment> Table::fragments() const
{
    std::vector<TableFragment> fragments;
    std::set<Tile> reached;
    for (const auto& [tile, laid] : m_tiles) {
        if (reached.contains(tile))
            continue;
        for (const LaidTile& member : fragments.emplace_back(fragmentOf(tile)))
            reached.insert(member.tile);
    }
    return fragments;
}

bool Table::hasRoomFor(std::span<const LaidTile> tiles) const
{
    std::set<Tile> moved;
    std::set<Spot> spots;
    for (const LaidTile& laid : tiles) {
        if (!contains(laid.spot) || !moved.insert(laid.tile).second || !spots.insert(laid.spot).second)
            return false;
    }
    return std::ranges::none_of(spots, [&](Spot spot) { return at(spot) && !moved.contains(at(spot)->tile); });
}

TableFragment Table::shiftedToFreeSpace(TableFragment tiles) const
{
    if (tiles.empty())
        return {};
    const Extent own = Extent::of(tiles);
    Extent used{{}, {m_grid.columns - 1, m_grid.rows - 1}};
    std::set<Spot> crowded;
    for (const auto& [spot, tile] : m_spots) {
        used = used.with(spot);
        for (int around = 0; around < 9; ++around)
            crowded.insert(spot + Spot{around % 3 - 1, around / 3 - 1});
    }

    constexpr double viewAspect = 1.25;
    constexpr double distanceWeight = 0.02;
    std::optional<std::pair<double, Spot>> best;
    // Search from the bottom up, because the view shows the space below the board even while the table is empty.
    for (int y = std::min(used.high.y + 2, m_grid.rows + reach() - own.height()); y >= -reach(); --y) {
        for (int x = -reach(); x <= m_grid.columns + reach() - own.width(); ++x) {
            const Spot shift = Spot{x, y} - own.low;
            const Extent view = used.with(own.low + shift).with(own.high + shift);
            const double cost = std::max<double>(view.width() / viewAspect, view.height()) +
                                distanceWeight * std::hypot(x + (own.width() - m_grid.columns) / 2.0,
                                                            y + own.height() / 2.0 - 0.6 * m_grid.rows);
            const auto isClear = [&](const LaidTile& laid) {
                return contains(laid.spot + shift) && !crowded.contains(laid.spot + shift);
            };
            if ((!best || cost < best->first) && std::ranges::all_of(tiles, isClear))
                best = {cost, shift};
        }
    }
    if (!best)
        return {};
    for (LaidTile& laid : tiles)
        laid.spot = laid.spot + best->second;
    return tiles;
}

void Table::lay(std::span<const LaidTile> tiles)
{
    for (const LaidTile& laid : tiles)
        take(laid.tile);
    for (const LaidTile& laid : tiles) {
        m_tiles[laid.tile] = laid;
        m_spots[laid.spot] = laid.tile;
    }
}

void Table::take(Tile tile)
{
    if (const auto taken = m_tiles.extract(tile))
        m_spots.erase(taken.mapped().spot);
}

} // namespace beetledeck::jigsaw
