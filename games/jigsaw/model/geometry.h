#pragma once

#include "games/common/id.h"

#include <optional>

namespace beetledeck::jigsaw {

/// A tile, by its place in the shuffled image, in reading order from 0.
using Tile = Id<struct TileTag>;
/// A place in the finished picture, in reading order from 0.
using Cell = Id<struct CellTag>;

/// Clockwise, so that a quarter turn adds one.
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

/// One side of a tile, named as it lies in the shuffled image.
struct Side {
    Tile tile;
    Direction direction = Direction::Up;
};

/// The side that a placed tile shows in the given direction.
constexpr Side sideFacing(const Placement& placement, Direction direction)
{
    return {placement.tile, turned(direction, -placement.turns)};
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

    constexpr std::optional<Cell> neighbour(Cell cell, Direction direction) const
    {
        const int x = column(cell.value) + (direction == Direction::Right) - (direction == Direction::Left);
        const int y = row(cell.value) + (direction == Direction::Down) - (direction == Direction::Up);
        return contains(x, y) ? std::optional(Cell(index(x, y))) : std::nullopt;
    }

    friend constexpr bool operator==(Grid, Grid) = default;
    void archive(auto& archive) { archive.field("columns", columns).field("rows", rows); }
};

} // namespace beetledeck::jigsaw
