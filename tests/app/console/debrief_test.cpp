#include "client/model/server_health.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/panels/plot.h"
#include "widgets/shell/debrief.h"
#include "widgets/shell/replay_bar.h"

#include <QAction>
#include <QLabel>

using namespace beetledeck;

class DebriefTest : public QObject {
    Q_OBJECT

    /// Plays a whole match, in which nothing is accepted.
    static void playMatch(test::ConsoleRig& rig, int turns)
    {
        rig.options().practice.turns = turns;
        rig.options().practice.paused = true;
        rig.restart();
        for (int turn = 0; turn < turns; ++turn)
            rig.key(Qt::Key_Return, Qt::ControlModifier);
    }

private slots:
    void aMatchEndsWithADebriefAndWithoutTrouble()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}}, Mode::Manual, 2);
        playMatch(rig, 8);
        AWAIT(rig.shows<Debrief>());
        QVERIFY(!rig.find<Debrief>().isModal());
        QCOMPARE(rig.find<QLabel>("place").text(), "Roundup A1: place 3 of 3");
        VERIFY_CONTAINS(rig.find<QLabel>("scores").text(), "3. We: 0");
        QCOMPARE(rig.find<Debrief>().findChild<Plot*>()->curveCount(), 3);
        QCOMPARE(rig.find<Debrief>().findChild<Plot*>()->pointCount(), 9);
        QCOMPARE(rig.find<QLabel>("turnsLeft").text(), "Match over");
        AWAIT(isContestOver(rig.status()));
        QCOMPARE(healthOf(rig.status(), rig.client().history(), *rig.client().kind().task).level,
                 ServerHealth::Level::Resting);
        QVERIFY(rig.manager().alerts().entries().empty());
    }

    void anEndlessGameHasADebriefOnRequest()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}}, Mode::Autopilot);
        QVERIFY(!rig.shows<Debrief>() && rig.playTurns());
        rig.window().findChild<QAction*>("debrief")->trigger();
        QCOMPARE(rig.find<QLabel>("place").text(), "Roundup A1: place 1 of 1 so far");
        AWAIT(rig.find<QLabel>("debriefNote").text().startsWith("Nothing was lost"));
        QVERIFY(rig.playTurns(2));
    }

    void aCostlyMomentOpensTheReplayAtItsTurn()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}}, Mode::Manual, 2);
        playMatch(rig, 12);
        AWAIT(rig.shows<QAbstractButton>("replayMoment"));
        VERIFY_CONTAINS(rig.find<QLabel>("moment").text(), "in turn");
        auto& button = rig.find<QAbstractButton>("replayMoment");
        const int turn = button.text().section(' ', -1).toInt();
        QVERIFY(turn < 12);
        button.click();
        AWAIT(rig.shows<ReplayBar>());
        const Frame& shown = rig.find<ReplayBar>().replay().moment().frame;
        AWAIT(shown.snapshot && shown.status.turn == turn);
        QVERIFY(shown.status.plans->loss());

        // The replay has the same list.
        rig.find<ReplayBar>().goTo(12);
        AWAIT(shown.status.turn > turn);
        rig.find<QAbstractButton>("replayDebrief").click();
        AWAIT(rig.shows<QAbstractButton>("replayMoment"));
        rig.find<QAbstractButton>("replayMoment").click();
        AWAIT(shown.status.turn == turn);
    }
};

BEETLEDECK_SUITE(DebriefTest)
#include "debrief_test.moc"
