#pragma once

#include "games/arena/tournament.h"

namespace beetledeck::arena {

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
