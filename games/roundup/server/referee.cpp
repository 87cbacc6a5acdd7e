#include "games/roundup/server/referee.h"

#include "base/bad_input.h"
#include "games/common/state_archive.h"
#include "games/roundup/model/snapshot.h"
#include "games/roundup/server/cave_generator.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::roundup {
namespace {

// Scores and energy stop at the largest number that a client accepts as a count.
constexpr int largestTally = 1'000'000'000;

} // namespace

Referee::Referee(const WorldSetup& setup)
    : m_settings(setup.settings), m_random(setup.seed), m_incomeRandom(m_random.next()),
      m_graph(generateCaves(static_cast<Shape>(m_settings.integer("shape")), m_settings.integer("caves"), m_random)),
      m_prices{{m_settings.integer("cage_price"), m_settings.integer("block_price"),
                m_settings.integer("one_way_price"), m_settings.integer("grenade_price"),
                m_settings.integer("grain_price")}},
      m_coors(m_graph.size()), m_teams(setup.teams, {.energy = m_prices.of(Operation::Kind::Cage)})
{
    check(m_settings);
    admitCoors(m_settings.integer("coors"));
}

void Referee::check(const Settings& world)
{
    if (world.integer("least_income") > world.integer("most_income"))
        throw BadInput(QObject::tr("least_income must not be above most_income"));
}

std::vector<Parameter> Referee::parameters()
{
    using enum Parameter::Type;
    return {
        {"shape",
         Integer,
         2,
         0,
         5,
         QObject::tr("How the caves are joined"),
         {QObject::tr("Shape")},
         {"star", "tree", "random", "hub", "hubs", "grid"}},
        {"caves",
         Integer,
         300,
         2,
         mostCaves,
         QObject::tr("The number of caves"),
         {QObject::tr("Size"), QObject::tr("caves")}},
        {"coors",
         Integer,
         1500,
         0,
         mostCoors,
         QObject::tr("The number of coors when none is caught"),
         {QObject::tr("Population"), QObject::tr("coors")}},
        {"return_chance",
         Real,
         0.05,
         0,
         1,
         QObject::tr("The chance, each turn, that a caught coor is replaced"),
         {QObject::tr("Return of coors"), {}, Parameter::Use::Rare}},
        {"least_income",
         Integer,
         5,
         0,
         10'000,
         QObject::tr("The least energy that a turn brings"),
         {QObject::tr("Lowest income"), QObject::tr("energy"), Parameter::Use::Rare}},
        {"most_income",
         Integer,
         15,
         0,
         10'000,
         QObject::tr("The most energy that a turn brings"),
         {QObject::tr("Highest income"), QObject::tr("energy"), Parameter::Use::Rare}},
        {"cage_price",
         Integer,
         10,
         0,
         10'000,
         QObject::tr("The energy for moving the cage"),
         {QObject::tr("Price of the cage"), QObject::tr("energy"), Parameter::Use::Rare}},
        {"block_price",
         Integer,
         3,
         0,
         10'000,
         QObject::tr("The energy for a two-way block"),
         {QObject::tr("Price of a block"), QObject::tr("energy"), Parameter::Use::Rare}},
        {"one_way_price",
         Integer,
         2,
         0,
         10'000,
         QObject::tr("The energy for a one-way block"),
         {QObject::tr("Price of a one-way block"), QObject::tr("energy"), Parameter::Use::Rare}},
        {"grenade_price",
         Integer,
         6,
         0,
         10'000,
         QObject::tr("The energy for a grenade"),
         {QObject::tr("Price of a grenade"), QObject::tr("energy"), Parameter::Use::Rare}},
        {"grain_price",
         Integer,
         6,
         0,
         10'000,
         QObject::tr("The energy for grain"),
         {QObject::tr("Price of grain"), QObject::tr("energy"), Parameter::Use::Rare}},
    };
}

Reply Referee::answer(int team, const Command& command)
{
    if (command.is(verb::tunnels))
        return tunnelsReply(m_graph);
    if (command.is(verb::coors))
        return coorsReply(m_coors);
    if (command.is(verb::prices))
        return pricesReply(m_prices);
    if (command.is(verb::energy))
        return Reply::data({std::to_string(m_teams[team].energy)});
    if (command.is(verb::score))
        return Reply::data({std::to_string(m_teams[team].score)});
    if (command.is(verb::turn))
        return Reply::data({std::to_string(m_turn)});
    operate(m_teams[team], command);
    return {};
}

void Referee::operate(Team& team, const Command& command)
{
    const Operation operation = toOperation(command).value();
    checkArguments(command, operation, m_graph);
    if (team.energy < m_prices.of(operation.kind))
        throw refusal(Error::NotEnoughEnergy);
    if (operation.kind == Operation::Kind::Cage) {
        if (team.cage == operation.cave)
            throw refusal(Error::CageAlreadyHere);
        if (std::ranges::any_of(m_teams, [&](const Team& other) { return other.cage == operation.cave; }))
            throw refusal(Error::CaveOccupied);
        team.cage = operation.cave;
    } else {
        team.closures.push_back(operation);
    }
    m_closures.add(m_graph, operation);
    team.energy -= m_prices.of(operation.kind);
}

void Referee::endTurn()
{
    const PerCave<int> before = std::exchange(m_coors, PerCave<int>(m_graph.size()));
    int missing = m_settings.integer("coors");
    std::vector<Cave> open;
    for (const Cave cave : m_graph.caves()) {
        m_closures.destinations(m_graph, cave, open);
        for (int coor = 0; coor < before[cave]; ++coor)
            ++m_coors[m_random.pick(open)];
        missing -= before[cave];
    }
    m_closures = {};

    const double returnChance = m_settings.real("return_chance");
    for (; missing > 0; --missing)
        admitCoors(m_random.chance(returnChance) ? 1 : 0);

    const int income = m_incomeRandom.between(m_settings.integer("least_income"), m_settings.integer("most_income"));
    for (Team& team : m_teams) {
        team.lastMove = {team.cage, std::exchange(team.closures, {}),
                         team.cage ? std::exchange(m_coors[*team.cage], 0) : 0};
        team.score = std::min(team.score + team.lastMove.caught, largestTally);
        team.energy = std::min(team.energy + income, largestTally);
    }
    ++m_turn;
}

void Referee::archive(StateArchive& archive)
{
    archive.field("turn", m_turn).field("random", m_random).field("incomeRandom", m_incomeRandom);
    archive.field("coors", m_coors).teams("team", m_teams);
}

std::shared_ptr<const beetledeck::Truth> Referee::reveal() const
{
    auto ground = std::make_shared<Snapshot>();
    ground->state.beginTurn(m_turn);
    ground->state.apply({.command = {&verb::tunnels}, .reply = tunnelsReply(m_graph)});
    ground->state.apply({.command = {&verb::coors}, .reply = coorsReply(m_coors)});
    auto truth = std::make_shared<Truth>();
    truth->ground = ground;
    for (const Team& team : m_teams)
        truth->lastMove.push_back(team.lastMove);
    return truth;
}

void Referee::admitCoors(int count)
{
    for (; count > 0; --count)
        ++m_coors[m_random.pick(m_graph.caves())];
}

} // namespace beetledeck::roundup
