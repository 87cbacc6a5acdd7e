#include "games/jigsaw/solver/assembly/segments.h"

namespace beetledeck::jigsaw {

float bond(const Layout& layout, int cell, int direction)
{
    const int next = layout.neighbour(cell, direction);
    float loop = assemblyTuning.search.openLoop;
    for (const int flank : {(direction + 1) & 3, (direction + 3) & 3}) {
        if (const int beside = layout.neighbour(cell, flank); beside != Layout::nowhere)
            loop = std::max(loop,
                            (layout.seam(cell, flank) + layout.seam(beside, direction) + layout.seam(next, flank)) / 2);
    }
    return (layout.seam(cell, direction) + loop) / 2;
}

Segments::Segments(const Layout& layout, float leastBond) : ofCell(layout.size(), -1)
{
    for (int start = 0; start < layout.size(); ++start) {
        if (ofCell[start] >= 0 || layout.isFixed(start))
            continue;
        ofCell[start] = static_cast<int>(cells.size());
        std::vector<int>& segment = cells.emplace_back(1, start);
        for (std::size_t index = 0; index < segment.size(); ++index) {
            const int cell = segment[index];
            for (int direction = 0; direction < 4; ++direction) {
                const int next = layout.neighbour(cell, direction);
                if (next == Layout::nowhere || ofCell[next] >= 0 || layout.isFixed(next) ||
                    bond(layout, cell, direction) < leastBond)
                    continue;
                ofCell[next] = ofCell[start];
                segment.push_back(next);
            }
        }
    }
}

void moveRigidly(Layout& layout, const std::vector<int>& cells, Motion motion)
{
    std::vector<std::pair<Piece, int>> moved;
    for (const int cell : cells) {
        moved.emplace_back(layout.at(cell).turned(motion.turns), layout.cellAt(motion(layout.spot(cell))));
        layout.take(cell);
    }
    for (const auto& [piece, target] : moved) {
        if (target == Layout::nowhere || layout.isFixed(target) || layout.penalty(piece, target) >= Layout::banCost)
            continue;
        layout.take(target);
        layout.put(piece, target);
    }
}

} // namespace beetledeck::jigsaw
