#pragma once

#include "games/common/id.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace beetledeck::jigsaw {

/// A tile, by its place in the shuffled image, in reading order from 0.
using Tile = Id<struct TileTag>;
/// A place in the finished picture, in reading order from 0.
using Cell = Id<struct CellTag>;

/// The directions are in clockwise order, so that a quarter turn adds one.
enum class Direction { Up, Right, Down, Left };
inline constexpr Direction allDirections[] = {Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction turned(Direction direction, int quarterTurns)
{
    return static_cast<Direction>((static_cast<int>(direction) + quarterTurns) & 3);
}

/// The tile lies in the cell after `turns` (0 to 3) clockwise quarter turns.
struct Placement {
    Tile tile;
    Cell cell;
    int turns = 0;

    friend constexpr auto operator<=>(const Placement&, const Placement&) = default;
    void archive(auto& archive) { archive.field("tile", tile).field("cell", cell).field("turns", turns); }
};

/// A place on the board or on the table around it, in cells from the board's top left.
struct Spot {
    int x = 0;
    int y = 0;

    constexpr Spot step(Direction direction) const
    {
        return {x + (direction == Direction::Right) - (direction == Direction::Left),
                y + (direction == Direction::Down) - (direction == Direction::Up)};
    }
    constexpr Spot step(int direction) const { return step(static_cast<Direction>(direction)); }
    /// Returns this spot turned clockwise about the origin.
    constexpr Spot turned(int quarterTurns) const
    {
        const Spot half = (quarterTurns & 2) != 0 ? Spot{-x, -y} : *this;
        return (quarterTurns & 1) != 0 ? Spot{-half.y, half.x} : half;
    }
    friend constexpr Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr auto operator<=>(Spot, Spot) = default;
};

struct LaidTile {
    Tile tile;
    Spot spot;
    int turns = 0;

    friend constexpr auto operator<=>(const LaidTile&, const LaidTile&) = default;
    void archive(auto& archive)
    {
        archive.field("tile", tile).field("x", spot.x).field("y", spot.y).field("turns", turns);
    }
};

/// Tiles whose positions relative to each other are known, but not their place in the picture.
using TableFragment = std::vector<LaidTile>;

/// A rectangle of spots that includes both corners.
struct Extent {
    Spot low;
    Spot high;

    /// The bounding box of the tiles, of which there must be at least one.
    static Extent of(const TableFragment& tiles)
    {
        Extent extent{tiles.front().spot, tiles.front().spot};
        for (const LaidTile& laid : tiles)
            extent = extent.with(laid.spot);
        return extent;
    }
    constexpr int width() const { return high.x - low.x + 1; }
    constexpr int height() const { return high.y - low.y + 1; }
    constexpr bool contains(Spot spot) const
    {
        return spot.x >= low.x && spot.x <= high.x && spot.y >= low.y && spot.y <= high.y;
    }
    constexpr Extent with(Spot spot) const
    {
        return {{std::min(low.x, spot.x), std::min(low.y, spot.y)},
                {std::max(high.x, spot.x), std::max(high.y, spot.y)}};
    }
};

/// One side of a tile, named as it lies in the shuffled image.
struct Side {
    Tile tile;
    Direction direction = Direction::Up;
};

/// The side that a placed tile shows in the given direction.
constexpr Side sideFacing(const LaidTile& laid, Direction direction)
{
    return {laid.tile, turned(direction, -laid.turns)};
}

/// Columns and rows count from 0 here; only the protocol counts from 1.
struct Grid {
    int columns = 0;
    int rows = 0;

    constexpr int size() const { return columns * rows; }
    constexpr int column(int index) const { return index % columns; }
    constexpr int row(int index) const { return index / columns; }
    constexpr int index(int column, int row) const { return row * columns + column; }
    constexpr bool contains(int column, int row) const
    {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    constexpr Spot spot(Cell cell) const { return {column(cell.value), row(cell.value)}; }
    constexpr std::optional<Cell> cellAt(Spot spot) const
    {
        return contains(spot.x, spot.y) ? std::optional(Cell(index(spot.x, spot.y))) : std::nullopt;
    }
    constexpr LaidTile laid(const Placement& placement) const
    {
        return {placement.tile, spot(placement.cell), placement.turns};
    }
    constexpr std::optional<Cell> neighbour(Cell cell, Direction direction) const
    {
        return cellAt(spot(cell).step(direction));
    }

    friend constexpr bool operator==(Grid, Grid) = default;
    void archive(auto& archive) { archive.field("columns", columns).field("rows", rows); }
};

} // namespace beetledeck::jigsaw
