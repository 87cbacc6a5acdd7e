#include "games/roundup/model/protocol.h"

#include "games/common/plan_book.h"
#include "net/wire/words.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup {
namespace {

constexpr std::array operationVerbs = {&verb::cage, &verb::block, &verb::oneWayBlock, &verb::grenade, &verb::grain};
constexpr std::array queueVerbs = {&verb::queueCage, &verb::queueBlock, &verb::queueOneWayBlock, &verb::queueGrenade,
                                   &verb::queueGrain};

std::vector<std::string_view> readList(const Reply& reply, int count)
{
    return count == 0 ? std::vector<std::string_view>() : net::readWords(net::lineAt(reply, 1), count);
}

constexpr double highestEssentialPrice = 1'000'000;
constexpr double priceOutOfReach = 1 << 26;

std::vector<double> amountsIn(const Reply& prices)
{
    std::vector<double> amounts(Prices().byKind.size());
    std::ranges::transform(net::readWords(net::lineAt(prices, 0), amounts.size()), amounts.begin(), net::readAmount);
    return amounts;
}

} // namespace

net::Vocabulary vocabulary()
{
    static constexpr std::array verbs = {
        &verb::tunnels,      &verb::coors,      &verb::energy,    &verb::score,       &verb::turn,
        &verb::prices,       &verb::cage,       &verb::block,     &verb::oneWayBlock, &verb::grenade,
        &verb::grain,        &handOverVerb,     &acceptPlanVerb,  &rejectPlanVerb,    &draftPlanVerb,
        &verb::funnel,       &verb::lift,       &verb::queueCage, &verb::queueBlock,  &verb::queueOneWayBlock,
        &verb::queueGrenade, &verb::queueGrain, &verb::unqueue};
    return verbs;
}

net::Refusal refusal(Error error)
{
    static constexpr std::array messages = {
        "bad cave identifier",      "there is no tunnel between given caves", "not enough energy",
        "cave is already occupied", "you have already set cage in this cave", "bad direction value",
        "bad turn number"};
    static constexpr std::array ownMessages = {"the caves are not known yet", "there is no funnel",
                                               "too many orders are waiting", "no such order is waiting"};
    const int code = static_cast<int>(error);
    if (error >= Error::CavesUnknown)
        return {Reply::failure(code, ownMessages[code - static_cast<int>(Error::CavesUnknown)])};
    return {Reply::failure(code, messages[code - static_cast<int>(Error::BadCave)])};
}

Command toCommand(const Operation& operation)
{
    Command command{operationVerbs[static_cast<int>(operation.kind)], {operation.cave.value}};
    if (operation.isBlock())
        command.arguments.push_back(operation.other.value);
    // Direction 1 lets coors go only from the higher cave number to the lower one.
    if (operation.kind == Operation::Kind::OneWayBlock)
        command.arguments.push_back(operation.cave < operation.other ? 1 : 0);
    return command;
}

std::optional<Operation> toOperation(const Command& command)
{
    const auto found = std::ranges::find(operationVerbs, command.verb);
    if (found == operationVerbs.end())
        return std::nullopt;
    Operation operation{static_cast<Operation::Kind>(found - operationVerbs.begin()), Cave(command.arguments[0])};
    if (operation.isBlock())
        operation.other = Cave(command.arguments[1]);
    if (command.is(verb::oneWayBlock) && (operation.cave < operation.other) != (command.arguments[2] != 0))
        std::swap(operation.cave, operation.other);
    return operation;
}

Command toQueueDirective(const Operation& operation)
{
    return {queueVerbs[static_cast<int>(operation.kind)], toCommand(operation).arguments};
}

std::optional<Operation> toQueuedOperation(const Command& command)
{
    const auto found = std::ranges::find(queueVerbs, command.verb);
    if (found == queueVerbs.end())
        return std::nullopt;
    return toOperation({operationVerbs[found - queueVerbs.begin()], command.arguments});
}

void checkArguments(const Command& command, const Operation& operation, const CaveGraph& graph)
{
    if (!operation.liesIn(graph))
        throw refusal(Error::BadCave);
    if (operation.isBlock() && !graph.connects(operation.cave, operation.other))
        throw refusal(Error::NoTunnel);
    if (operation.kind == Operation::Kind::OneWayBlock && command.arguments[2] != 0 && command.arguments[2] != 1)
        throw refusal(Error::BadDirection);
}

CaveGraph readTunnels(const Reply& reply)
{
    const auto head = net::readWords(net::lineAt(reply, 0), 2);
    const int caves = net::readInteger(head[0], 1, mostCaves);
    std::vector<Tunnel> tunnels;
    for (const std::string_view item : readList(reply, net::readInteger(head[1], 0, mostTunnels))) {
        const std::size_t dash = item.find('-');
        if (dash == std::string_view::npos)
            throw net::ProtocolError("'" + net::excerpt(item) + "' is not a tunnel");
        tunnels.push_back({Cave(net::readInteger(item.substr(0, dash), 1, caves)),
                           Cave(net::readInteger(item.substr(dash + 1), 1, caves))});
    }
    return {caves, std::move(tunnels)};
}

PerCave<int> readCoors(const Reply& reply, const CaveGraph& graph)
{
    PerCave<int> coors(graph.size());
    for (const std::string_view word : readList(reply, net::readInteger(net::lineAt(reply, 0), 0, mostCoors)))
        ++coors[Cave(net::readInteger(word, 1, graph.size()))];
    return coors;
}

double energyUnitIn(const Reply& prices)
{
    // The other things may be priced out of reach, but a cage and some way of closing a tunnel are needed to play.
    const auto amounts = amountsIn(prices);
    const auto of = [&](Operation::Kind kind) { return amounts[static_cast<int>(kind)]; };
    using enum Operation::Kind;
    const double needed = std::max(of(Cage), std::min({of(Block), of(OneWayBlock), of(Grenade)}));
    return std::max(std::ceil(needed / highestEssentialPrice), 1.0);
}

int readEnergy(const Reply& reply, double unit)
{
    return static_cast<int>(std::min(net::readAmount(net::lineAt(reply, 0)) / unit, priceOutOfReach - 1));
}

Prices readPrices(const Reply& reply)
{
    Prices prices;
    std::ranges::transform(amountsIn(reply), prices.byKind.begin(), [unit = energyUnitIn(reply)](double amount) {
        return static_cast<int>(std::min(std::ceil(amount / unit), priceOutOfReach));
    });
    return prices;
}

Reply tunnelsReply(const CaveGraph& graph)
{
    std::string items;
    for (const Tunnel& tunnel : graph.tunnels()) {
        items += items.empty() ? "" : " ";
        items += std::to_string(tunnel.first.value) + '-' + std::to_string(tunnel.second.value);
    }
    return Reply::data({net::joinNumbers({graph.size(), static_cast<int>(graph.tunnels().size())}), items});
}

Reply coorsReply(const PerCave<int>& coors)
{
    std::vector<int> caves;
    for (int index = 0; index < std::ssize(coors.values()); ++index)
        caves.insert(caves.end(), coors.values()[index], index + 1);
    return Reply::data({std::to_string(caves.size()), net::joinNumbers(caves)});
}

Reply pricesReply(const Prices& prices)
{
    return Reply::data({net::joinNumbers({prices.byKind.begin(), prices.byKind.end()})});
}

} // namespace beetledeck::roundup
