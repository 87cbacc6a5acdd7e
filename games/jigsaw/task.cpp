#include "games/jigsaw/task.h"

#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/pilot/pilot.h"
#include "games/jigsaw/pilot/spectator.h"
#include "games/jigsaw/server/puzzle_maker.h"
#include "games/jigsaw/server/sparring.h"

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

class JigsawTask : public Task {
public:
    QString id() const override { return "jigsaw"; }
    QString title() const override { return QObject::tr("Jigsaw"); }
    QString gaugeTitle() const override { return QObject::tr("Hit rate, %"); }
    net::Vocabulary vocabulary() const override { return jigsaw::vocabulary(); }
    std::vector<Parameter> worldParameters() const override { return Referee::parameters(); }
    std::vector<Parameter> pilotParameters() const override { return Pilot::parameters(); }
    Overrides practiceWorld() const override { return {{"rounds", 1'000'000}, {"round_turns", 0}, {"pause", 6}}; }
    Overrides contestWorld(int turns) const override
    {
        // Several puzzles even in a short contest, and no more archives to hand out than can be played.
        const int roundTurns = std::clamp(turns / 4, 100, 600);
        return {{"round_turns", roundTurns}, {"rounds", (turns + roundTurns - 1) / roundTurns}};
    }
    int checkArchives(const QString& folder) const override { return countReadableArchives(folder); }
    QStringList rivalKinds() const override { return {"novice", "reader", "scatterer"}; }

    bool usesPictures() const override { return true; }

    std::vector<Preset> presets() const override
    {
        return {puzzlePreset("B1", 30, 100, {16, 12}, 48, 90), puzzlePreset("B2", 40, 300, {24, 18}, 32, 90),
                puzzlePreset("B3", 50, 800, {32, 24}, 28, 75)};
    }

    void checkWorld(const Settings& world) const override { PuzzleMaker::check(world); }
    void checkPictures(const QString& folder) const override { picturesIn(folder); }
    std::vector<QString> picturesIn(const QString& folder) const override { return PuzzleMaker::picturesIn(folder); }

    std::unique_ptr<beetledeck::Referee> makeReferee(const WorldSetup& setup) const override
    {
        return std::make_unique<Referee>(setup);
    }

    void prepareHandouts(const WorldSetup& setup, const std::function<void(const QString&)>& report) const override
    {
        const PuzzleMaker maker(setup);
        for (int number = 1; number <= setup.settings.integer("rounds"); ++number)
            report(maker.archivePath(maker.make(number).round));
    }

    std::unique_ptr<Player> makePlayer(const PlayerSetup& setup) const override
    {
        return std::make_unique<Pilot>(setup);
    }

    std::unique_ptr<Player> makeSpectator(const AttachmentReader& readAttachment) const override
    {
        return std::make_unique<Spectator>(readAttachment);
    }

    std::unique_ptr<Player> makeRival(const QString& kind, std::uint64_t seed,
                                      const beetledeck::Referee& referee) const override
    {
        const Peeker::Habits habits{kind == "novice" ? 0.3 : kind == "reader" ? 0.5 : 0.7, kind == "reader"};
        return std::make_unique<PlainPlayer<State, Peeker, Snapshot>>(
            Peeker(dynamic_cast<const Referee&>(referee), habits, seed));
    }

    void conceal(Exchange& exchange) const override
    {
        if (exchange.command.is(verb::info))
            concealPassword(exchange.reply);
    }

    QString describe(const Command& command) const override
    {
        const std::vector<int>& numbers = command.arguments;
        if (command.is(verb::hold))
            return QObject::tr("Hold the queue");
        if (command.is(verb::resume))
            return QObject::tr("Go on with the queue");
        if (command.isQuery() || numbers.size() < 2)
            return QString::fromStdString(command.text());
        const auto place = [&](int first) { return QString("%1,%2").arg(numbers[first]).arg(numbers[first + 1]); };
        if (command.is(verb::unpin))
            return QObject::tr("Lift tile %1").arg(place(0));
        if (command.is(verb::requeue))
            return QObject::tr("Tile %1 to place %2 in the queue").arg(place(0)).arg(numbers[2]);
        const int tiles = static_cast<int>(numbers.size()) / (command.is(verb::take) ? 2 : 5);
        if (command.is(verb::take))
            return QObject::tr("Take %n tile(s) off the table", nullptr, tiles);
        if (command.is(verb::lay))
            return QObject::tr("Lay %n tile(s) on the table", nullptr, tiles);
        if (command.is(verb::drop))
            return QObject::tr("Drop %n tile(s) on the board at %1", nullptr, tiles).arg(place(2));
        const QString pattern = command.is(verb::guess)    ? QObject::tr("Guess tile %1 at %2, %3°")
                                : command.is(verb::pin)    ? QObject::tr("Pin tile %1 at %2, %3°")
                                : command.is(verb::reject) ? QObject::tr("Rule out tile %1 at %2, %3°")
                                                           : QObject::tr("Allow tile %1 at %2, %3°");
        return pattern.arg(place(0), place(2)).arg(numbers.size() > 4 ? numbers[4] : 0);
    }

protected:
    QString explainCode(const Command& /*command*/, int code) const override
    {
        switch (static_cast<Error>(code)) {
        case Error::BadCoordinates: return QObject::tr("That is outside the puzzle");
        case Error::BadRotation: return QObject::tr("The rotation must be 0, 90, 180 or 270");
        case Error::BadTurn: return QObject::tr("There is no such turn");
        case Error::GameOver: return QObject::tr("There are no more puzzles");
        case Error::TurnUnfinished: return QObject::tr("That turn has not ended yet");
        case Error::ChangesGone: return QObject::tr("The server no longer remembers that turn");
        case Error::AlreadyPlaced: return QObject::tr("That tile or cell is placed already");
        case Error::OffTable:
            return QObject::tr("That spot is not on the table: it touches the board, or is too far from it");
        case Error::SpotTaken: return QObject::tr("Another tile lies on that spot of the table");
        case Error::UnfinishedTile: return QObject::tr("Some numbers are missing for the last tile");
        case Error::NamedTwice: return QObject::tr("A tile or a cell is named twice");
        }
        return {};
    }
};

} // namespace

const Task& task()
{
    static const JigsawTask instance;
    return instance;
}

} // namespace beetledeck::jigsaw
