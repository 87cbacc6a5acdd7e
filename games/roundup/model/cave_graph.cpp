#include "games/roundup/model/cave_graph.h"

#include <algorithm>

namespace beetledeck::roundup {

CaveGraph::CaveGraph(int size, std::vector<Tunnel> tunnels) : m_tunnels(std::move(tunnels)), m_exits(size)
{
    for (int number = 1; number <= size; ++number)
        m_caves.emplace_back(number);
    for (const Tunnel& tunnel : m_tunnels) {
        m_exits[tunnel.first].push_back(tunnel.second);
        m_exits[tunnel.second].push_back(tunnel.first);
    }
}

bool CaveGraph::connects(Cave first, Cave second) const
{
    return contains(first) && std::ranges::find(m_exits[first], second) != m_exits[first].end();
}

Cave CaveGraph::hub() const
{
    return std::ranges::max(m_caves, {}, [&](Cave cave) { return exits(cave).size(); });
}

} // namespace beetledeck::roundup
