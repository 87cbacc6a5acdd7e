#include "benchmarks/console/large_worlds.h"

#include "benchmarks/heist/neighbours.h"
#include "games/common/match.h"
#include "games/heist/model/snapshot.h"
#include "games/jigsaw/task.h"
#include "games/roundup/task.h"

#include <QTemporaryDir>

namespace beetledeck {
namespace {

Frame playSomeTurns(const Task& task, int preset, const Overrides& changes)
{
    const QTemporaryDir archives;
    const ServerKind kind{&task, task.presets[preset]};
    WorldSetup world{kind.preset.name, kind.worldSettings(), 1, 4, {}, archives.path()};
    world.settings.apply(changes);
    Match match(kind, world);
    auto owned = task.clientSide->makePlayer({1, kind.pilotSettings(), archives.path()});
    const Player& player = *owned;
    match.addPlayer(0, std::move(owned), kind.pilotSettings());
    for (int team = 1; team < world.teams; ++team)
        match.addRival(team, task.rivalsIn(kind.worldSettings()).front());
    for (int turn = 0; turn < 5; ++turn) {
        match.beginTurn();
        match.endTurn();
    }
    return {{.mode = Mode::Autopilot}, player.snapshot()};
}

} // namespace

Frame largeRoundup(int preset, int caves)
{
    return playSomeTurns(roundup::task(), preset, {{"caves", caves}, {"coors", 10 * caves}});
}

Frame largeJigsaw()
{
    return playSomeTurns(jigsaw::task(), 1, {{"columns", 80}, {"rows", 63}, {"tile", 28}});
}

Frame largeHeist()
{
    using namespace heist;
    constexpr int teams = 60;
    const City city{2000, 3000, {1000, 1500}};
    auto picture = std::make_shared<heist::Snapshot>();
    State& state = picture->state;
    const auto tell = [&](const Command& command, const Reply& reply) {
        state.apply({0, Origin::Pilot, command, reply});
    };
    tell({&verb::describeCity}, cityReply(city));

    // Teams that wander outward leave a ragged map, which is the costly kind to draw.
    Random random(1);
    std::vector<TeamReport> reports;
    for (int id = 1; id <= teams; ++id)
        reports.push_back({TeamId(id), city.nest});
    while (state.explored().count() < 400'000 || state.banks().size() < 8000) {
        state.beginTurn(1);
        for (TeamReport& report : reports) {
            const int heading = random.chance(0.08) ? (report.id.value + random.below(2)) % 4 : random.below(4);
            if (const Cell next = neighbours(report.cell)[heading]; city.contains(next))
                report.cell = next;
        }
        tell({&verb::listTeams}, teamsReply(reports));
        for (const TeamReport& report : reports) {
            if (state.explored().contains(report.cell))
                continue;
            if (random.chance(0.02))
                tell(teamCommand(verb::robBank, report.id), robberyReply(Haul{random.below(50), random.below(50)}));
            else
                tell(teamCommand(verb::describeLocation, report.id), locationReply(Location::Regular));
        }
    }
    for (const TeamReport& report : reports)
        picture->intent[report.id].stops = {random.pick(state.banks()).cell, city.nest};
    return {{.mode = Mode::Autopilot}, picture};
}

} // namespace beetledeck
