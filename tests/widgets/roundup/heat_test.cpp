#include "tests/support/suite.h"
#include "tests/widgets/roundup/cave_rig.h"
#include "widgets/common/marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

class HeatTest : public QObject {
    Q_OBJECT

    static std::vector<double> cavesAround(double mean, Random& random)
    {
        std::vector<double> values(300);
        for (double& value : values)
            value = std::round(mean * random.real(0, 2));
        return values;
    }

private slots:
    void theScaleIsSteadyAndFollowsALastingChange()
    {
        Random random(1);
        HeatScale scale;
        scale.follow(cavesAround(5, random));
        const double top = scale.top();
        QCOMPARE(top, 10);
        for (int turn = 0; turn < 200; ++turn) {
            std::vector<double> values = cavesAround(random.real(4.5, 5.5), random);
            values[0] = 500;
            scale.follow(values);
            QCOMPARE(scale.top(), top);
        }
        for (int turn = 0; turn < 5; ++turn) {
            scale.follow(cavesAround(12, random));
            QCOMPARE(scale.top(), top);
        }
        for (int turn = 0; turn < 80; ++turn)
            scale.follow(cavesAround(20, random));
        QVERIFY(scale.top() >= 30 && scale.top() <= 50);
    }

    void aHotCaveIsLargerAndFewAreRich()
    {
        CaveRig rig;
        CaveMap& map = rig.map();
        const HeatModel& heat = map.scene().heat();
        const auto [cold, hot] =
            std::ranges::minmax(rig.state().graph()->caves(), {}, [&](Cave cave) { return heat.level(cave); });
        QCOMPARE(heat.level(hot), 1);
        QVERIFY(map.caveRadius(hot) > 1.3 * map.caveRadius(cold));
        QVERIFY(heat.isRich(hot));
        QVERIFY(std::ranges::count_if(rig.state().graph()->caves(), [&](Cave cave) { return heat.isRich(cave); }) <= 5);
    }

    void theFlowNearTheCageCanBeSwitchedOff()
    {
        CaveRig rig;
        rig.clickCave(rig.state().graph()->hub().value);
        QVERIFY(rig.settle());
        const QImage withFlow = rig.map().grab().toImage();
        rig.key(Qt::Key_W);
        QVERIFY(rig.map().grab().toImage() != withFlow);
        rig.key(Qt::Key_W);
        QCOMPARE(rig.map().grab().toImage(), withFlow);
    }

    void theNumbersDoNotWaitForTheAnimation()
    {
        CaveRig rig;
        const auto caves = [&] {
            QImage picture(rig.map().size(), QImage::Format_RGB32);
            picture.fill(0);
            QPainter painter(&picture);
            CaveLayer(rig.map()).paint(painter, Theme(rig.map().palette()));
            return picture;
        };
        const HeatModel& heat = rig.scene().heat();
        AWAIT(heat.phase() == 1);
        const QImage before = caves();
        // As a move starts, the colours and the sizes are still the last turn's.
        QImage atStart;
        const QObject watcher;
        connect(&heat, &HeatModel::changed, &watcher, [&] { atStart = heat.phase() == 0 ? caves() : atStart; });
        QVERIFY(rig.playTurns());
        QVERIFY(!atStart.isNull() && atStart != before);
    }

    void aMiniatureStandsStill()
    {
        CaveRig rig;
        View view;
        view.showMapAlone();
        view.present(rig.client().frame());
        QVERIFY(rig.playTurns());
        view.present(rig.client().frame());
        QCOMPARE(view.findChild<CaveMap*>()->scene().heat().phase(), 1);
        QVERIFY(!view.findChild<CaveMap*>()->scene().showsFlow());
    }

    void aTurnIsAnimatedAlongTunnelsUnlessSwitchedOff()
    {
        CaveRig rig;
        const HeatModel& heat = rig.scene().heat();
        int framesInMotion = 0;
        const QObject watcher;
        connect(&heat, &HeatModel::changed, &watcher, [&] { framesInMotion += heat.phase() < 1; });
        QVERIFY(rig.playTurns());
        QVERIFY(framesInMotion > 0 && !heat.lastMove().empty());
        for (const TunnelFlow& flow : heat.lastMove())
            QVERIFY(rig.state().graph()->connects(flow.from, flow.to));
        AWAIT(heat.phase() == 1);

        rig.key(Qt::Key_M);
        framesInMotion = 0;
        QVERIFY(rig.playTurns(2));
        QCOMPARE(framesInMotion, 0);
    }
};

BEETLEDECK_SUITE(HeatTest)

} // namespace beetledeck::roundup::ui

#include "heat_test.moc"
