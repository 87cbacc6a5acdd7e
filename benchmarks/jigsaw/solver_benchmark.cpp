#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/scenery/scenery.h"
#include "games/jigsaw/solver/solver.h"

#include <benchmark/benchmark.h>
#include <sys/resource.h>

namespace beetledeck::jigsaw {
namespace {

/// A painted scene of the benchmark's columns and rows, in tiles of 28 pixels at quality 90.
struct Sample {
    explicit Sample(const benchmark::State& state)
    {
        constexpr int tileSize = 28;
        Random random(1);
        const QSize size(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
        const Scrambled puzzle = scramble(paintScenery(size * tileSize, 1), tileSize, random);
        const QByteArray file = encodeJpeg(puzzle.image, 90);
        image = ShuffledImage::decode(std::vector<std::uint8_t>(file.begin(), file.end()), puzzle.grid);
        truth = puzzle.truth;
    }

    std::shared_ptr<const Seams> measure(const Kernels& kernels = vectorKernels())
    {
        return std::make_shared<const Seams>(image, kernels, Stage{progress});
    }

    ShuffledImage image;
    std::vector<Placement> truth;
    Progress progress;
};

void measureSeams(benchmark::State& state, Kernels (*kernels)())
{
    Sample sample(state);
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(sample.measure(kernels()));
}

void measureAndAssemble(benchmark::State& state)
{
    Sample sample(state);
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(Solver(sample.measure(), 1).solve({}, sample.progress));
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Times what the pilot waits for each turn: solving again after one more tile is confirmed.
void takeVerdict(benchmark::State& state)
{
    Sample sample(state);
    Solver solver(sample.measure(), 1);
    Constraints constraints{.confirmed = {sample.truth.back()}};
    solver.solve(constraints, sample.progress);
    for ([[maybe_unused]] auto run : state) {
        constraints.confirmed.push_back(sample.truth[constraints.confirmed.size()]);
        benchmark::DoNotOptimize(solver.solve(constraints, sample.progress));
    }
}

void small(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime()->Args({24, 18});
}

} // namespace

BENCHMARK_CAPTURE(measureSeams, scalar, scalarKernels)->Apply(small);
BENCHMARK_CAPTURE(measureSeams, vector, vectorKernels)->Apply(small);
BENCHMARK(measureAndAssemble)->Apply(small)->Args({80, 63});
BENCHMARK(takeVerdict)->Apply(small)->Args({80, 63})->Iterations(100);

} // namespace beetledeck::jigsaw
