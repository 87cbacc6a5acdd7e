#pragma once

#include "games/common/exchange.h"
#include "games/heist/model/gang.h"

#include <optional>

namespace beetledeck::heist {

inline constexpr int mostAssignedStops = 60;

namespace verb {
inline constexpr Verb describeCity = queryVerb("DESCRIBE_CITY", 2);
inline constexpr Verb countRecruits = queryVerb("COUNT_RECRUITS");
inline constexpr Verb getScore = queryVerb("GET_SCORE");
inline constexpr Verb listThieves = queryVerb("LIST_THIEVES", 1, net::ReplyShape::Tail::CountedLines);
inline constexpr Verb listTeams = queryVerb("LIST_TEAMS", 1, net::ReplyShape::Tail::CountedLines);
inline constexpr Verb describeTeam = fixedVerb(Verb::Kind::Query, "DESCRIBE_TEAM", "team", 1);
inline constexpr Verb describeLocation = fixedVerb(Verb::Kind::Query, "DESCRIBE_LOCATION", "team", 1);
inline constexpr Verb trainRecruit = fixedVerb(Verb::Kind::Action, "TRAIN_RECRUIT", "dexterity capacity", 1);
inline constexpr Verb makeTeam{"MAKE_TEAM", "count thief...", Verb::Kind::Action, 2, Verb::counted, {1}};
inline constexpr Verb dismantleTeam = fixedVerb(Verb::Kind::Action, "DISMANTLE_TEAM", "team");
inline constexpr Verb moveTeam = fixedVerb(Verb::Kind::Action, "MOVE_TEAM", "team row column");
inline constexpr Verb robBank = fixedVerb(Verb::Kind::Action, "ROB_BANK", "team", 1);

inline constexpr Verb send = fixedVerb(Verb::Kind::Directive, "SEND", "team row column");
inline constexpr Verb raid = fixedVerb(Verb::Kind::Directive, "RAID", "team row column");
inline constexpr Verb explore = fixedVerb(Verb::Kind::Directive, "EXPLORE", "team top left bottom right");
inline constexpr Verb release = fixedVerb(Verb::Kind::Directive, "RELEASE", "team");
inline constexpr Verb survey = fixedVerb(Verb::Kind::Directive, "SURVEY", "team top left bottom right");
inline constexpr Verb queue = fixedVerb(Verb::Kind::Directive, "QUEUE", "team row column");
inline constexpr Verb tour{"TOUR", "team row column...", Verb::Kind::Directive, 3, 1 + 2 * mostAssignedStops};
inline constexpr Verb job{"JOB", "dexterity capacity row column...", Verb::Kind::Directive, 4,
                          2 + 2 * mostAssignedStops};
inline constexpr Verb scouts{"SCOUTS", "count top left bottom right [tries]", Verb::Kind::Directive, 5, 6};
inline constexpr Verb cancelJobs{"CANCEL_JOBS", "[position]", Verb::Kind::Directive, 0, 1};
} // namespace verb

net::Vocabulary vocabulary();

enum class Error {
    NoRecruits = 101,
    BadSkills,
    NoThieves,
    DuplicateId,
    BadId,
    UnavailableId,
    BadLocation,
    TooFar,
    TooManyTeams,
    // The server never sends TooManyWaiting or HalfACell. Only directives fail with them.
    TooManyWaiting, ///< too many stops or jobs are waiting
    HalfACell,
};
net::Refusal refusal(Error error);

Command trainRecruit(int dexterity);
Command makeTeam(const std::vector<ThiefId>& members);
/// Makes a command for a verb that takes a team alone, or a team and a cell.
Command teamCommand(const Verb& verb, TeamId team);
Command teamCommand(const Verb& verb, TeamId team, Cell cell);
Command exploreArea(TeamId team, Area area, bool tries);
Command scoutsCommand(int count, Area area, bool tries);
Command tourBanks(TeamId team, const std::vector<Cell>& banks);
Command jobCommand(Skills skills, const std::vector<Cell>& banks);

/// The team that a command is about, if it is about one.
std::optional<TeamId> teamOf(const Command& command);
Cell cellOf(const Command& command);
/// Every cell that a command names; for an area, two corners.
std::vector<Cell> cellsOf(const Command& command);
std::optional<Area> areaOf(const Command& command);
/// Tells whether the explorers that a command sends over an area try to rob the banks that they find.
bool triesBanks(const Command& command);
std::vector<ThiefId> membersOf(const Command& command);

struct ThiefReport {
    ThiefId id;
    int dexterity = 0;
    int capacity = 0;
    std::optional<TeamId> team;
};

struct TeamReport {
    TeamId id;
    Cell cell;
    int loot = 0;
};

enum class Location { Regular, Bank, Nest };

/// The result of a successful robbery.
struct Haul {
    int taken = 0;
    int left = 0;
};

/// Every read...() function throws net::ProtocolError for an impossible reply.
City readCity(const Reply& reply);
std::vector<ThiefReport> readThieves(const Reply& reply);
std::vector<TeamReport> readTeams(const Reply& reply, const City& city);
TeamReport readTeam(std::string_view line, const City& city);
Location readLocation(const Reply& reply);
std::optional<Haul> readRobbery(const Reply& reply);

Reply cityReply(const City& city);
Reply thievesReply(const std::vector<ThiefReport>& thieves);
Reply teamsReply(const std::vector<TeamReport>& teams);
Reply teamReply(const TeamReport& team);
Reply locationReply(Location location);
Reply robberyReply(std::optional<Haul> haul);

} // namespace beetledeck::heist
