#pragma once

#include "games/common/id.h"
#include "games/heist/rules/constants.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace beetledeck::heist {

using ThiefId = Id<struct ThiefTag>;
using TeamId = Id<struct TeamTag>;

inline constexpr int longestCitySide = 20'000;

/// Rows and columns count from 1.
struct Cell {
    int row = 0;
    int column = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    void archive(auto& archive) { archive.field("row", row).field("column", column); }
};

struct CellHash {
    std::size_t operator()(Cell cell) const
    {
        return static_cast<std::size_t>(cell.row) * (longestCitySide + 1) + static_cast<std::size_t>(cell.column);
    }
};

inline int distance(Cell from, Cell to)
{
    return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

/// A rectangle of cells, both corners included.
struct Area {
    Cell first;
    Cell last;

    constexpr bool contains(Cell cell) const
    {
        return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
               cell.column <= last.column;
    }
    constexpr std::int64_t size() const
    {
        return std::int64_t{last.row - first.row + 1} * (last.column - first.column + 1);
    }
    void archive(auto& archive) { archive.field("first", first).field("last", last); }
};

constexpr Area areaBetween(Cell corner, Cell opposite)
{
    return {{std::min(corner.row, opposite.row), std::min(corner.column, opposite.column)},
            {std::max(corner.row, opposite.row), std::max(corner.column, opposite.column)}};
}

struct City {
    int rows = 0;
    int columns = 0;
    Cell nest;

    constexpr Area area() const { return {{1, 1}, {rows, columns}}; }
    constexpr bool contains(Cell cell) const { return area().contains(cell); }
    friend constexpr bool operator==(const City&, const City&) = default;
    void archive(auto& archive) { archive.field("rows", rows).field("columns", columns).field("nest", nest); }
};

/// The cells of the city at this distance from the nest.
inline std::vector<Cell> ringOf(const City& city, int steps)
{
    std::vector<Cell> cells;
    for (int step = 0; step < steps; ++step) {
        const int rest = steps - step;
        for (const auto& [down, right] : {Cell{step, rest}, {rest, -step}, {-step, -rest}, {-rest, step}}) {
            if (const Cell cell{city.nest.row + down, city.nest.column + right}; city.contains(cell))
                cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace beetledeck::heist
