#include "tests/support/suite.h"
#include "tests/widgets/roundup/cave_rig.h"

#include <QAbstractButton>

namespace beetledeck::roundup::ui {

class LastingOrdersTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickFunnelsAndAnotherLifts()
    {
        CaveRig rig;
        const Cave hub = rig.state().graph()->hub();
        rig.clickTool("funnel");
        rig.clickCave(hub.value);
        QCOMPARE(rig.trueCage(), hub.value);
        QCOMPARE(rig.notice("lift"), QString("Funnel into cave %1").arg(hub.value));
        std::size_t closures = 0;
        for (int turn = 0; turn < 8; ++turn) {
            QVERIFY(rig.playTurns());
            closures += rig.state().operations().size();
        }
        QVERIFY(closures > 0 && rig.state().score() > 0);

        rig.clickCave(hub.value);
        QVERIFY(rig.playTurns(2));
        QVERIFY(!rig.state().funnel() && rig.state().operations().empty());
        QCOMPARE(rig.trueCage(), hub.value);
    }

    void theKeyboardFunnelsACaveAndLiftsIt()
    {
        CaveRig rig;
        rig.key(Qt::Key_6);
        rig.key(Qt::Key_G);
        rig.type("7");
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.settle());
        QCOMPARE(rig.state().funnel(), Cave(7));
        rig.key(Qt::Key_U);
        QVERIFY(rig.settle() && !rig.state().funnel());
    }

    void aTypedFunnelIsReplayed()
    {
        CaveRig rig;
        QVERIFY(rig.playTurns(2));
        rig.key(Qt::Key_L, Qt::ControlModifier);
        rig.type("FUNNEL 7");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.trueCage(), 7);
        rig.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(rig.playTurns(2));
        rig.key(Qt::Key_U);
        QVERIFY(rig.playTurns());

        const Scene& scene = rig.scene();
        rig.key(Qt::Key_R, Qt::ControlModifier);
        for (const int turn : {4, 3}) {
            AWAIT(scene.state().turn() == turn + 1 && !scene.state().funnel() && &scene.state() != &rig.state());
            rig.key(Qt::Key_Comma);
        }
        AWAIT(scene.state().turn() == 3);
        QCOMPARE(scene.state().funnel(), Cave(7));
    }

    void aReplayDrawsTheTurnsOrdersWithTheirReasons()
    {
        CaveRig rig;
        View view;
        view.setReplaying(true);
        view.resize(900, 600);
        Frame frame = rig.client().frame();
        const auto pictureWith = [&](const Orders& orders) {
            frame.status.replayedOrders = orders;
            view.present(frame);
            return view.grab().toImage();
        };
        pictureWith({});
        AWAIT(view.findChild<CaveMap*>()->laidOut());
        for (const Command& command : {Command{&verb::grain, {7}}, Command{&verb::funnel, {7}}}) {
            QVERIFY(pictureWith({{command, {}}}) != pictureWith({}));
            QVERIFY(pictureWith({{command, "A reason"}}) != pictureWith({{command, {}}}));
        }
    }

    void anOrderBeyondOurEnergyWaitsVisibly()
    {
        CaveRig rig(Mode::Autopilot, 0, {{"caves", 40}, {"coors", 400}, {"cage_price", 60}});
        rig.clickCave(7);
        QVERIFY(rig.settle());
        QCOMPARE(rig.notice("unqueue"), QString("Cage in cave 7 waits: %1 of 60 energy").arg(rig.state().energy()));
        test::hover(rig.map(), rig.map().screenPlace(Cave(8)));
        VERIFY_CONTAINS(rig.hint(), "cancels the cage that waits for cave 7");
        rig.key(Qt::Key_X);
        QVERIFY(rig.settle() && rig.state().queue().empty());

        rig.clickCave(8);
        QVERIFY(rig.playTurns(12));
        QCOMPARE(rig.trueCage(), 8);
        QVERIFY(rig.state().queue().empty());
    }

    void aRefusalOffersTheNextBestCave()
    {
        CaveRig rig(Mode::Manual, 1);
        QVERIFY(rig.playTurns());
        const int taken = rig.trueCage(1);
        rig.clickCave(taken);
        QVERIFY(rig.settle());
        test::hover(rig.map(), rig.map().screenPlace(Cave(taken)));
        VERIFY_CONTAINS(rig.hint(), "100% risk that it is occupied");
        const int offered = caveOf(*rig.scene().bestMove()).value;
        QCOMPARE(rig.notice("takeOffer"), QString("Cave %1 is occupied. The next best is %2").arg(taken).arg(offered));
        rig.find<QAbstractButton>("takeOffer").click();
        QCOMPARE(rig.trueCage(), offered);
        QVERIFY(!rig.state().refusedCage());
    }

    void theRiskShowsBeforeTheClick()
    {
        CaveRig rig(Mode::Manual, 3);
        QVERIFY(rig.playTurns(20));
        double occupied = 0;
        double all = 0;
        for (int turn = 0; turn < 10; ++turn) {
            QVERIFY(rig.playTurns());
            const auto& snapshot = rig.snapshot<Snapshot>();
            for (const Cave cave : snapshot.state.graph()->caves())
                all += snapshot.refusalRisk(cave) / 40;
            for (const int team : {1, 2, 3}) {
                const Cave cave(rig.trueCage(team));
                occupied += rig.snapshot<Snapshot>().refusalRisk(cave) / 3;
            }
        }
        QVERIFY2(occupied > 2 * all, qPrintable(QString("%1, %2").arg(occupied).arg(all)));
        const Cave riskiest = std::ranges::max(rig.state().graph()->caves(), {},
                                               [&](Cave cave) { return rig.snapshot<Snapshot>().refusalRisk(cave); });
        test::hover(rig.map(), rig.map().screenPlace(riskiest));
        VERIFY_CONTAINS(rig.hint(), "risk that it is occupied");
    }

    void anOrderThatIsPointedOutIsMarked()
    {
        CaveRig rig;
        View& view = rig.find<View>();
        const QImage plain = rig.map().grab().toImage();
        view.pointOut(Command{&verb::funnel, {7}});
        QCOMPARE(rig.scene().pointedOut().value().cave, Cave(7));
        QVERIFY(rig.map().grab().toImage() != plain);
        for (const Command& nowhere : {Command{&verb::cage, {41}}, Command{&verb::lift}}) {
            view.pointOut(nowhere);
            QCOMPARE(rig.map().grab().toImage(), plain);
        }
    }
};

BEETLEDECK_SUITE(LastingOrdersTest)

} // namespace beetledeck::roundup::ui

#include "lasting_orders_test.moc"
