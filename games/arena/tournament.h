#pragma once

#include "games/arena/entrant.h"
#include "games/arena/team_runner.h"

namespace beetledeck::arena {

inline constexpr int mostMatches = 1'000'000;
inline constexpr int mostTeams = 100;

struct World {
    QString name; ///< what sets it apart from the tournament's other worlds
    Settings settings;

    /// Returns a copy that has the value, and shows it in its name. Throws BadInput.
    World with(const QString& setting, const QString& value) const;
};

/// Returns a copy of each world for each value in `NAME=VALUE,VALUE,...`. Throws BadInput.
std::vector<World> vary(const std::vector<World>& worlds, const QString& values);
/// Like vary(), but for the entrants that take the parameter. The others stay as they are.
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
    bool untilDecided = false;    ///< stop playing a world once every entrant has a verdict, or can never get one
    TeamRunnerFactory makeRunner; ///< required if any team is a bot
    bool keepsJournals = true;    ///< if the runners can write any
    /// If this returns an outcome, the match is not played again. It is called on the match's thread.
    std::function<std::optional<Outcome>(const QString& world, std::uint64_t seed, const QString& entrant)> recall;

    /// Throws BadInput if it is too large, has nothing to decide, has a bot whose command cannot be run, or two
    /// entrants or two worlds have one name.
    void check() const;
    int matches() const;
    int matchesPerSeed() const { return together ? 1 : static_cast<int>(entrants.size()); }
    /// Plays the match with this index, counted from 0. The result depends only on the tournament and the index. Throws
    /// BadInput, Cancelled and, if a pilot, a rival or the referee fails, std::runtime_error.
    Outcome play(int match, Progress& progress) const;
};

/// Both callbacks run on the thread that runs the tournament.
struct TournamentObserver {
    /// Called for each match in the tournament's order. Matches skipped after a world is decided are not reported.
    std::function<void(const Outcome&)> matchEnded;
    /// Called regularly with the share of the work that is done.
    std::function<void(double)> advanced = [](double) {};
};

/// Plays up to `jobs` matches at once. The first exception from a match or from the observer stops them all.
void run(const Tournament& tournament, int jobs, const TournamentObserver& observer);

} // namespace beetledeck::arena
