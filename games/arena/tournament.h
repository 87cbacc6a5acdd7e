#pragma once

#include "games/arena/outcome.h"
#include "games/common/progress.h"
#include "games/common/task.h"

namespace beetledeck::arena {

inline constexpr int mostMatches = 1'000'000;
inline constexpr int mostTeams = 100;

/// Who plays a team: the task's pilot, or one of its sparring rivals.
struct Entrant {
    QString name;
    QString rivalKind; ///< empty for the pilot
    Settings settings;

    /// Reads `pilot`, `pilot:NAME=VALUE,NAME=VALUE` or a kind of rival. Throws BadInput.
    static Entrant read(const QString& text, const Task& task, const Settings& pilotSettings);
};

struct World {
    QString name; ///< what sets it apart from the tournament's other worlds
    Settings settings;
};

/// Each of the worlds with each value of `NAME=VALUE,VALUE,...`. Throws BadInput.
std::vector<World> vary(const std::vector<World>& worlds, const QString& values);
/// The same for the pilots among the entrants; a rival stays as it is.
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

    /// Throws BadInput if it is too large, or if two entrants or two worlds have one name.
    void check() const;
    int matches() const;
    /// Depends on nothing but the tournament and the number, from 0. Throws BadInput and Cancelled.
    Outcome play(int match, Progress& progress) const;
};

} // namespace beetledeck::arena
