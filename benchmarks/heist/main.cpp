// Plays the pilot alone on C1, first as it is and then with the true banks revealed to it, and prints what its thieves
// spent their time on. Usage: benchmark_heist [SETTING=VALUE]...

#include "benchmarks/heist/bank_oracle.h"
#include "benchmarks/heist/time_breakdown.h"
#include "benchmarks/percentile.h"
#include "games/common/match.h"
#include "games/heist/server/referee.h"
#include "games/heist/task.h"

#include <cstdio>
#include <ctime>
#include <numeric>

namespace beetledeck::heist {
namespace {

constexpr int matchTurns = 2000;
constexpr int matchSeeds = 5;

struct Figures {
    double ofCeiling = 0;
    TimeBreakdown::Uses shares{};
    double slowTurn = 0; ///< the 99th percentile, in ms of the processor's time
};

/// An upper bound on the score: what a gang could earn alone if it knew everything, needed no dexterity and carried
/// every coin by the shortest way. `pointTurns` is the sum of its skill points over the turns. No bank in
/// `simulator` may have been robbed yet.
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

/// The pilot is not told when the match ends.
Figures playAlone(const ServerKind& kind, const Settings& world, std::uint64_t seed, bool informed)
{
    Match match(kind, {.settings = world, .seed = seed, .teams = 1});
    const auto& referee = dynamic_cast<const Referee&>(match.referee());
    const BankSimulator untouched = referee.banks();
    Settings settings = kind.pilotSettings();
    settings.set("max_teams", world.integer("max_teams"));
    auto player = task().clientSide->makePlayer({.seed = seed, .settings = settings});
    auto& state = dynamic_cast<State&>(player->state());
    match.addPlayer(0, std::move(player), settings);

    TimeBreakdown breakdown;
    match.setObserver(0, [&](const Exchange& exchange) { breakdown.recordExchange(exchange, state); });
    auto oracle = informed ? std::optional(BankOracle(untouched, referee.city())) : std::nullopt;
    std::vector<double> turnTimes;
    while (match.turn() < matchTurns) {
        const std::clock_t began = std::clock();
        match.beginTurn();
        match.endTurn();
        turnTimes.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
        breakdown.recordTurn(state);
        if (oracle)
            oracle->revealBanks(state);
    }
    Figures figures{.shares = breakdown.uses(), .slowTurn = percentile(turnTimes, 99)};
    const double pointTurns = std::reduce(figures.shares.begin(), figures.shares.end());
    for (double& share : figures.shares)
        share /= std::max(pointTurns, 1.0);
    figures.ofCeiling = referee.score(0) / std::max(ceilingOf(untouched, referee.city(), matchTurns, pointTurns), 1.0);
    return figures;
}

void printMeans(const ServerKind& kind, const Settings& world, bool informed)
{
    Figures mean;
    for (int seed = 1; seed <= matchSeeds; ++seed) {
        const Figures figures = playAlone(kind, world, seed, informed);
        mean.slowTurn = std::max(mean.slowTurn, figures.slowTurn);
        mean.ofCeiling += figures.ofCeiling / matchSeeds;
        for (std::size_t use = 0; use < mean.shares.size(); ++use)
            mean.shares[use] += figures.shares[use] / matchSeeds;
    }
    std::printf("%-8s %.3f of the ceiling", informed ? "informed" : "as it is", mean.ofCeiling);
    for (std::size_t use = 0; use < mean.shares.size(); ++use)
        std::printf(", %s %.1f%%", TimeBreakdown::useNames[use], 100 * mean.shares[use]);
    std::printf("; 99%% of turns within %.1f ms\n", mean.slowTurn);
}

} // namespace
} // namespace beetledeck::heist

int main(int argc, char** argv)
{
    using namespace beetledeck;
    const ServerKind kind{&heist::task(), heist::task().presets.front()};
    try {
        Settings world = kind.worldSettings();
        for (int index = 1; index < argc; ++index) {
            const QString setting = QString::fromLocal8Bit(argv[index]);
            world.setFromText(setting.section('=', 0, 0), setting.section('=', 1));
        }
        for (const bool informed : {false, true})
            heist::printMeans(kind, world, informed);
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
        return 2;
    }
}
