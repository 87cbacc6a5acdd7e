#include "games/roundup/pilot/common/directed_edges.h"

#include <algorithm>

namespace beetledeck::roundup {

DirectedEdges::DirectedEdges(const CaveGraph& graph) : m_first{0}
{
    for (const Cave cave : graph.caves()) {
        std::ranges::transform(graph.exits(cave), std::back_inserter(m_target), indexOf);
        std::sort(m_target.begin() + m_first.back(), m_target.end());
        m_target.erase(std::unique(m_target.begin() + m_first.back(), m_target.end()), m_target.end());
        m_first.push_back(count());
    }
    for (int cave = 0; cave < caves(); ++cave) {
        for (const int edge : from(cave))
            m_opposite.push_back(between(target(edge), cave));
    }
}

std::vector<int> DirectedEdges::closedBy(std::span<const Operation> operations) const
{
    std::vector<int> closed(count());
    for (const Operation& operation : operations)
        forEachClosed(operation, [&](int edge) { ++closed[edge]; });
    return closed;
}

Operation DirectedEdges::closing(int edge, Operation::Kind kind) const
{
    if (kind == Operation::Kind::Grenade || kind == Operation::Kind::Grain)
        return {kind, caveAt(kind == Operation::Kind::Grain ? source(edge) : target(edge))};
    return {kind, caveAt(source(edge)), caveAt(target(edge))};
}

int DirectedEdges::between(int source, int target) const
{
    const auto end = m_target.begin() + m_first[source + 1];
    const auto found = std::lower_bound(m_target.begin() + m_first[source], end, target);
    return found != end && *found == target ? static_cast<int>(found - m_target.begin()) : -1;
}

} // namespace beetledeck::roundup
