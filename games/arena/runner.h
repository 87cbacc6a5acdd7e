#pragma once

#include "games/arena/tournament.h"

namespace beetledeck::arena {

/// Both are called on the thread that runs the tournament.
struct TournamentObserver {
    /// Once for each match, in the tournament's order, less those after a world is decided.
    std::function<void(const Outcome&)> matchEnded;
    /// Every so often, with the share of the work that is done.
    std::function<void(double)> advanced = [](double) {};
};

/// Plays up to `jobs` matches at once. The first exception, of a match or of the audience, stops them all.
void run(const Tournament& tournament, int jobs, const TournamentObserver& observer);

} // namespace beetledeck::arena
