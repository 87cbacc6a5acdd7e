#include "benchmarks/heist/ceiling.h"

namespace beetledeck::heist {

double ceilingOf(BankSimulator simulator, const City& city, int turns, double pointTurns)
{
    double total = 0;
    for (int steps = 1; 2 * steps <= turns && pointTurns >= 1; ++steps) {
        for (const Cell cell : ringOf(city, steps)) {
            if (!simulator.hasBank(cell))
                continue;
            double coins = 0;
            for (int turn = steps; turn <= turns - steps; ++turn)
                coins += simulator.rob(cell, turn, highestSecurity, highestLimit).value().taken;
            const double carried = std::min(coins, pointTurns / (2 * steps));
            total += carried;
            pointTurns -= carried * 2 * steps;
        }
    }
    return total;
}

} // namespace beetledeck::heist
