#include "tests/support/suite.h"
#include "tests/widgets/heist/heist_rig.h"

using namespace beetledeck;

/// How far a person gets with few gestures.
class HeistOperatorTest : public QObject {
    Q_OBJECT

    static constexpr int turns = 500;
    static constexpr int mostGestures = 40;

    /// Meanwhile the Overview is shown, which spares the test the drawing of a map in every turn.
    static bool letPass(test::HeistRig& rig, int count)
    {
        rig.key(Qt::Key_1, Qt::ControlModifier);
        const bool passed = rig.playTurns(count);
        rig.key(Qt::Key_2, Qt::ControlModifier);
        return passed && rig.settle();
    }

    /// Presses Space every so often, which accepts the recommended plans. Returns the gestures that it took.
    static int operate(test::HeistRig& rig)
    {
        int gestures = 0;
        do {
            rig.key(Qt::Key_Space);
        } while (++gestures < mostGestures && rig.settle() && letPass(rig, turns / mostGestures));
        letPass(rig, turns - rig.status().turn);
        return gestures;
    }

private slots:
    void fortyGesturesEarnMostOfThePilotsScore()
    {
        // As in the contest: practice is more generous.
        const Overrides world{{"first_recruits", 10}, {"bank_density", 0.02}};
        double pilotScore = 0;
        {
            test::HeistRig flown({"C1"}, world, Mode::Autopilot);
            QVERIFY(letPass(flown, turns));
            pilotScore = flown.status().score;
        }
        test::HeistRig rig({"C1"}, world, Mode::Assist);
        const int gestures = operate(rig);
        qInfo("%d gestures earn %.0f; the pilot earns %.0f", gestures, rig.status().score, pilotScore);
        QCOMPARE(rig.status().turn, turns);
        QVERIFY(gestures <= mostGestures);
        QVERIFY(pilotScore > 0 && rig.status().score >= 0.8 * pilotScore);
    }
};

BEETLEDECK_SUITE(HeistOperatorTest)
#include "operator_test.moc"
