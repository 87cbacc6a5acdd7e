#include "games/jigsaw/pilot/forecast.h"

#include "games/jigsaw/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace beetledeck::jigsaw {

Forecast forecastPlan(std::vector<WaitingTile> tiles, int tilesLeft, double rivalPace)
{
    std::ranges::sort(tiles, std::greater(), &WaitingTile::rank);
    Forecast forecast;
    double turn = 0;
    double stillFree = 1; // the chance that no rival has placed a given tile by `turn`
    double untried = std::max<double>(tilesLeft, static_cast<double>(tiles.size()));
    for (const WaitingTile& tile : tiles) {
        // The solver gets surer as neighbours are placed, so even a hopeless tile takes only so many guesses.
        const double tries = tile.isRetried ? 1 / std::max(tile.chance, planTuning.leastChance) : 1;
        const double guesses = stillFree * tries;
        if (tile.isInPlan) {
            if (forecast.guesses == 0)
                forecast.firstTurn = turn;
            forecast.points += stillFree * tile.share * (tile.isRetried ? 1 : tile.chance);
            forecast.guesses += guesses;
            forecast.lostToRivals += 1 - stillFree;
            forecast.lastTurn = turn + guesses;
        }
        turn += guesses;
        stillFree *= std::exp(-rivalPace * tries / untried);
        --untried;
    }
    return forecast;
}

} // namespace beetledeck::jigsaw
