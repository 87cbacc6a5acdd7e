#include "games/roundup/model/state.h"

#include <algorithm>

namespace beetledeck::roundup {

void State::archive(StateArchive& archive)
{
    int caves = m_graph ? m_graph->size() : 0;
    std::vector<Tunnel> tunnels = m_graph ? m_graph->tunnels() : std::vector<Tunnel>();
    archive(caves, tunnels, m_turn, m_score, m_due, m_reportedTurn, m_prices, m_coors, m_averageCoors, m_forecast,
            m_rivalCageChance, m_refusedInTurn, m_observations, m_energy, m_cage, m_cageHeldFor, m_operations,
            m_operatorOperations, m_unanswered, m_lastMove, m_scoreLastTurn, m_lastCatch, m_lastExpectedCatch);
    if (archive.reads())
        m_graph = caves > 0 ? std::make_shared<const CaveGraph>(caves, std::move(tunnels)) : nullptr;
}

qint64 State::layout() const
{
    return layoutOf<State, Operation>(1);
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::tunnels) && m_graph) {
        // The order of the tunnels is the server's whim.
        const auto sorted = [](const CaveGraph& graph) {
            std::set<std::pair<Cave, Cave>> pairs;
            for (const Tunnel& tunnel : graph.tunnels())
                pairs.insert(std::minmax(tunnel.first, tunnel.second));
            return std::pair(graph.size(), pairs);
        };
        return sorted(readTunnels(query.reply)) != sorted(*m_graph);
    }
    return (query.command.is(verb::turn) && net::readCount(query.reply) < m_reportedTurn) ||
           (query.command.is(verb::score) && net::readCount(query.reply) < m_score);
}

} // namespace beetledeck::roundup
