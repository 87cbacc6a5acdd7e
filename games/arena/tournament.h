#pragma once

#include "games/arena/team_runner.h"

namespace beetledeck::arena {

inline constexpr int mostMatches = 1'000'000;
inline constexpr int mostTeams = 100;

/// Who plays a team: the task's pilot, one of its sparring rivals, or a program of the user's.
struct Entrant {
    QString name;
    QString rivalKind; ///< empty unless it is a sparring rival
    Settings settings;
    QString botCommand; ///< empty unless it is a bot

    bool isPilot() const { return rivalKind.isEmpty() && botCommand.isEmpty(); }
    /// Reads `pilot`, `pilot:NAME=VALUE,NAME=VALUE`, `bot:COMMAND` or a kind of rival. Throws BadInput.
    static Entrant read(const QString& text, const Task& task, const Settings& pilotSettings);
};

struct World {
    QString name; ///< what sets it apart from the tournament's other worlds
    Settings settings;
};

/// Each of the worlds with each value of `NAME=VALUE,VALUE,...`. Throws BadInput.
std::vector<World> vary(const std::vector<World>& worlds, const QString& values);
/// The same for the pilots among the entrants; the others stay as they are.
std::vector<Entrant> sweep(const std::vector<Entrant>& entrants, const QString& values);

/// Every entrant plays every world with every seed.
struct Tournament {
    ServerKind kind;
    std::vector<World> worlds;
    std::vector<Entrant> entrants;
    std::vector<Entrant> field; ///< the other teams of each match
    bool together = false;      ///< the entrants share a match, instead of having one each
    std::uint64_t firstSeed = 1;
    int seeds = 10;
    int turns = 1000;
    QString pictures;
    bool untilDecided = false;    ///< a world's seeds end once every entrant has a verdict, or can get none
    TeamRunnerFactory makeRunner; ///< bots need one

    /// Throws BadInput if it is too large, has nothing to decide, or two entrants or two worlds have one name.
    void check() const;
    int matches() const;
    int matchesPerSeed() const { return together ? 1 : static_cast<int>(entrants.size()); }
    /// Depends on nothing but the tournament and the number, from 0. Throws BadInput, Cancelled and, if a
    /// pilot, a rival or the referee fails, std::runtime_error.
    Outcome play(int match, Progress& progress) const;
};

} // namespace beetledeck::arena
