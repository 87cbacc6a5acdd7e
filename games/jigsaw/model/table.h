#pragma once

#include "games/jigsaw/model/geometry.h"

#include <map>
#include <span>

namespace beetledeck::jigsaw {

/// The operator's work space around the board. Fragments are not stored: any tiles that touch form one.
class Table {
public:
    Table() = default;
    explicit Table(Grid grid) : m_grid(grid) {}

    /// How many spots the table reaches beyond each edge of the board: room for the whole picture, either way up.
    int reach() const { return std::max(m_grid.columns, m_grid.rows) + 4; }
    /// True for a spot within reach() that is neither on the board nor next to it.
    bool contains(Spot spot) const;

    bool empty() const { return m_tiles.empty(); }
    const std::map<Tile, LaidTile>& tiles() const { return m_tiles; }
    /// find() and at() return null if there is no such tile.
    const LaidTile* find(Tile tile) const;
    const LaidTile* at(Spot spot) const;
    /// Returns the fragment that holds the tile. It is empty if the tile is not on the table.
    TableFragment fragmentOf(Tile tile) const;
    /// Returns all the fragments. A single tile counts as one.
    std::vector<TableFragment> fragments() const;

    /// True if each tile would get a free spot on the table. The spots that these tiles occupy now count as free.
    bool hasRoomFor(std::span<const LaidTile> tiles) const;
    /// Shifts the tiles to where they touch no others and enlarge the view least. Empty if there is no such place.
    TableFragment shiftedToFreeSpace(TableFragment tiles) const;

    /// Puts the tiles at their spots, which must have room for them.
    void lay(std::span<const LaidTile> tiles);
    void take(Tile tile);

    /// The grid is not stored, so construct the table with its grid before reading.
    void archive(auto& archive)
    {
        archive.field("tiles", m_tiles);
        if (!archive.reads())
            return;
        m_spots.clear();
        for (const auto& [tile, laid] : m_tiles)
            m_spots[laid.spot] = tile;
    }

private:
    Grid m_grid;
    std::map<Tile, LaidTile> m_tiles;
    std::map<Spot, Tile> m_spots;
};

} // namespace beetledeck::jigsaw
