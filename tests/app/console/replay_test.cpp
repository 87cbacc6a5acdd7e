#include "app/console/console_tabs.h"
#include "tests/support/console/contest_rig.h"
#include "tests/support/suite.h"
#include "widgets/jigsaw/jigsaw_view.h"
#include "widgets/panels/plan_rows.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/timeline.h"
#include "widgets/roundup/cave_map.h"
#include "widgets/shell/indicators.h"
#include "widgets/shell/replay_bar.h"

#include <QLabel>
#include <QSlider>
#include <QToolBar>

using namespace beetledeck;

class ReplayTest : public QObject {
    Q_OBJECT

    static int shownTurn(test::ConsoleRig& rig)
    {
        const Frame& frame = rig.find<ReplayBar>().replay().moment().frame;
        return frame.snapshot ? frame.status.turn : -1;
    }

private slots:
    void scrubsBackWhileTheGameGoesOn()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}});
        auto& map = rig.find<roundup::ui::CaveMap>();
        AWAIT(map.laidOut());
        QVERIFY(rig.playTurns(4));
        const std::vector<double> heatInTurnFour = map.scene().heat().values().values();
        rig.key(Qt::Key_F7);
        QVERIFY(rig.playTurns(6));

        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(shownTurn(rig) == 10);
        rig.key(Qt::Key_BracketLeft);
        AWAIT(shownTurn(rig) == 4);
        QVERIFY(rig.playTurns(3));
        QCOMPARE(map.scene().heat().values().values(), heatInTurnFour);
        test::click(map, map.screenPlace(roundup::Cave(3)));
        QVERIFY(rig.settle() && rig.status().tickets.empty());

        rig.key(Qt::Key_Period);
        AWAIT(shownTurn(rig) == 5);
        rig.key(Qt::Key_K);
        AWAIT(shownTurn(rig) == 13);
        test::click(rig.find<QSlider>(), {1, 5});
        AWAIT(shownTurn(rig) == 0);
        rig.find<QAbstractButton>("closeReplay").click();
        QCOMPARE(map.scene().heat().values()[roundup::Cave(1)],
                 rig.snapshot<roundup::Snapshot>().state.coors()[roundup::Cave(1)]);
    }

    void showsPastOrdersAndAcceptsNoPlans()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}});
        rig.client().order({roundup::toCommand({roundup::Operation::Kind::Grain, roundup::Cave(7)})});
        QVERIFY(rig.playTurns(3));
        rig.key(Qt::Key_F6);
        AWAIT(rig.settle() && rig.find<QAbstractButton>("accept").toolTip().contains("Space"));
        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(shownTurn(rig) == 3);
        VERIFY_CONTAINS(rig.orders(), "cave 7 — accepted in turn 0");
        QVERIFY(rig.find<PlanRows>().count() > 0 && !rig.find<GameView>().findChild<QToolBar*>()->isVisible());
        QVERIFY(!rig.shows<QAbstractButton>("accept"));
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_N, Qt::Key_Return})
            rig.key(key);
        QVERIFY(rig.settle() && rig.snapshot<roundup::Snapshot>().state.operations().empty());
        rig.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(rig.shows<QAbstractButton>("accept"));
    }

    void theHeaderShowsThePastAndEveryWayOfSeekingWorks()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}}, Mode::Autopilot);
        QVERIFY(rig.playTurns(6));
        const QString scoreInTurnSix = rig.find<QLabel>("score").text();
        QVERIFY(rig.playTurns(14));
        rig.key(Qt::Key_F5);
        QVERIFY(rig.settle());
        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(shownTurn(rig) == 20);
        rig.key(Qt::Key_G, Qt::ControlModifier);
        rig.key(Qt::Key_6);
        rig.key(Qt::Key_Return);
        AWAIT(shownTurn(rig) == 6);
        QCOMPARE(rig.find<QLabel>("link").text(), "Replay");
        QCOMPARE(rig.find<Meter>("countdown").text(), "Turn 6");
        QCOMPARE(rig.find<QLabel>("replayTitle").text(), "Replay · turn 6 of 20");
        QCOMPARE(rig.find<QAbstractButton>("mode-A1").text(), "Autopilot");
        QCOMPARE(rig.find<QLabel>("score").text(), scoreInTurnSix);
        rig.key(Qt::Key_K, Qt::ShiftModifier);
        AWAIT(shownTurn(rig) == 0);

        rig.showPanel("chart");
        const auto& plot = rig.find<Plot>();
        QTest::mouseClick(rig.window().windowHandle(), Qt::LeftButton, {},
                          plot.mapTo(&rig.window(), QPoint(plot.width() * 3 / 4, plot.height() / 2)));
        AWAIT(shownTurn(rig) > 10 && shownTurn(rig) < 20);
        rig.key(Qt::Key_R, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.find<Meter>("countdown").text(), "Turn 20");
    }

    void aPracticeJournalHasTheRivalsCurves()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}}, Mode::Autopilot, 2);
        QVERIFY(rig.playTurns(13));
        const std::vector<Sample> scores = rig.manager().practice()->rivals("A1")[1].samples();
        const double inTurnTen = std::ranges::find(scores, 10, &Sample::turn)->score;
        rig.window().consoleTabs().openJournal(rig.client().journal());
        AWAIT(shownTurn(rig) == 13);
        const ReplayCursor::Outline& outline = rig.find<ReplayBar>().replay().outline();
        QVERIFY(outline.charts.empty() && outline.rivals.size() == 2 && inTurnTen > 0);
        QCOMPARE(outline.rivals.at("R2").samples().back().score, inTurnTen);
    }

    void anOutageIsOneStep()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(rig.playTurns(3));
        rig.options().plays = false;
        rig.restart();
        for (int turn = 0; turn < 11; ++turn) {
            rig.clock().advance(rig.options().profile.server("A1").kind.preset.turnSeconds);
            QCoreApplication::processEvents();
        }
        rig.options().plays = true;
        rig.restart();
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.status().turn, 16);
        rig.window().consoleTabs().showServer("A1");
        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(shownTurn(rig) == 16);
        rig.find<Timeline>().setPosition(3);
        AWAIT(shownTurn(rig) == 3);
        rig.key(Qt::Key_Period);
        AWAIT(shownTurn(rig) == 14);
        rig.key(Qt::Key_Comma);
        AWAIT(shownTurn(rig) == 3);
    }

    void aJournalThatIsNamedOrDroppedOpensAndStartsNoGame()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(rig.playTurns(3));
        const QString journal = rig.client().journal();
        rig.options().journals = {journal};
        rig.options().plays = false;
        rig.restart();
        AWAIT(shownTurn(rig) == 3);
        QVERIFY(rig.manager().clients().empty());
        rig.find<QAbstractButton>("closeReplay").click();
        AWAIT(!rig.shows<ReplayBar>());
        test::dropFile(rig.window().consoleTabs(), journal);
        AWAIT(shownTurn(rig) == 3);
    }

    void aJournalOpensInATabAndExports()
    {
        test::ConsoleRig rig({"B1"}, {{"columns", 6}, {"rows", 5}, {"first_round_turn", 0}}, Mode::Autopilot);
        QVERIFY(rig.playTurns(8));
        const auto placed = rig.snapshot<jigsaw::Snapshot>().state.board().confirmed().size();
        rig.window().consoleTabs().openJournal(rig.client().journal());
        AWAIT(shownTurn(rig) == 8);
        const jigsaw::ui::ShownBoard& board = rig.find<jigsaw::ui::View>().editModel().shown();
        QVERIFY(board.puzzle() && placed > 0 && board.board().confirmed().size() == placed);

        const QTemporaryDir folder;
        rig.find<ReplayBar>().exportTo(ExportKind::Figures, folder.filePath("b1.csv"));
        AWAIT(rig.find<QLabel>("replayNote").text().startsWith("Wrote "));
        QCOMPARE(test::readFile(folder.filePath("b1.csv")).count('\n'), 10);
        rig.find<QAbstractButton>("closeReplay").click();
        AWAIT(rig.window().consoleTabs().count() == 2);

        rig.window().consoleTabs().openJournal(folder.filePath("b1.csv"));
        VERIFY_CONTAINS(rig.window().manager().alerts().entries().at(0).latest.text, "is no journal");
    }
};

BEETLEDECK_SUITE(ReplayTest)
#include "replay_test.moc"
