#pragma once

#include "games/common/exchange.h"
#include "games/roundup/model/cave_graph.h"

#include <array>
#include <optional>

namespace beetledeck::roundup {

namespace verb {
inline constexpr Verb tunnels = queryVerb("TUNNELS", 1, net::ReplyShape::Tail::OneLine);
inline constexpr Verb coors = queryVerb("COORS", 1, net::ReplyShape::Tail::OneLine);
inline constexpr Verb energy = queryVerb("ENERGY");
inline constexpr Verb score = queryVerb("SCORE");
inline constexpr Verb turn = queryVerb("TURN");
inline constexpr Verb prices = queryVerb("PRICES");
inline constexpr Verb cage = fixedVerb(Verb::Kind::Action, "CAGE", "cave");
inline constexpr Verb block = fixedVerb(Verb::Kind::Action, "BBLOCK", "cave cave");
inline constexpr Verb oneWayBlock = fixedVerb(Verb::Kind::Action, "MBLOCK", "cave cave direction");
inline constexpr Verb grenade = fixedVerb(Verb::Kind::Action, "GRENADE", "cave");
inline constexpr Verb grain = fixedVerb(Verb::Kind::Action, "GRAIN", "cave");

inline constexpr Verb funnel = fixedVerb(Verb::Kind::Directive, "FUNNEL", "cave");
inline constexpr Verb lift = fixedVerb(Verb::Kind::Directive, "LIFT", "");
inline constexpr Verb queueCage = fixedVerb(Verb::Kind::Directive, "QUEUE_CAGE", "cave");
inline constexpr Verb queueBlock = fixedVerb(Verb::Kind::Directive, "QUEUE_BBLOCK", "cave cave");
inline constexpr Verb queueOneWayBlock = fixedVerb(Verb::Kind::Directive, "QUEUE_MBLOCK", "cave cave direction");
inline constexpr Verb queueGrenade = fixedVerb(Verb::Kind::Directive, "QUEUE_GRENADE", "cave");
inline constexpr Verb queueGrain = fixedVerb(Verb::Kind::Directive, "QUEUE_GRAIN", "cave");
inline constexpr Verb unqueue{.name = "UNQUEUE", .usage = "[position]", .kind = Verb::Kind::Directive, .most = 1};
} // namespace verb

net::Vocabulary vocabulary();

enum class Error {
    BadCave = 100,
    NoTunnel,
    NotEnoughEnergy,
    CaveOccupied,
    CageAlreadyHere,
    BadDirection,
    BadTurn,
    // The codes from 900 on never come from a server. The client uses them to refuse directives.
    CavesUnknown = 900,
    NoFunnel,
    QueueFull,
    NotQueued,
};
net::Refusal refusal(Error error);

/// Something that energy buys.
struct Operation {
    /// The kinds are in the order of the reply to PRICES.
    enum class Kind { Cage, Block, OneWayBlock, Grenade, Grain };

    Kind kind = Kind::Cage;
    Cave cave;
    Cave other; ///< for blocks; a one-way block stops coors that go from `cave` to `other`

    bool isBlock() const { return kind == Kind::Block || kind == Kind::OneWayBlock; }
    bool liesIn(const CaveGraph& graph) const { return graph.contains(cave) && (!isBlock() || graph.contains(other)); }
    friend bool operator==(const Operation&, const Operation&) = default;
    void archive(auto& archive) { archive.field("kind", kind).field("cave", cave).field("other", other); }
};

Command toCommand(const Operation& operation);
/// Returns the operation that a command buys, if it buys one. Any direction but 0 reads as 1.
std::optional<Operation> toOperation(const Command& command);
/// Makes the QUEUE directive for an operation. toQueuedOperation() is the inverse, and is empty for any other command.
Command toQueueDirective(const Operation& operation);
std::optional<Operation> toQueuedOperation(const Command& command);
/// Throws net::Refusal if `command`, which orders or queues `operation`, has a bad cave, tunnel or direction.
void checkArguments(const Command& command, const Operation& operation, const CaveGraph& graph);

struct Prices {
    std::array<int, 5> byKind{};

    int of(Operation::Kind kind) const { return byKind[static_cast<int>(kind)]; }
    void archive(auto& archive) { archive.field("byKind", byKind); }
};

/// Every read...() function throws net::ProtocolError for an impossible reply.
CaveGraph readTunnels(const Reply& reply);
PerCave<int> readCoors(const Reply& reply, const CaveGraph& graph);
/// Returns the prices in the units of energyUnitIn().
Prices readPrices(const Reply& reply);
/// The unit in which energy is counted. It is 1, unless the prices are so high that sums of them would overflow.
double energyUnitIn(const Reply& prices);
/// Returns the energy in whole units, capped just below the cap on prices, so that a capped price is never affordable.
int readEnergy(const Reply& reply, double unit);

Reply tunnelsReply(const CaveGraph& graph);
Reply coorsReply(const PerCave<int>& coors);
Reply pricesReply(const Prices& prices);

} // namespace beetledeck::roundup
