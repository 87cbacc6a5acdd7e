#include "games/heist/model/explored_map.h"

#include <QBitArray>

#include <algorithm>

namespace beetledeck::heist {
namespace {

QByteArray packed(const ExploredMap::Block& block)
{
    QBitArray bits(static_cast<qsizetype>(block.size()));
    for (int bit = 0; bit < bits.size(); ++bit)
        bits.setBit(bit, block[bit]);
    return {bits.bits(), bits.size() / CHAR_BIT};
}

ExploredMap::Block unpacked(const QByteArray& bytes)
{
    const QBitArray bits = QBitArray::fromBits(bytes.constData(), bytes.size() * CHAR_BIT);
    ExploredMap::Block block;
    for (int bit = 0; bit < bits.size(); ++bit)
        block.set(bit, bits[bit]);
    return block;
}

} // namespace

ExploredMap::ExploredMap(const City& city) : m_blocksAcross((city.columns + blockSide - 1) / blockSide)
{
    m_blocks.resize(blockIndex({city.rows, city.columns}) + 1);
}

void ExploredMap::insert(Cell cell)
{
    if (contains(cell))
        return;
    auto& block = m_blocks[blockIndex(cell)];
    block = std::make_shared<const Block>((block ? Block(*block) : Block()).set(bitIndex(cell)));
    ++m_count;
}

std::optional<Cell> ExploredMap::nearestUnexplored(Cell from, Area area, const std::function<bool(Cell)>& wanted,
                                                   Cell home) const
{
    // A shortest way to any cell of the area passes through the area's nearest cell, so search outward from there.
    const Cell centre{std::clamp(from.row, area.first.row, area.last.row),
                      std::clamp(from.column, area.first.column, area.last.column)};
    // Banks near home are worth most, so a team may walk a few extra steps to explore there first.
    constexpr int mostExtraSteps = 8;
    const auto cost = [&](Cell cell) { return 3 * distance(centre, cell) + 2 * distance(cell, home); };
    std::optional<Cell> best;
    int lastReach = distance(area.first, area.last);
    for (int reach = 0; reach <= lastReach; ++reach) {
        const int lastRow = std::min(centre.row + reach, area.last.row);
        for (int row = std::max(centre.row - reach, area.first.row); row <= lastRow; ++row) {
            const int across = reach - std::abs(row - centre.row);
            for (const Cell cell : {Cell{row, centre.column - across}, Cell{row, centre.column + across}}) {
                if ((!best || cost(cell) < cost(*best)) && area.contains(cell) && !contains(cell) && wanted(cell)) {
                    best = cell;
                    lastReach = std::min(lastReach, reach + mostExtraSteps);
                }
            }
        }
    }
    return best;
}

Cell ExploredMap::stepToward(Cell from, Cell to) const
{
    const int down = to.row - from.row;
    const int right = to.column - from.column;
    Cell first{from.row + std::clamp(down, -1, 1), from.column};
    Cell second{from.row, from.column + std::clamp(right, -1, 1)};
    if (std::abs(right) > std::abs(down))
        std::swap(first, second);
    return second != from && contains(first) && !contains(second) ? second : first;
}

void ExploredMap::archive(StateArchive& archive)
{
    int blocks = static_cast<int>(m_blocks.size());
    std::map<int, QByteArray> filled;
    for (int index = 0; index < blocks; ++index) {
        if (m_blocks[index])
            filled[index] = packed(*m_blocks[index]);
    }
    archive.field("blocks", blocks).field("filled", filled);
    archive.field("blocksAcross", m_blocksAcross).field("count", m_count);
    if (!archive.reads())
        return;
    m_blocks.assign(blocks, nullptr);
    for (const auto& [index, bits] : filled)
        m_blocks.at(index) = std::make_shared<const Block>(unpacked(bits));
}

} // namespace beetledeck::heist
