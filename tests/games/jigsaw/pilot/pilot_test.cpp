#include "games/common/match.h"
#include "games/jigsaw/pilot/pilot.h"
#include "games/jigsaw/server/referee.h"
#include "games/jigsaw/task.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace beetledeck;
using namespace beetledeck::jigsaw;

namespace {

/// A small world in which team 0 is the pilot and the test moves team 1. Background jobs can be held back.
struct Table {
    static constexpr Grid grid{8, 6};

    explicit Table(const Overrides& world = {})
        : match(kind, {"B1", worldSettings(world), 7, 2, {}, folder.path()}),
          dispatcher(std::make_unique<Pilot>(PlayerSetup{1, kind.pilotSettings(), folder.path(),
                                                         [this](std::function<void()> job) {
                                                             if (holdsJobs)
                                                                 heldJob = std::move(job);
                                                             else
                                                                 job();
                                                         }}),
                     kind.pilotSettings(), Mode::Autopilot)
    {
    }

    Settings worldSettings(const Overrides& world) const
    {
        Settings settings = kind.worldSettings();
        settings.apply({{"columns", grid.columns}, {"rows", grid.rows}, {"tile", 32}, {"rounds", 1}});
        settings.apply({{"first_round_turn", 0}, {"round_turns", 0}});
        settings.apply(world);
        return settings;
    }

    /// Lets the pilot talk until it has no more to say. Returns its guesses.
    std::vector<Placement> talk()
    {
        std::vector<Placement> guesses;
        for (;;) {
            const int left = kind.preset.calls - 2 - calls;
            const Dispatcher::Batch batch = dispatcher.next({left, left, kind.preset.calls - 2});
            if (batch.orders.empty())
                return guesses;
            for (const Order& order : batch.orders) {
                ++calls;
                dispatcher.record({match.turn(), batch.origin, order.command, match.call(0, order.command)});
                if (order.command.is(verb::guess))
                    guesses.push_back(placementOf(order.command, grid));
            }
        }
    }

    void endTurn()
    {
        match.endTurn();
        dispatcher.beginTurn(1);
        calls = 0;
    }

    void play(int turns)
    {
        for (int turn = 0; turn < turns; ++turn) {
            talk();
            endTurn();
        }
    }

    void rivalPlacesFirstFreeCell()
    {
        match.call(1,
                   placementCommand(verb::guess, std::ranges::min(referee().unplaced(), {}, &Placement::cell), grid));
    }

    void direct(const Verb& verb, const Placement& placement)
    {
        dispatcher.record({match.turn(), Origin::Operator, placementCommand(verb, placement, grid), {}});
    }

    const jigsaw::Referee& referee() const { return dynamic_cast<const jigsaw::Referee&>(match.referee()); }
    double score() const { return match.scores()[0]; }
    jigsaw::Snapshot snapshot() const { return dynamic_cast<const jigsaw::Snapshot&>(*dispatcher.player().snapshot()); }

    QTemporaryDir folder;
    ServerKind kind{&task(), task().presets().front()};
    Match match;
    Dispatcher dispatcher;
    int calls = 0;
    bool holdsJobs = false;
    std::function<void()> heldJob;
};

} // namespace

class PilotTest : public QObject {
    Q_OBJECT

private slots:
    void playsRoundsToTheEndOfTheGame()
    {
        Table table({{"rounds", 2}, {"first_round_turn", 2}, {"pause", 3}});
        int misses = 0;
        while (!table.referee().over() && misses < 10) {
            const bool open = table.referee().isOpen();
            const double before = table.score();
            QCOMPARE(table.talk().size(), open ? 1U : 0U);
            table.endTurn();
            misses += open && table.score() == before ? 1 : 0;
        }
        QCOMPARE(table.score(), 2.0 * Table::grid.size());
        QVERIFY(table.talk().empty());
        QCOMPARE(table.snapshot().state.phase(), State::Phase::GameOver);
    }

    void joinsMidRoundAndCatchesUpWithinTheBudget()
    {
        Table table;
        for (int turn = 0; turn < 35; ++turn) {
            table.rivalPlacesFirstFreeCell();
            table.endTurn();
        }
        for (int turn = 0; turn < 2; ++turn) {
            QCOMPARE(table.talk().size(), 1U);
            QVERIFY(table.calls <= table.kind.preset.calls - 2);
            table.endTurn();
        }
        table.play(11);
        QVERIFY(table.score() >= 12);
    }

    void findsTheFreeTilesWhenOldChangesAreGone()
    {
        Table table({{"flashback", 3}});
        for (int turn = 0; turn < 30; ++turn) {
            table.rivalPlacesFirstFreeCell();
            table.endTurn();
        }
        // Each tile placed unseen may cost one guess, but no more.
        table.play(Table::grid.size() + 3);
        QCOMPARE(table.score(), 18.0);
    }

    void keepsOutOfAReadersWay()
    {
        Table table;
        table.play(2);
        const double before = table.score();
        for (int turn = 0; turn < 18; ++turn) {
            table.rivalPlacesFirstFreeCell();
            table.play(1);
        }
        QVERIFY(table.score() - before >= 17.5);
    }

    void guessesWhileTheSolverWorks()
    {
        Table table;
        table.play(4);
        table.holdsJobs = true;
        const double before = table.score();
        table.play(5);
        QVERIFY(table.dispatcher.player().busy());
        QCOMPARE(table.score(), before + 5);
    }

    void replacesAGuessThatTheNewSolutionSpeaksAgainst()
    {
        Table table;
        table.play(4);
        table.holdsJobs = true;
        const Placement first = table.talk().at(0);
        table.direct(verb::reject, first);
        table.holdsJobs = false;
        table.heldJob();
        QVERIFY(table.talk().at(0) != first);
        QVERIFY(table.talk().empty());
    }

    void leavesTheOperatorsPinAlone()
    {
        Table table;
        table.play(4);
        Placement pin = table.referee().unplaced().front();
        pin.turns = (pin.turns + 1) % 4;
        table.direct(verb::pin, pin);
        QVERIFY(table.talk() == std::vector{pin});
        const Proposal shown = table.snapshot().solution->at(pin.tile.value);
        QVERIFY(shown.placement == pin);
        QVERIFY(shown.confidence < 0.5F);
    }

    void waitsForAMissingArchive()
    {
        Table table;
        const QString archive = QDir(table.folder.path()).entryInfoList(QDir::Files).at(0).filePath();
        const QString aside = table.folder.filePath("aside");
        QVERIFY(QFile::rename(archive, aside));
        QVERIFY(table.talk().empty());
        QVERIFY(!table.dispatcher.player().problem().isEmpty());
        QVERIFY(QFile::rename(aside, archive));
        table.play(8);
        QVERIFY(table.dispatcher.player().problem().isEmpty());
        QVERIFY(table.score() >= 3);
    }
};

BEETLEDECK_SUITE(PilotTest)
#include "pilot_test.moc"
