#include "games/jigsaw/pilot/forecast.h"

#include "games/jigsaw/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace beetledeck::jigsaw {

Forecast forecastPlan(std::vector<WaitingTile> tiles, int tilesLeft, double rivalPace, double mostTurns)
{
    std::ranges::sort(tiles, std::greater(), &WaitingTile::rank);
    Forecast forecast;
    double turn = 0;
    // Rivals find the same tiles easy as we do, so they take those first.
    const auto appealOf = [](const WaitingTile& tile) { return std::max(tile.chance, planTuning.leastChance); };
    double untried = std::max(tilesLeft - static_cast<double>(tiles.size()), 0.0);
    for (const WaitingTile& tile : tiles)
        untried += appealOf(tile);
    double hazard = 0; // of a sure tile, summed until `turn`
    for (const WaitingTile& tile : tiles) {
        const double stillFree = std::exp(-hazard * appealOf(tile));
        // The solver gets surer as neighbours are placed, so even a hopeless tile takes only so many guesses.
        const double tries = tile.isRetried ? 1 / std::max(tile.chance, planTuning.leastChance) : 1;
        const double guesses = stillFree * tries;
        if (tile.isInPlan && turn < mostTurns) {
            const double part = turn + guesses > mostTurns ? (mostTurns - turn) / guesses : 1;
            if (forecast.guesses == 0)
                forecast.firstTurn = turn;
            forecast.points += part * stillFree * tile.share * (tile.isRetried ? 1 : tile.chance);
            forecast.guesses += part * guesses;
            forecast.lostToRivals += 1 - stillFree;
            forecast.lastTurn = turn + part * guesses;
        }
        turn += guesses;
        hazard += rivalPace * tries / untried;
        untried -= appealOf(tile);
    }
    return forecast;
}

} // namespace beetledeck::jigsaw
