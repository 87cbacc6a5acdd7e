#include "tests/support/suite.h"
#include "tests/widgets/heist/heist_rig.h"

using namespace beetledeck;

/// How far a person gets with few gestures. A key, a click and a drag count as one each.
class HeistOperatorTest : public QObject {
    Q_OBJECT

    static constexpr int turns = 500;
    static constexpr int mostGestures = 40;

    static heist::Area around(heist::Cell cell, int reach)
    {
        return {{cell.row - reach, cell.column - reach}, {cell.row + reach, cell.column + reach}};
    }

    /// Meanwhile the Overview is shown, which spares the test the drawing of a map in every turn.
    static bool letPass(test::HeistRig& rig, int count)
    {
        rig.key(Qt::Key_1, Qt::ControlModifier);
        const bool passed = rig.playTurns(count);
        rig.key(Qt::Key_2, Qt::ControlModifier);
        return passed && rig.settle();
    }

    /// Sends scouts round the nest. Then, every so often, goes to the bank that glows most and makes a team for it and
    /// its neighbours. Returns the gestures that it took.
    static int operate(test::HeistRig& rig)
    {
        constexpr int turnsBetweenJobs = 32;
        int gestures = 0;
        const auto press = [&](Qt::Key key) {
            rig.key(key);
            ++gestures;
        };
        const auto drag = [&](heist::Area area, Qt::KeyboardModifiers modifiers) {
            rig.dragOver(area, modifiers);
            ++gestures;
        };
        press(Qt::Key_E);
        drag(around(rig.state().city()->nest, 15), {});
        while (gestures + 3 <= mostGestures && letPass(rig, turnsBetweenJobs)) {
            press(Qt::Key_G);
            drag(around(rig.map().cursorCell().value(), 5), Qt::ControlModifier);
            press(Qt::Key_J);
        }
        letPass(rig, turns - rig.status().turn);
        return gestures;
    }

private slots:
    void fortyGesturesEarnAThirdOfThePilotsScore()
    {
        // As in the contest: practice is more generous.
        const Overrides world{{"first_recruits", 10}, {"bank_density", 0.02}};
        double pilotScore = 0;
        {
            test::HeistRig flown({"C1"}, world, Mode::Autopilot);
            QVERIFY(letPass(flown, turns));
            pilotScore = flown.status().score;
        }
        test::HeistRig rig({"C1"}, world);
        const int gestures = operate(rig);
        qInfo("%d gestures earn %.0f; the pilot earns %.0f", gestures, rig.status().score, pilotScore);
        QCOMPARE(rig.status().turn, turns);
        QVERIFY(gestures <= mostGestures);
        QVERIFY(pilotScore > 0 && rig.status().score >= pilotScore / 3);
    }
};

BEETLEDECK_SUITE(HeistOperatorTest)
#include "operator_test.moc"
