#include "games/heist/server/referee.h"

#include "base/bad_input.h"
#include "games/heist/model/snapshot.h"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <set>

namespace beetledeck::heist {
namespace {

City layOutCity(const Settings& settings, Random& random)
{
    Referee::check(settings);
    City city{settings.integer("rows"), settings.integer("columns")};
    city.nest = {random.between(1, city.rows), random.between(1, city.columns)};
    if (const int row = settings.integer("nest_row"))
        city.nest.row = row;
    if (const int column = settings.integer("nest_column"))
        city.nest.column = column;
    return city;
}

Reply numberReply(int number)
{
    return Reply::data({std::to_string(number)});
}

} // namespace

Referee::Referee(const WorldSetup& setup)
    : m_random(setup.seed), m_city(layOutCity(setup.settings, m_random)),
      m_banks(m_city, m_random.next(), BankGenerator::from(setup.settings)),
      m_mostTeams(setup.settings.integer("max_teams")), m_recruitChance(setup.settings.real("recruit_chance")),
      m_gangs(setup.teams, {.recruits = setup.settings.integer("first_recruits")})
{
}

void Referee::check(const Settings& world)
{
    const int rows = world.integer("rows");
    const int columns = world.integer("columns");
    if (world.integer("nest_row") > rows || world.integer("nest_column") > columns)
        throw BadInput(QObject::tr("The nest lies outside the city of %1 x %2").arg(rows).arg(columns));
    BankGenerator::from(world);
}

std::vector<Parameter> Referee::parameters()
{
    using enum Parameter::Type;
    std::vector<Parameter> all = {
        {"rows",
         Integer,
         1000,
         1,
         longestCitySide,
         QObject::tr("The rows of the city"),
         {QObject::tr("Height"), QObject::tr("cells")}},
        {"columns",
         Integer,
         1000,
         1,
         longestCitySide,
         QObject::tr("The columns of the city"),
         {QObject::tr("Width"), QObject::tr("cells")}},
        {"nest_row",
         Integer,
         0,
         0,
         longestCitySide,
         QObject::tr("The row of the nest; 0 for a random one"),
         {QObject::tr("Nest's row"), {}, Parameter::Use::Rare}},
        {"nest_column",
         Integer,
         0,
         0,
         longestCitySide,
         QObject::tr("The column of the nest; 0 for a random one"),
         {QObject::tr("Nest's column"), {}, Parameter::Use::Rare}},
        {"max_teams",
         Integer,
         50,
         1,
         1000,
         QObject::tr("The most teams that a gang may have"),
         {QObject::tr("Team limit"), QObject::tr("teams")}},
        {"bank_density",
         Real,
         0.02,
         0,
         1,
         QObject::tr("The share of cells that have a bank"),
         {QObject::tr("Bank density")}},
        {"first_recruits",
         Integer,
         10,
         0,
         100'000,
         QObject::tr("The recruits that a gang starts with"),
         {QObject::tr("First recruits"), {}, Parameter::Use::Rare}},
        {"recruit_chance",
         Real,
         0.5,
         0,
         20,
         QObject::tr("The mean number of new recruits a turn"),
         {QObject::tr("New recruits"), QObject::tr("a turn")}},
    };
    std::ranges::move(BankGenerator::parameters(), std::back_inserter(all));
    return all;
}

Reply Referee::answer(int team, const Command& command)
{
    Gang& gang = m_gangs[team];
    if (command.is(verb::describeCity))
        return cityReply(m_city);
    if (command.is(verb::countRecruits))
        return numberReply(gang.recruits);
    if (command.is(verb::getScore))
        return numberReply(gang.score);
    if (command.is(verb::listTeams))
        return teamsReply(teamsOf(team));
    if (command.is(verb::trainRecruit))
        return numberReply(train(gang, command.arguments[0], command.arguments[1]).value);
    if (command.is(verb::makeTeam))
        return numberReply(formCrew(gang, membersOf(command)).value);
    if (command.is(verb::listThieves)) {
        std::vector<ThiefReport> thieves;
        thieves.reserve(gang.thieves.size());
        for (const auto& [id, thief] : gang.thieves)
            thieves.push_back(thief);
        return thievesReply(thieves);
    }
    const auto crew = gang.crews.find(teamOf(command).value());
    if (crew == gang.crews.end())
        throw refusal(Error::BadId);
    return commandCrew(gang, crew->second, command);
}

void Referee::endTurn()
{
    double whole = 0;
    const bool oneMore = m_random.chance(std::modf(m_recruitChance, &whole));
    for (Gang& gang : m_gangs) {
        gang.recruits += static_cast<int>(whole) + (oneMore ? 1 : 0);
        for (auto& [id, crew] : gang.crews) {
            crew.report.cell = std::exchange(crew.step, std::nullopt).value_or(crew.report.cell);
            m_visited.insert(crew.report.cell);
            if (crew.report.cell == m_city.nest)
                gang.score += std::exchange(crew.report.loot, 0);
        }
    }
    ++m_turn;
}

void Referee::archive(StateArchive& archive)
{
    archive.field("turn", m_turn).field("random", m_random).field("vaults", m_banks).field("trodden", m_visited);
    archive.teams("gang", m_gangs);
}

void Referee::Crew::archive(StateArchive& archive)
{
    archive.field("id", report.id).field("cell", report.cell).field("loot", report.loot);
    archive.field("members", members).field("dexterity", dexterity).field("capacity", capacity);
}

void Referee::Gang::archive(StateArchive& archive)
{
    // A gang may have thousands of thieves, so each id takes one byte: the dexterity plus 1, or 0 for no thief.
    QByteArray skills(lastId + 1, 0);
    for (const auto& [id, thief] : thieves)
        skills[id.value] = static_cast<char>(thief.dexterity + 1);
    archive.field("recruits", recruits).field("score", score).field("lastId", lastId).field("free", freeThieves);
    archive.field("skills", skills).field("crews", crews);
    if (!archive.reads())
        return;
    thieves.clear();
    for (int number = 0; number < skills.size(); ++number) {
        if (const int dexterity = skills[number] - 1; dexterity >= 0)
            thieves[ThiefId(number)] = {ThiefId(number), dexterity, skillPoints - dexterity};
    }
    for (const auto& [id, crew] : crews) {
        for (const ThiefId member : crew.members)
            thieves.at(member).team = id;
    }
}

std::shared_ptr<const beetledeck::Truth> Referee::reveal() const
{
    auto ground = std::make_shared<Snapshot>();
    ground->state.apply({.command = {&verb::describeCity}, .reply = cityReply(m_city)});
    auto truth = std::make_shared<Truth>();
    truth->ground = ground;
    truth->banks = m_banks.tried(m_turn);
    truth->visited = m_visited;
    for (const Gang& gang : m_gangs) {
        std::vector<Cell>& cells = truth->teams.emplace_back();
        for (const auto& [id, crew] : gang.crews)
            cells.push_back(crew.report.cell);
    }
    return truth;
}

std::vector<TeamReport> Referee::teamsOf(int gang) const
{
    std::vector<TeamReport> teams;
    for (const auto& [id, crew] : m_gangs[gang].crews)
        teams.push_back(crew.report);
    return teams;
}

ThiefId Referee::train(Gang& gang, int dexterity, int capacity)
{
    if (gang.recruits == 0)
        throw refusal(Error::NoRecruits);
    if (dexterity < 0 || capacity < 0 || dexterity + capacity != skillPoints)
        throw refusal(Error::BadSkills);
    --gang.recruits;
    ++gang.freeThieves;
    const ThiefId id(++gang.lastId);
    gang.thieves[id] = {id, dexterity, capacity};
    return id;
}

TeamId Referee::formCrew(Gang& gang, const std::vector<ThiefId>& members) const
{
    if (gang.freeThieves == 0)
        throw refusal(Error::NoThieves);
    if (std::set(members.begin(), members.end()).size() < members.size())
        throw refusal(Error::DuplicateId);
    if (!std::ranges::all_of(members, [&](ThiefId id) { return gang.thieves.contains(id); }))
        throw refusal(Error::BadId);
    if (std::ranges::any_of(members, [&](ThiefId id) { return gang.thieves[id].team.has_value(); }))
        throw refusal(Error::UnavailableId);
    if (std::ssize(gang.crews) >= m_mostTeams)
        throw refusal(Error::TooManyTeams);

    const TeamId id(++gang.lastId);
    Crew& crew = gang.crews[id] = {{id, m_city.nest}, members};
    for (const ThiefId member : members) {
        ThiefReport& thief = gang.thieves[member];
        thief.team = id;
        crew.dexterity += thief.dexterity;
        crew.capacity += thief.capacity;
        --gang.freeThieves;
    }
    return id;
}

Reply Referee::commandCrew(Gang& gang, Crew& crew, const Command& command)
{
    const Cell cell = crew.report.cell;
    if (command.is(verb::describeTeam))
        return teamReply(crew.report);
    if (command.is(verb::describeLocation)) {
        return locationReply(cell == m_city.nest     ? Location::Nest
                             : m_banks.hasBank(cell) ? Location::Bank
                                                     : Location::Regular);
    }
    if (command.is(verb::robBank)) {
        if (!m_banks.hasBank(cell))
            throw refusal(Error::BadLocation);
        const auto haul = m_banks.rob(cell, m_turn, crew.dexterity, crew.capacity - crew.report.loot);
        crew.report.loot += haul ? haul->taken : 0;
        return robberyReply(haul);
    }
    if (command.is(verb::moveTeam)) {
        if (!m_city.contains(cellOf(command)))
            throw refusal(Error::BadLocation);
        if (distance(cell, cellOf(command)) != 1)
            throw refusal(Error::TooFar);
        crew.step = cellOf(command);
        return {};
    }
    if (cell != m_city.nest)
        throw refusal(Error::BadLocation);
    for (const ThiefId member : crew.members)
        gang.thieves[member].team.reset();
    gang.freeThieves += static_cast<int>(crew.members.size());
    gang.crews.erase(TeamId(crew.report.id));
    return {};
}

} // namespace beetledeck::heist
