#pragma once

#include "games/common/state_archive.h"
#include "games/heist/model/geometry.h"

#include <bitset>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace beetledeck::heist {

/// The cells that have been looked at. Copies share their blocks, so a snapshot of a huge city is cheap.
class ExploredMap {
public:
    static constexpr int blockSide = 64;
    /// One bit for each cell, row by row. A shared block never changes, so equal addresses mean equal contents.
    using Block = std::bitset<std::size_t{blockSide} * blockSide>;

    ExploredMap() = default;
    explicit ExploredMap(const City& city);

    /// The cell must lie in the city.
    bool contains(Cell cell) const
    {
        const auto& block = m_blocks[blockIndex(cell)];
        return block && (*block)[bitIndex(cell)];
    }
    void insert(Cell cell);
    int count() const { return m_count; }

    /// The blocks, row by row. A block without explored cells is null.
    const std::vector<std::shared_ptr<const Block>>& blocks() const { return m_blocks; }
    int blocksAcross() const { return m_blocksAcross; }

    /// The nearest unexplored cell of the area that `wanted` accepts. A slightly farther cell is preferred if it is
    /// nearer to `home`.
    std::optional<Cell> nearestUnexplored(Cell from, Area area, const std::function<bool(Cell)>& wanted,
                                          Cell home) const;
    /// A neighbour of `from` that is nearer to `to`; an unexplored one if there is a choice.
    Cell stepToward(Cell from, Cell to) const;

    void archive(StateArchive& archive);

private:
    int blockIndex(Cell cell) const
    {
        return (cell.row - 1) / blockSide * m_blocksAcross + (cell.column - 1) / blockSide;
    }
    static int bitIndex(Cell cell) { return (cell.row - 1) % blockSide * blockSide + (cell.column - 1) % blockSide; }

    std::vector<std::shared_ptr<const Block>> m_blocks;
    int m_blocksAcross = 0;
    int m_count = 0;
};

} // namespace beetledeck::heist
