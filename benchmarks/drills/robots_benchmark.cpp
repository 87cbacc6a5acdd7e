#include "games/drills/robots.h"

#include <benchmark/benchmark.h>

namespace beetledeck::drills {
namespace {

Swarm fiveHundredRobots()
{
    Swarm swarm = generateSwarm(1);
    swarm.robots.resize(500);
    return swarm;
}

int tryEverySecond(Swarm swarm)
{
    const int count = static_cast<int>(swarm.robots.size());
    std::pair best{std::numeric_limits<int>::max(), 0};
    for (int second = 0; second < swarm.period(); ++second) {
        QPoint sum;
        for (const Robot& robot : swarm.robots)
            sum += robot.start;
        int spread = 0;
        for (auto& [place, velocity] : swarm.robots) {
            spread += (place * count - sum).manhattanLength();
            place += velocity;
            place -= QPoint(place.x() >= swarm.field.width() ? swarm.field.width() : 0,
                            place.y() >= swarm.field.height() ? swarm.field.height() : 0);
        }
        best = std::min(best, {spread, second});
    }
    return best.second;
}

void everySecond(benchmark::State& state)
{
    const Swarm swarm = fiveHundredRobots();
    for ([[maybe_unused]] const auto round : state)
        state.counters["second"] = tryEverySecond(swarm);
}

void axisByAxis(benchmark::State& state)
{
    const Swarm swarm = fiveHundredRobots();
    for ([[maybe_unused]] const auto round : state)
        state.counters["second"] = Spread(swarm).tightestSecond();
}

BENCHMARK(everySecond)->Unit(benchmark::kMicrosecond);
BENCHMARK(axisByAxis)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace beetledeck::drills
