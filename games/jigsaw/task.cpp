#include "games/jigsaw/task.h"

#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/pilot/pilot.h"
#include "games/jigsaw/pilot/spectator.h"
#include "games/jigsaw/server/oracle_rival.h"
#include "games/jigsaw/server/puzzle_maker.h"

#include <QObject>

namespace beetledeck::jigsaw {
namespace {

Preset puzzlePreset(const QString& name, int calls, int flashback, Grid grid, int tile, int quality)
{
    return {name,
            1,
            calls,
            {{"flashback", flashback},
             {"columns", grid.columns},
             {"rows", grid.rows},
             {"tile", tile},
             {"quality", quality}}};
}

class Client : public ClientSide {
public:
    std::unique_ptr<Player> makePlayer(const PlayerSetup& setup) const override
    {
        return std::make_unique<Pilot>(setup);
    }

    std::unique_ptr<Player> makeSpectator(const AttachmentReader& readAttachment) const override
    {
        return std::make_unique<Spectator>(readAttachment);
    }

    void conceal(Exchange& exchange) const override
    {
        if (exchange.command.is(verb::info))
            concealPassword(exchange.reply);
    }

    int checkArchives(const QString& folder) const override { return countReadableArchives(folder); }
};

class Server : public PlainServerSide<Referee, &PuzzleMaker::check> {
public:
    Overrides contestWorld(int turns) const override
    {
        // Several puzzles even in a short contest, and no more archives to hand out than can be played.
        const int roundTurns = std::clamp(turns / 4, 100, 600);
        return {{"round_turns", roundTurns}, {"rounds", (turns + roundTurns - 1) / roundTurns}};
    }

    void prepareHandouts(const WorldSetup& setup, const std::function<void(const QString&)>& report) const override
    {
        const PuzzleMaker maker(setup);
        for (int number = 1; number <= setup.settings.integer("rounds"); ++number)
            report(maker.archivePath(maker.make(number).round));
    }

    std::vector<QString> picturesIn(const QString& folder) const override { return PuzzleMaker::picturesIn(folder); }
};

RivalKind oracle(const QString& name, OracleRival::Habits habits)
{
    return {name, [habits](std::uint64_t seed, const beetledeck::Referee& referee) {
                return std::make_unique<PlainPlayer<State, OracleRival, Snapshot>>(
                    OracleRival(dynamic_cast<const Referee&>(referee), habits, seed));
            }};
}

} // namespace

const Task& task()
{
    static const Task instance{
        .id = "jigsaw",
        .title = [] { return QObject::tr("Jigsaw"); },
        .gaugeTitle = [] { return QObject::tr("Accuracy (%)"); },
        .vocabulary = vocabulary(),
        .presets = {puzzlePreset("B1", 30, 100, {16, 12}, 48, 90), puzzlePreset("B2", 40, 300, {24, 18}, 32, 90),
                    puzzlePreset("B3", 50, 800, {32, 24}, 28, 75)},
        .worldParameters = Referee::parameters,
        .pilotParameters = Pilot::parameters,
        .practiceWorld = {{"rounds", 1'000'000}, {"round_turns", 0}, {"pause", 6}},
        .usesPictures = true,
        .rivals = {oracle("novice", {0.3, false}), oracle("reader", {0.5, true}), oracle("scatterer", {0.7, false})},
        .clientSide = std::make_shared<Client>(),
        .serverSide = std::make_shared<Server>(),
        .texts = commandTexts(),
        .planTexts = planTexts(),
    };
    return instance;
}

} // namespace beetledeck::jigsaw
