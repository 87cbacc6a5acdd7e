#pragma once

#include "games/common/exchange.h"
#include "games/jigsaw/model/geometry.h"

namespace beetledeck::jigsaw {

/// An INFO reply with a larger grid is rejected. No solver handles that many tiles.
inline constexpr int mostTilesInRound = 1'000'000;

namespace verb {
inline constexpr Verb info = queryVerb("INFO");
inline constexpr Verb points = queryVerb("POINTS");
inline constexpr Verb turn = queryVerb("TURN");
inline constexpr Verb changes{"CHANGES", "[turn]", Verb::Kind::Query, 0, 1, {3, net::ReplyShape::Tail::CountedLines}};
inline constexpr Verb guess{"GUESS", "kp wp korg worg [rot]", Verb::Kind::Action, 4, 5};

inline constexpr Verb pin{"PIN", "kp wp korg worg [rot] [group]", Verb::Kind::Directive, 4, 6};
inline constexpr Verb unpin = fixedVerb(Verb::Kind::Directive, "UNPIN", "kp wp");
inline constexpr Verb requeue = fixedVerb(Verb::Kind::Directive, "REQUEUE", "kp wp position");
inline constexpr Verb reject = fixedVerb(Verb::Kind::Directive, "REJECT", "kp wp korg worg rot");
inline constexpr Verb answer = fixedVerb(Verb::Kind::Directive, "ANSWER", "kp wp korg worg rot");
inline constexpr Verb allow = fixedVerb(Verb::Kind::Directive, "ALLOW", "kp wp korg worg rot");
inline constexpr Verb hold = fixedVerb(Verb::Kind::Directive, "HOLD", "");
inline constexpr Verb resume = fixedVerb(Verb::Kind::Directive, "RESUME", "");

// LAY, DROP and TAKE repeat their arguments for each tile, so that a fragment moves in one step or not at all.
inline constexpr Verb lay{"LAY", "kp wp column row rot ...", Verb::Kind::Directive, 5, 5 * mostTilesInRound};
inline constexpr Verb drop{"DROP", "kp wp korg worg rot ...", Verb::Kind::Directive, 5, 5 * mostTilesInRound};
inline constexpr Verb take{"TAKE", "kp wp ...", Verb::Kind::Directive, 2, 2 * mostTilesInRound};
} // namespace verb

net::Vocabulary vocabulary();

enum class Error {
    BadCoordinates = 101,
    BadRotation,
    BadTurn,
    GameOver,
    TurnUnfinished,
    ChangesGone,
    /// The server sends no code from AlreadyPlaced on: they refuse directives. AlreadyPlaced means that the tile or
    /// the cell is taken.
    AlreadyPlaced,
    /// The codes from OffTable on refuse LAY, DROP and TAKE.
    OffTable,
    SpotTaken,
    UnfinishedTile,
    NamedTwice,
};
net::Refusal refusal(Error error);

struct Round {
    std::string name;
    std::string password; ///< empty until the round opens
    Grid grid;

    friend bool operator==(const Round&, const Round&) = default;
};

struct Change {
    Placement placement;
    int teams = 1; ///< how many teams placed the tile in this turn and shared its point
};

struct Changes {
    std::string round;
    int tilesLeft = 0;
    std::vector<Change> placed;
};

/// Makes a GUESS, PIN, ANSWER, REJECT or ALLOW command.
Command placementCommand(const Verb& verb, const Placement& placement, Grid grid);
Command tileCommand(const Verb& verb, Tile tile, Grid grid);
/// placementOf() and tileOf() throw net::Refusal for bad coordinates or a bad rotation.
Placement placementOf(const Command& command, Grid grid);
Tile tileOf(const Command& command, Grid grid);

Command layCommand(const std::vector<LaidTile>& tiles, Grid grid);
Command dropCommand(const std::vector<Placement>& placements, Grid grid);
Command takeCommand(const std::vector<Tile>& tiles, Grid grid);
/// laidTilesOf(), placementsOf() and tilesOf() read the arguments of LAY, DROP and TAKE. They throw net::Refusal.
std::vector<LaidTile> laidTilesOf(const Command& command, Grid grid);
std::vector<Placement> placementsOf(const Command& command, Grid grid);
std::vector<Tile> tilesOf(const Command& command, Grid grid);
/// Whether the arguments of a GUESS, PIN or DROP include this placement.
bool mentions(const Command& command, const Placement& placement, Grid grid);

/// Every read...() function throws net::ProtocolError for an impossible reply.
Round readInfo(const Reply& reply);
const std::string& readChangesRound(const Reply& reply);
Changes readChanges(const Reply& reply, Grid grid);

Reply infoReply(const Round& round);
Reply changesReply(const Changes& changes, Grid grid);
/// Replaces the password in an INFO reply with stars.
void concealPassword(Reply& reply);

} // namespace beetledeck::jigsaw
