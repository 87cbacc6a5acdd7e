#include "games/heist/model/protocol.h"

#include "games/common/plan_book.h"
#include "net/wire/words.h"

#include <algorithm>

namespace beetledeck::heist {
namespace {

constexpr int largestNumber = 999'999'999;
// The rules allow a bank at most 100 coins, but we accept replies from a server whose banks hold more.
constexpr int mostMoney = 100'000;
constexpr std::array locationNames = {"REGULAR", "BANK", "NEST"};

Cell readCell(std::string_view row, std::string_view column, const City& city)
{
    return {net::readInteger(row, 1, city.rows), net::readInteger(column, 1, city.columns)};
}

std::span<const std::string> listedLines(const Reply& reply)
{
    if (net::readCount(reply) != std::ssize(reply.lines) - 1)
        throw net::ProtocolError("the list is not as long as it says");
    return std::span(reply.lines).subspan(1);
}

std::string teamLine(const TeamReport& team)
{
    return net::joinNumbers({team.id.value, team.cell.row, team.cell.column, team.loot});
}

Command withCells(Command command, const std::vector<Cell>& cells)
{
    for (const Cell cell : cells)
        command.arguments.insert(command.arguments.end(), {cell.row, cell.column});
    return command;
}

bool namesArea(const Command& command)
{
    return command.is(verb::explore) || command.is(verb::survey) || command.is(verb::scouts);
}

} // namespace

net::Vocabulary vocabulary()
{
    static constexpr std::array verbs = {
        &verb::describeCity, &verb::countRecruits, &verb::getScore,      &verb::listThieves,
        &verb::listTeams,    &verb::describeTeam,  &verb::trainRecruit,  &verb::describeLocation,
        &verb::makeTeam,     &verb::moveTeam,      &verb::dismantleTeam, &verb::robBank,
        &verb::send,         &verb::raid,          &verb::explore,       &verb::release,
        &verb::survey,       &verb::queue,         &verb::tour,          &verb::job,
        &verb::scouts,       &verb::cancelJobs,    &handOverVerb,        &acceptPlanVerb,
        &rejectPlanVerb,     &draftPlanVerb};
    return verbs;
}

net::Refusal refusal(Error error)
{
    static constexpr std::array messages = {"no more recruits available",
                                            "invalid skill values",
                                            "no more thieves available",
                                            "duplicate identifier detected",
                                            "invalid identifier",
                                            "unavailable identifier",
                                            "invalid location",
                                            "distance too great",
                                            "too many teams",
                                            "too many are waiting",
                                            "a row without a column"};
    const int code = static_cast<int>(error);
    return {Reply::failure(code, messages[code - static_cast<int>(Error::NoRecruits)])};
}

Command trainRecruit(int dexterity)
{
    return {&verb::trainRecruit, {dexterity, skillPoints - dexterity}};
}

Command makeTeam(const std::vector<ThiefId>& members)
{
    Command command{&verb::makeTeam, {static_cast<int>(members.size())}};
    std::ranges::transform(members, std::back_inserter(command.arguments), &ThiefId::value);
    return command;
}

Command teamCommand(const Verb& verb, TeamId team)
{
    return {&verb, {team.value}};
}

Command teamCommand(const Verb& verb, TeamId team, Cell cell)
{
    return {&verb, {team.value, cell.row, cell.column}};
}

Command exploreArea(TeamId team, Area area, bool tries)
{
    return withCells(teamCommand(tries ? verb::explore : verb::survey, team), {area.first, area.last});
}

Command scoutsCommand(int count, Area area, bool tries)
{
    Command command = withCells({&verb::scouts, {count}}, {area.first, area.last});
    if (!tries)
        command.arguments.push_back(0);
    return command;
}

Command tourBanks(TeamId team, const std::vector<Cell>& banks)
{
    return withCells(teamCommand(verb::tour, team), banks);
}

Command jobCommand(Skills skills, const std::vector<Cell>& banks)
{
    return withCells({&verb::job, {skills.dexterity, skills.capacity}}, banks);
}

std::optional<TeamId> teamOf(const Command& command)
{
    return command.verb->usage.starts_with("team") ? std::optional(TeamId(command.arguments[0])) : std::nullopt;
}

Cell cellOf(const Command& command)
{
    return {command.arguments.at(1), command.arguments.at(2)};
}

std::vector<Cell> cellsOf(const Command& command)
{
    if (!namesArea(command) && command.verb->usage.find("row column") == std::string_view::npos)
        return {};
    std::vector<Cell> cells;
    for (std::size_t index = command.is(verb::job) ? 2 : 1; index + 1 < command.arguments.size(); index += 2)
        cells.push_back({command.arguments[index], command.arguments[index + 1]});
    return cells;
}

std::optional<Area> areaOf(const Command& command)
{
    if (!namesArea(command))
        return std::nullopt;
    const std::vector<Cell> corners = cellsOf(command);
    return areaBetween(corners.at(0), corners.at(1));
}

bool triesBanks(const Command& command)
{
    const bool toldNotTo = std::ssize(command.arguments) == verb::scouts.most && command.arguments.back() == 0;
    return !command.is(verb::survey) && !toldNotTo;
}

std::vector<ThiefId> membersOf(const Command& command)
{
    std::vector<ThiefId> members;
    std::transform(command.arguments.begin() + 1, command.arguments.end(), std::back_inserter(members),
                   [](int number) { return ThiefId(number); });
    return members;
}

City readCity(const Reply& reply)
{
    const auto size = net::readWords(net::lineAt(reply, 0), 2);
    const auto nest = net::readWords(net::lineAt(reply, 1), 2);
    City city{net::readInteger(size[0], 1, longestCitySide), net::readInteger(size[1], 1, longestCitySide)};
    city.nest = readCell(nest[0], nest[1], city);
    return city;
}

std::vector<ThiefReport> readThieves(const Reply& reply)
{
    std::vector<ThiefReport> thieves;
    for (const std::string& line : listedLines(reply)) {
        const auto words = net::readWords(line, 4);
        const int team = net::readInteger(words[3], -1, largestNumber);
        thieves.push_back({ThiefId(net::readInteger(words[0], 0, largestNumber)),
                           net::readInteger(words[1], 0, skillPoints), net::readInteger(words[2], 0, skillPoints),
                           team < 0 ? std::nullopt : std::optional(TeamId(team))});
    }
    return thieves;
}

std::vector<TeamReport> readTeams(const Reply& reply, const City& city)
{
    std::vector<TeamReport> teams;
    for (const std::string& line : listedLines(reply))
        teams.push_back(readTeam(line, city));
    return teams;
}

TeamReport readTeam(std::string_view line, const City& city)
{
    const auto words = net::readWords(line, 4);
    return {TeamId(net::readInteger(words[0], 0, largestNumber)), readCell(words[1], words[2], city),
            net::readInteger(words[3], 0, largestNumber)};
}

Location readLocation(const Reply& reply)
{
    const auto found = std::ranges::find(locationNames, net::lineAt(reply, 0));
    if (found == locationNames.end())
        throw net::ProtocolError("'" + net::excerpt(reply.lines[0]) + "' is no kind of location");
    return static_cast<Location>(found - locationNames.begin());
}

std::optional<Haul> readRobbery(const Reply& reply)
{
    if (net::lineAt(reply, 0) == "FAILURE")
        return std::nullopt;
    const auto words = net::readWords(reply.lines[0], 3);
    if (words[0] != "SUCCESS")
        throw net::ProtocolError("'" + net::excerpt(reply.lines[0]) + "' is neither SUCCESS nor FAILURE");
    return Haul{net::readInteger(words[1], 0, mostMoney), net::readInteger(words[2], 0, mostMoney)};
}

Reply cityReply(const City& city)
{
    return Reply::data(
        {net::joinNumbers({city.rows, city.columns}), net::joinNumbers({city.nest.row, city.nest.column})});
}

Reply thievesReply(const std::vector<ThiefReport>& thieves)
{
    Reply reply = Reply::data({std::to_string(thieves.size())});
    for (const ThiefReport& thief : thieves) {
        reply.lines.push_back(
            net::joinNumbers({thief.id.value, thief.dexterity, thief.capacity, thief.team ? thief.team->value : -1}));
    }
    return reply;
}

Reply teamsReply(const std::vector<TeamReport>& teams)
{
    Reply reply = Reply::data({std::to_string(teams.size())});
    std::ranges::transform(teams, std::back_inserter(reply.lines), teamLine);
    return reply;
}

Reply teamReply(const TeamReport& team)
{
    return Reply::data({teamLine(team)});
}

Reply locationReply(Location location)
{
    return Reply::data({locationNames[static_cast<int>(location)]});
}

Reply robberyReply(std::optional<Haul> haul)
{
    return Reply::data({haul ? "SUCCESS " + net::joinNumbers({haul->taken, haul->left}) : "FAILURE"});
}

} // namespace beetledeck::heist
