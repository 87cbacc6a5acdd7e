#include "benchmarks/heist/ceiling.h"

namespace beetledeck::heist {

std::vector<Cell> ringOf(const City& city, int steps)
{
    std::vector<Cell> cells;
    for (int step = 0; step < steps; ++step) {
        const int rest = steps - step;
        for (const auto& [down, right] : {Cell{step, rest}, {rest, -step}, {-step, -rest}, {-rest, step}}) {
            if (const Cell cell{city.nest.row + down, city.nest.column + right}; city.contains(cell))
                cells.push_back(cell);
        }
    }
    return cells;
}

double ceilingOf(Vaults vaults, const City& city, int turns, double pointTurns)
{
    double total = 0;
    for (int steps = 1; 2 * steps <= turns && pointTurns >= 1; ++steps) {
        for (const Cell cell : ringOf(city, steps)) {
            if (!vaults.hasBank(cell))
                continue;
            double coins = 0;
            for (int turn = steps; turn <= turns - steps; ++turn)
                coins += vaults.rob(cell, turn, highestSecurity, highestLimit).value().taken;
            const double carried = std::min(coins, pointTurns / (2 * steps));
            total += carried;
            pointTurns -= carried * 2 * steps;
        }
    }
    return total;
}

} // namespace beetledeck::heist
