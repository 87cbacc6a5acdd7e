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
struct PilotRig {
    static constexpr Grid grid{8, 6};

    explicit PilotRig(const Overrides& world = {})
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

    void direct(const Command& directive) { dispatcher.record({match.turn(), Origin::Operator, directive, {}}); }
    void direct(const Verb& verb, const Placement& placement) { direct(placementCommand(verb, placement, grid)); }

    const jigsaw::Referee& referee() const { return dynamic_cast<const jigsaw::Referee&>(match.referee()); }
    double score() const { return match.scores()[0]; }
    jigsaw::Snapshot snapshot() const { return dynamic_cast<const jigsaw::Snapshot&>(*dispatcher.player().snapshot()); }

    QTemporaryDir folder;
    ServerKind kind{&task(), task().presets.front()};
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
        PilotRig rig({{"rounds", 2}, {"first_round_turn", 2}, {"pause", 3}});
        int misses = 0;
        while (!rig.referee().over() && misses < 10) {
            const bool open = rig.referee().isOpen();
            const double before = rig.score();
            QCOMPARE(rig.talk().size(), open ? 1U : 0U);
            rig.endTurn();
            misses += open && rig.score() == before ? 1 : 0;
        }
        QCOMPARE(rig.score(), 2.0 * PilotRig::grid.size());
        QVERIFY(rig.talk().empty());
        QCOMPARE(rig.snapshot().state.phase(), State::Phase::GameOver);
    }

    void joinsMidRoundAndCatchesUpWithinTheBudget()
    {
        PilotRig rig;
        for (int turn = 0; turn < 35; ++turn) {
            rig.rivalPlacesFirstFreeCell();
            rig.endTurn();
        }
        for (int turn = 0; turn < 2; ++turn) {
            QCOMPARE(rig.talk().size(), 1U);
            QVERIFY(rig.calls <= rig.kind.preset.calls - 2);
            rig.endTurn();
        }
        rig.play(11);
        QCOMPARE(rig.score(), 12.0);
    }

    void findsTheFreeTilesWhenOldChangesAreGone()
    {
        PilotRig rig({{"flashback", 3}});
        for (int turn = 0; turn < 30; ++turn) {
            rig.rivalPlacesFirstFreeCell();
            rig.endTurn();
        }
        // Each tile placed unseen may cost one guess, but no more.
        rig.play(PilotRig::grid.size() + 3);
        QCOMPARE(rig.score(), 18.0);
    }

    void keepsOutOfAReadersWay()
    {
        PilotRig rig;
        rig.play(2);
        const double before = rig.score();
        for (int turn = 0; turn < 18; ++turn) {
            rig.rivalPlacesFirstFreeCell();
            rig.play(1);
        }
        QVERIFY(rig.score() - before >= 17.5);
    }

    void guessesWhileTheSolverWorks()
    {
        PilotRig rig;
        rig.play(4);
        rig.holdsJobs = true;
        const double before = rig.score();
        rig.play(5);
        QVERIFY(rig.dispatcher.player().busy());
        QCOMPARE(rig.score(), before + 5);
    }

    void replacesAGuessThatTheNewSolutionSpeaksAgainst()
    {
        PilotRig rig;
        rig.play(4);
        rig.holdsJobs = true;
        const Placement first = rig.talk().at(0);
        rig.direct(verb::reject, first);
        rig.holdsJobs = false;
        rig.heldJob();
        QVERIFY(rig.talk().at(0) != first);
        QVERIFY(rig.talk().empty());
    }

    void leavesTheOperatorsPinAlone()
    {
        PilotRig rig;
        rig.play(4);
        Placement pin = rig.referee().unplaced().front();
        pin.turns = (pin.turns + 1) % 4;
        rig.direct(verb::pin, pin);
        QVERIFY(rig.talk() == std::vector{pin});
        const Proposal shown = rig.snapshot().solution->at(pin.tile.value);
        QVERIFY(shown.placement == pin);
        QVERIFY(shown.confidence < 0.5F);
    }

    void guessesNothingOnTheTableUntilItIsHandedOver()
    {
        PilotRig rig;
        rig.play(4);
        const Tile kept = rig.referee().unplaced().front().tile;
        rig.direct(layCommand({{kept, {0, PilotRig::grid.rows + 1}}}, PilotRig::grid));
        rig.play(PilotRig::grid.size() + 4);
        QCOMPARE(rig.referee().unplaced().size(), 1U);
        QVERIFY(rig.talk().empty());
        rig.direct({&handOverVerb});
        QVERIFY(rig.talk().at(0).tile == kept);
    }

    void playsAroundAQueueThatIsHeld()
    {
        PilotRig rig;
        rig.play(4);
        const Placement pin = rig.referee().unplaced().front();
        rig.direct({&verb::hold});
        rig.direct(verb::pin, pin);
        rig.play(PilotRig::grid.size() + 4);
        QVERIFY(rig.referee().unplaced() == std::vector{pin});
        rig.direct({&verb::resume});
        QVERIFY(rig.talk() == std::vector{pin});
    }

    void waitsForAMissingArchive()
    {
        PilotRig rig;
        const QString archive = QDir(rig.folder.path()).entryInfoList(QDir::Files).at(0).filePath();
        const QString aside = rig.folder.filePath("aside");
        QVERIFY(QFile::rename(archive, aside));
        QVERIFY(rig.talk().empty());
        QVERIFY(rig.dispatcher.player().problem().contains("The archive is missing"));
        QVERIFY(QFile::rename(aside, archive));
        rig.play(8);
        QVERIFY(rig.dispatcher.player().problem().isEmpty());
        // It tries again after three turns, and its first guess may have the picture upside down.
        QCOMPARE_GE(rig.score(), 4);
    }
};

BEETLEDECK_SUITE(PilotTest)
#include "pilot_test.moc"
