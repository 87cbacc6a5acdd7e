#include "games/jigsaw/model/protocol.h"

#include "games/common/plan_book.h"
#include "net/wire/words.h"

#include <array>
#include <set>

namespace beetledeck::jigsaw {
namespace {

constexpr std::string_view hiddenPassword = "[WillShowOnNextTurn]";
constexpr std::size_t longestWord = 200;

int indexAt(const Command& command, int argument, Grid grid)
{
    const int column = command.arguments.at(argument) - 1;
    const int row = command.arguments.at(argument + 1) - 1;
    if (!grid.contains(column, row))
        throw refusal(Error::BadCoordinates);
    return grid.index(column, row);
}

int turnsOf(int degrees)
{
    if (degrees < 0 || degrees > 270 || degrees % 90 != 0)
        throw refusal(Error::BadRotation);
    return degrees / 90;
}

Change readChange(std::string_view line, Grid grid)
{
    const auto words = net::readWords(line, 6);
    const auto index = [&](int first) {
        return grid.index(net::readInteger(words[first], 1, grid.columns) - 1,
                          net::readInteger(words[first + 1], 1, grid.rows) - 1);
    };
    const int degrees = net::readInteger(words[4], 0, 270);
    const std::string_view teams = words[5];
    if (degrees % 90 != 0 || !teams.starts_with('(') || !teams.ends_with(')'))
        throw net::ProtocolError("'" + net::excerpt(line) + "' is not a placed tile");
    return {{Tile(index(0)), Cell(index(2)), degrees / 90},
            net::readInteger(teams.substr(1, teams.size() - 2), 0, 10'000)};
}

} // namespace

net::Vocabulary vocabulary()
{
    static constexpr std::array verbs = {
        &verb::info,    &verb::points, &verb::turn,   &verb::changes,  &verb::guess,    &verb::pin,    &verb::unpin,
        &verb::requeue, &verb::reject, &verb::allow,  &verb::answer,   &verb::hold,     &verb::resume, &verb::lay,
        &verb::drop,    &verb::take,   &handOverVerb, &acceptPlanVerb, &rejectPlanVerb, &draftPlanVerb};
    return verbs;
}

net::Refusal refusal(Error error)
{
    static constexpr std::array messages = {"bad coordinates",
                                            "bad rotation angle",
                                            "bad turn specification",
                                            "game over - no more puzzles to solve",
                                            "turn hasn't finished yet",
                                            "changes not available",
                                            "already placed",
                                            "not on the table",
                                            "spot taken",
                                            "arguments missing for the last tile",
                                            "named twice"};
    const int code = static_cast<int>(error);
    return {Reply::failure(code, messages[code - static_cast<int>(Error::BadCoordinates)])};
}

Command placementCommand(const Verb& verb, const Placement& placement, Grid grid)
{
    return {&verb, layCommand({grid.laid(placement)}, grid).arguments};
}

Command tileCommand(const Verb& verb, Tile tile, Grid grid)
{
    return {&verb, {grid.column(tile.value) + 1, grid.row(tile.value) + 1}};
}

Placement placementOf(const Command& command, Grid grid)
{
    const int degrees = command.arguments.size() > 4 ? command.arguments[4] : 0;
    return {tileOf(command, grid), Cell(indexAt(command, 2, grid)), turnsOf(degrees)};
}

Tile tileOf(const Command& command, Grid grid)
{
    return Tile(indexAt(command, 0, grid));
}

Command layCommand(const std::vector<LaidTile>& tiles, Grid grid)
{
    Command command{&verb::lay};
    for (const auto& [tile, spot, turns] : tiles)
        command.arguments.insert(command.arguments.end(), {grid.column(tile.value) + 1, grid.row(tile.value) + 1,
                                                           spot.x + 1, spot.y + 1, turns * 90});
    return command;
}

Command dropCommand(const std::vector<Placement>& placements, Grid grid)
{
    Command command{&verb::drop};
    for (const Placement& placement : placements)
        std::ranges::copy(placementCommand(verb::drop, placement, grid).arguments,
                          std::back_inserter(command.arguments));
    return command;
}

Command takeCommand(const std::vector<Tile>& tiles, Grid grid)
{
    Command command{&verb::take};
    for (const Tile tile : tiles)
        command.arguments.insert(command.arguments.end(), {grid.column(tile.value) + 1, grid.row(tile.value) + 1});
    return command;
}

std::vector<LaidTile> laidTilesOf(const Command& command, Grid grid)
{
    const std::vector<int>& numbers = command.arguments;
    if (numbers.size() % 5 != 0)
        throw refusal(Error::UnfinishedTile);
    std::vector<LaidTile> tiles;
    std::set<Tile> named;
    for (int first = 0; first < std::ssize(numbers); first += 5) {
        tiles.push_back({Tile(indexAt(command, first, grid)),
                         {numbers[first + 2] - 1, numbers[first + 3] - 1},
                         turnsOf(numbers[first + 4])});
        if (!named.insert(tiles.back().tile).second)
            throw refusal(Error::NamedTwice);
    }
    return tiles;
}

std::vector<Placement> placementsOf(const Command& command, Grid grid)
{
    std::vector<Placement> placements;
    std::set<Cell> named;
    for (const auto& [tile, spot, turns] : laidTilesOf(command, grid)) {
        const auto cell = grid.cellAt(spot);
        if (!cell || !named.insert(*cell).second)
            throw refusal(cell ? Error::NamedTwice : Error::BadCoordinates);
        placements.push_back({tile, *cell, turns});
    }
    return placements;
}

std::vector<Tile> tilesOf(const Command& command, Grid grid)
{
    if (command.arguments.size() % 2 != 0)
        throw refusal(Error::UnfinishedTile);
    std::vector<Tile> tiles;
    for (int first = 0; first < std::ssize(command.arguments); first += 2)
        tiles.emplace_back(indexAt(command, first, grid));
    return tiles;
}

bool mentions(const Command& command, const Placement& placement, Grid grid)
{
    const std::vector<int> wanted = placementCommand(verb::guess, placement, grid).arguments;
    const std::vector<int>& given = command.arguments;
    if (given.size() == 4)
        return placement.turns == 0 && std::equal(given.begin(), given.end(), wanted.begin());
    for (int first = 0; first + 5 <= std::ssize(given); first += 5) {
        if (std::equal(wanted.begin(), wanted.end(), given.begin() + first))
            return true;
    }
    return false;
}

Round readInfo(const Reply& reply)
{
    // readWords() is not used here, because its error message would quote the password.
    const auto words = net::splitWords(net::lineAt(reply, 0));
    if (words.size() != 4 || words[0].size() > longestWord || words[1].size() > longestWord)
        throw net::ProtocolError("it is not a name, a password and two numbers");
    const int columns = net::readInteger(words[2], 1, mostTilesInRound);
    return {std::string(words[0]),
            words[1] == hiddenPassword ? "" : std::string(words[1]),
            {columns, net::readInteger(words[3], 1, mostTilesInRound / columns)}};
}

const std::string& readChangesRound(const Reply& reply)
{
    return net::lineAt(reply, 0);
}

Changes readChanges(const Reply& reply, Grid grid)
{
    Changes changes{readChangesRound(reply), net::readInteger(net::lineAt(reply, 1), 0, grid.size())};
    const int count = net::readInteger(net::lineAt(reply, 2), 0, grid.size());
    for (int index = 0; index < count; ++index)
        changes.placed.push_back(readChange(net::lineAt(reply, 3 + index), grid));
    return changes;
}

Reply infoReply(const Round& round)
{
    return Reply::data({round.name + ' ' + (round.password.empty() ? std::string(hiddenPassword) : round.password) +
                        ' ' + net::joinNumbers({round.grid.columns, round.grid.rows})});
}

Reply changesReply(const Changes& changes, Grid grid)
{
    Reply reply =
        Reply::data({changes.round, std::to_string(changes.tilesLeft), std::to_string(changes.placed.size())});
    for (const Change& change : changes.placed) {
        reply.lines.push_back(net::joinNumbers(placementCommand(verb::guess, change.placement, grid).arguments) + " (" +
                              std::to_string(change.teams) + ')');
    }
    return reply;
}

void concealPassword(Reply& reply)
{
    for (std::string& line : reply.lines) {
        const auto words = net::splitWords(line);
        if (words.size() > 1 && words[1] != hiddenPassword)
            line.replace(words[1].data() - line.data(), words[1].size(), "***");
    }
}

} // namespace beetledeck::jigsaw
