#pragma once

#include <vector>

namespace beetledeck::jigsaw {

/// A tile that waits for the one guess of a turn.
struct WaitingTile {
    double chance = 0;     ///< that a guess of it is right
    double share = 1;      ///< of its point that we would keep
    bool isRetried = true; ///< false for a pin, which is guessed only once
    bool isInPlan = false;
    double rank = 0; ///< the highest is guessed first
};

/// What will come of the tiles of one plan.
struct Forecast {
    double points = 0;
    double guesses = 0;
    double firstTurn = 0; ///< counted from now, as lastTurn is
    double lastTurn = 0;
    double lostToRivals = 0; ///< tiles
};

/// Plays the rest of the round in expectation. We guess the tiles by rank, while the rivals take `rivalPace` tiles a
/// turn, from all the `tilesLeft`. Only the guesses of the next `mostTurns` count.
Forecast forecastPlan(std::vector<WaitingTile> tiles, int tilesLeft, double rivalPace, double mostTurns);

} // namespace beetledeck::jigsaw
