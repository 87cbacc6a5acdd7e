#include "benchmarks/hosting/scripted_teams.h"

#include "benchmarks/heist/neighbours.h"
#include "games/heist/server/referee.h"
#include "games/jigsaw/server/referee.h"
#include "games/roundup/server/referee.h"

namespace beetledeck {

void ScriptedTeams::playTurn()
{
    if (m_recording)
        m_recording->emplace_back(m_teams);
    m_match.beginTurn();
    for (int team = 0; team < m_teams; ++team) {
        if (dynamic_cast<roundup::Referee*>(&m_match.referee()))
            herd(team);
        else if (dynamic_cast<jigsaw::Referee*>(&m_match.referee()))
            guess(team);
        else
            rob(team);
        send(team, {});
    }
    m_match.endTurn();
}

Reply ScriptedTeams::send(int team, const Command& command)
{
    if (m_recording)
        m_recording->back()[team] += QByteArray::fromStdString(command.text()) + '\n';
    return m_match.call(team, command);
}

void ScriptedTeams::sendQueries(int team, std::initializer_list<const Verb*> queries)
{
    for (const Verb* query : m_recording ? queries : std::initializer_list<const Verb*>())
        send(team, {query});
}

void ScriptedTeams::herd(int team)
{
    using namespace roundup;
    const CaveGraph& graph = static_cast<roundup::Referee&>(m_match.referee()).graph();
    sendQueries(team, {&verb::coors, &verb::energy, &verb::score});
    if (m_random.chance(0.3))
        send(team, toCommand({Operation::Kind::Cage, m_random.pick(graph.caves())}));
    for (int block = 0; block < 3; ++block) {
        const Tunnel& tunnel = m_random.pick(graph.tunnels());
        send(team, toCommand({Operation::Kind::OneWayBlock, tunnel.first, tunnel.second}));
    }
}

void ScriptedTeams::guess(int team)
{
    using namespace jigsaw;
    const auto& world = static_cast<jigsaw::Referee&>(m_match.referee());
    sendQueries(team, {&verb::turn, &verb::changes, &verb::info, &verb::points});
    if (!world.isOpen())
        return;
    // The guesses are right seldom enough for a round to last its 600 turns.
    const Grid grid = readInfo(m_match.referee().answer(team, {&verb::info})).grid;
    Placement placement = m_random.pick(world.unplaced());
    placement.turns = (placement.turns + (m_random.chance(grid.size() / 550.0 / m_teams) ? 0 : 1)) % 4;
    send(team, placementCommand(verb::guess, placement, grid));
}

void ScriptedTeams::rob(int team)
{
    using namespace heist;
    const auto& world = static_cast<heist::Referee&>(m_match.referee());
    sendQueries(team, {&verb::listTeams, &verb::countRecruits, &verb::getScore});
    if (const Reply trained = send(team, trainRecruit(2)); trained.ok())
        send(team, makeTeam({ThiefId(std::stoi(trained.lines[0]))}));
    for (const TeamReport& crew : world.teamsOf(team)) {
        if (world.banks().hasBank(crew.cell))
            send(team, teamCommand(verb::robBank, crew.id));
        send(team, teamCommand(verb::moveTeam, crew.id, neighbours(crew.cell)[m_random.below(4)]));
    }
}

} // namespace beetledeck
