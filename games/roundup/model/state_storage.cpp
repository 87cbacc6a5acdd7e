#include "games/common/state_archive.h"
#include "games/roundup/model/state.h"

#include <algorithm>

namespace beetledeck::roundup {

void State::archive(StateArchive& archive)
{
    int caves = m_graph ? m_graph->size() : 0;
    std::vector<Tunnel> tunnels = m_graph ? m_graph->tunnels() : std::vector<Tunnel>();
    archive.field("caves", caves);
    archive.field("tunnels", tunnels);
    archive.field("turn", m_turn);
    archive.field("score", m_score);
    archive.field("due", m_due);
    archive.field("reportedTurn", m_reportedTurn);
    archive.field("prices", m_prices);
    archive.field("coors", m_coors);
    archive.field("averageCoors", m_averageCoors);
    archive.field("forecast", m_forecast);
    archive.field("rivalCageChance", m_rivalCageChance);
    archive.field("refusedInTurn", m_refusedInTurn);
    archive.field("observations", m_observations);
    archive.field("energy", m_energy).field("energyUnit", m_energyUnit);
    archive.field("cage", m_cage);
    archive.field("cageHeldFor", m_cageHeldFor);
    archive.field("operations", m_operations);
    archive.field("operatorOperations", m_operatorOperations);
    archive.field("unanswered", m_unanswered);
    archive.field("lastMove", m_lastMove);
    archive.field("scoreLastTurn", m_scoreLastTurn);
    archive.field("lastCatch", m_lastCatch);
    archive.field("lastExpectedCatch", m_lastExpectedCatch);
    archive.field("directives", m_directives);
    archive.field("catches", m_catches);
    archive.field("rebuff", m_refusedCage);
    archive.field("rebuffFor", m_refusedCageFor);
    if (archive.reads())
        m_graph = caves > 0 ? std::make_shared<const CaveGraph>(caves, std::move(tunnels)) : nullptr;
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::tunnels) && m_graph) {
        // A server may list the tunnels in any order.
        const auto sorted = [](const CaveGraph& graph) {
            std::set<std::pair<Cave, Cave>> pairs;
            for (const Tunnel& tunnel : graph.tunnels())
                pairs.insert(std::minmax(tunnel.first, tunnel.second));
            return std::pair(graph.size(), pairs);
        };
        return sorted(readTunnels(query.reply)) != sorted(*m_graph);
    }
    return (query.command.is(verb::turn) && net::readCount(query.reply) < m_reportedTurn) ||
           (query.command.is(verb::score) && net::readAmount(net::lineAt(query.reply, 0)) < m_score);
}

} // namespace beetledeck::roundup
