#include "tests/support/suite.h"
#include "tests/widgets/roundup/cave_rig.h"
#include "widgets/common/data_table.h"

#include <QAction>

using namespace beetledeck;

class RoundupViewTest : public QObject {
    Q_OBJECT

    using Cave = roundup::Cave;
    using Kind = roundup::Operation::Kind;
    using Rig = roundup::ui::CaveRig;

private slots:
    void everyActionHasANameAndNoTwoShareAKey()
    {
        Rig rig;
        std::set<QKeySequence> keys;
        for (const QAction* action : rig.find<roundup::ui::View>().actions()) {
            QVERIFY(!action->text().isEmpty());
            QVERIFY2(action->shortcut().isEmpty() || keys.insert(action->shortcut()).second,
                     qPrintable(action->text()));
        }
        QVERIFY(keys.size() > 10);
    }

    void enterInTheTableUsesTheToolOnTheHighlightedCave()
    {
        Rig rig;
        auto& table = rig.find<DataTable>("caves");
        test::click(*table.viewport(), {10, 5});
        const int cave = table.keys().front();
        table.sortByColumn(0, Qt::DescendingOrder);
        QVERIFY(table.keys().front() != cave);
        rig.key(Qt::Key_4);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.settle());
        QVERIFY(rig.state().operations() == std::vector({roundup::Operation{Kind::Grenade, Cave(cave)}}));
    }

    void aClickCagesInTheSameTurnWhileTheClientWaits()
    {
        Rig rig;
        QVERIFY(rig.settle());
        const roundup::Intent::Stay best = rig.snapshot<roundup::Snapshot>().intent.sites.at(0);
        test::hover(rig.map(), rig.map().screenPlace(best.cave));
        VERIFY_CONTAINS(rig.hint(), QString("costs 10 energy, about %1 coors").arg(qRound(best.coors)));
        VERIFY_CONTAINS(rig.tip(rig.map(), rig.map().screenPlace(Cave(7))), "Cave 7 Coors now:");
        rig.clickCave(7);
        QCOMPARE(rig.trueCage(), 7);
        QCOMPARE(rig.status().turn, 0);
        VERIFY_CONTAINS(rig.orders(), "Cage in cave 7 — accepted in turn 0");

        test::hover(rig.map(), rig.map().screenPlace(Cave(8)));
        VERIFY_CONTAINS(rig.hint(), "we have only 0");
        QVERIFY(rig.playTurns(3));
        QVERIFY(rig.state().score() > 0);
    }

    void eachToolSendsItsOperation()
    {
        Rig rig;
        QVERIFY(rig.playTurns(4));
        const auto [first, second] = rig.state().graph()->tunnels().front();
        const QLineF tunnel(rig.map().screenPlace(first), rig.map().screenPlace(second));
        const std::tuple<const char*, double, roundup::Operation> uses[] = {
            {"block", 0.45, {Kind::Block, first, second}},
            {"oneWay", 0.4, {Kind::OneWayBlock, first, second}},
            {"oneWay", 0.6, {Kind::OneWayBlock, second, first}},
            {"grenade", 0, {Kind::Grenade, first}},
            {"grain", 1, {Kind::Grain, second}}};
        for (const auto& [tool, along, operation] : uses) {
            rig.clickTool(QString::fromUtf8(tool));
            test::click(rig.map(), tunnel.pointAt(along));
            QVERIFY(rig.settle());
            QVERIFY2(!rig.state().operations().empty() && rig.state().operations().back() == operation, tool);
        }
        VERIFY_CONTAINS(rig.orders(), QString("One way only, %1 → %2").arg(second.value).arg(first.value));
    }

    void theKeyboardAloneScores()
    {
        Rig rig;
        QVERIFY(rig.settle());
        const QImage plain = rig.map().grab().toImage();
        rig.key(Qt::Key_N);
        const Cave best = roundup::caveOf(rig.scene().shownPlan().value());
        QCOMPARE(best, rig.snapshot<roundup::Snapshot>().intent.sites.at(0).cave);
        QVERIFY(rig.map().grab().toImage() != plain);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.trueCage(), best.value);
        QVERIFY(rig.playTurns());
        QVERIFY(rig.state().score() > 0);

        const Cave hub = rig.state().graph()->hub();
        rig.key(Qt::Key_G);
        rig.type(qPrintable(QString::number(hub.value)));
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_3);
        const Cave exit = rig.scene().aim()->other;
        rig.key(Qt::Key_T);
        QVERIFY(rig.scene().aim()->cave == hub && rig.scene().aim()->other != exit);
        rig.key(Qt::Key_Left);
        QVERIFY(rig.map().screenPlace(rig.scene().aim()->cave).x() < rig.map().screenPlace(hub).x());
    }

    void aClickChangesTheChosenPlanInsteadOfMovingTheCage()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        rig.key(Qt::Key_N);
        rig.clickCave(7);
        QCOMPARE(rig.trueCage(), 0);
        const Plan draft = rig.scene().shownPlan().value();
        QVERIFY(draft.source == Plan::Source::Draft && roundup::caveOf(draft) == Cave(7) && draft.gain > 0);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.trueCage(), 7);
    }

    void aClosuresHintGivesThePilotsFigure()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        const Cave hub = rig.state().graph()->hub();
        rig.clickCave(hub.value);
        QVERIFY(rig.settle());
        rig.clickTool("grenade");
        test::hover(rig.map(), rig.map().screenPlace(hub));
        const double gain = rig.snapshot<roundup::Snapshot>().gainOf({Kind::Grenade, hub});
        QVERIFY(gain < 0);
        VERIFY_CONTAINS(rig.hint(), QString("expected catch %1").arg(gain, 0, 'f', 1));
    }

    void aRefusalIsExplainedAndTheRivalsCageMarked()
    {
        Rig rig(Mode::Manual, 1);
        QVERIFY(rig.playTurns());
        // The rival may move at either end of a turn, but never in between.
        const int taken = rig.trueCage(1);
        rig.clickCave(taken);
        QCOMPARE(rig.trueCage(), 0);
        VERIFY_CONTAINS(rig.orders(), "refused: A rival's cage is there");
        VERIFY_CONTAINS(rig.tip(rig.map(), rig.map().screenPlace(Cave(taken))), "A rival's cage was found here");
    }

    void theToggleHandsOverInBothDirections()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        QCOMPARE(rig.trueCage(), 0);
        rig.chooseMode(Mode::Autopilot);
        QVERIFY(rig.playTurns(6));
        QVERIFY(rig.trueCage() != 0);

        rig.chooseMode(Mode::Manual);
        QVERIFY(rig.playTurns());
        const int left = rig.trueCage();
        for (int turn = 0; turn < 12; ++turn) {
            QVERIFY(rig.playTurns());
            QVERIFY(rig.state().operations().empty());
        }
        QCOMPARE(rig.trueCage(), left);
    }

    void thePilotDoesNotUndoTheOperator()
    {
        Rig rig;
        QVERIFY(rig.playTurns(12));
        rig.key(Qt::Key_F7);
        QVERIFY(rig.settle());
        while (!rig.state().affords(Kind::Cage))
            QVERIFY(rig.playTurns());
        const Cave poorest = std::ranges::min(rig.state().graph()->caves(), {},
                                              [&](Cave cave) { return rig.state().averageCoors()[cave]; });
        rig.clickCave(poorest.value);
        QVERIFY(rig.playTurns(roundup::operatorHoldTurns - 3));
        QCOMPARE(rig.trueCage(), poorest.value);
        rig.find<QAbstractButton>("handBack").click();
        QVERIFY(rig.settle());
        QCOMPARE(rig.state().cageHeldFor(), 0);
        QVERIFY(rig.playTurns(8));
        QVERIFY(rig.trueCage() != poorest.value);
    }

    void assistOffersUntilOneKeyAccepts()
    {
        Rig rig(Mode::Assist);
        QVERIFY(rig.playTurns(5));
        QCOMPARE(rig.trueCage(), 0);
        const Cave offered = roundup::caveOf(*rig.scene().bestMove());
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.trueCage(), offered.value);
        VERIFY_CONTAINS(rig.orders(), QString("Move to cave %1").arg(offered.value));
    }

    void theLayersShowTheStateAndTheTableThePilotsRanking()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        QCOMPARE(rig.scene().heat().values()[Cave(5)], rig.state().coors()[Cave(5)]);
        rig.key(Qt::Key_L);
        QCOMPARE(rig.scene().heat().values().values(),
                 roundup::expectedCoors(*rig.state().graph(), rig.state().coors(), {}).values());
        rig.find<roundup::ui::View>().findChild<QAction*>("average")->trigger();
        QCOMPARE(rig.scene().heat().values().values(), rig.state().averageCoors().values());

        auto& table = rig.find<DataTable>("caves");
        test::click(*table.viewport(), {20, 5});
        QCOMPARE(rig.scene().aim()->cave, rig.snapshot<roundup::Snapshot>().intent.sites.at(0).cave);
        QCOMPARE(table.keys().size(), 8U);
    }

    void theViewMovesAndIsRemembered()
    {
        Rig rig;
        const auto place = [&](int cave) { return rig.map().screenPlace(Cave(cave)).toPoint(); };
        const QPoint fitted = place(3);
        const double scale = rig.map().scale();
        test::wheel(rig.map(), fitted, 2);
        QVERIFY(rig.map().scale() > scale && (place(3) - fitted).manhattanLength() <= 2);
        rig.key(Qt::Key_F);
        QCOMPARE(place(3), fitted);
        rig.key(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(place(3), fitted - QPoint(80, 0));
        rig.key(Qt::Key_F);
        test::drag(rig.map(), {2, 2}, {42, 32});
        QCOMPARE(place(3), fitted + QPoint(40, 30));

        const QPoint other = place(4);
        test::drag(rig.map(), place(3), {100, 100});
        QCOMPARE(place(3), QPoint(100, 100));
        QCOMPARE(place(4), other);
        QCOMPARE(rig.trueCage(), 0);

        const QRectF visible = rig.map().visibleWorld();
        const QPointF dragged = rig.map().toWorld(place(3));
        rig.restart();
        AWAIT(rig.map().laidOut());
        QCOMPARE(rig.map().visibleWorld().center(), visible.center());
        QCOMPARE(place(3), rig.map().toScreen(dragged).toPoint());
    }
};

BEETLEDECK_SUITE(RoundupViewTest)
#include "view_test.moc"
