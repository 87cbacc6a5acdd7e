#pragma once

#include "games/jigsaw/model/geometry.h"

#include <map>
#include <span>

namespace beetledeck::jigsaw {

/// The operator's work space around the board. Tiles that touch are joined, so a fragment is nothing but their spots.
class Table {
public:
    Table() = default;
    explicit Table(Grid grid) : m_grid(grid) {}

    /// How many spots the table reaches beyond each edge of the board: room for the whole picture, either way up.
    int reach() const { return std::max(m_grid.columns, m_grid.rows) + 4; }
    /// Within reach, and neither on the board nor touching it.
    bool contains(Spot spot) const;

    bool empty() const { return m_tiles.empty(); }
    const std::map<Tile, LaidTile>& tiles() const { return m_tiles; }
    /// Both are null if there is no such tile.
    const LaidTile* find(Tile tile) const;
    const LaidTile* at(Spot spot) const;
    /// Empty for a tile that is not on the table.
    TableFragment fragmentOf(Tile tile) const;
    /// Lone tiles too.
    std::vector<TableFragment> fragments() const;

    /// True if each tile would have a spot of its own on the table. Those that lie here already give theirs up.
    bool hasRoomFor(std::span<const LaidTile> tiles) const;
    /// The same tiles, shifted to where they touch nothing and least widen the view. Empty if there is no such place.
    TableFragment setApart(TableFragment tiles) const;

    /// There must be room for them.
    void lay(std::span<const LaidTile> tiles);
    void take(Tile tile);

    /// The grid is not stored: read into a table that has it.
    void archive(auto& archive)
    {
        archive.field("tiles", m_tiles);
        if (archive.reads())
            reindex();
    }

private:
    void reindex();

    Grid m_grid;
    std::map<Tile, LaidTile> m_tiles;
    std::map<Spot, Tile> m_spots;
};

} // namespace beetledeck::jigsaw
