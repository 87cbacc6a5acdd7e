#include "client/turn/turn_cycle.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class TurnCycleTest : public QObject {
    Q_OBJECT

    using Phase = TurnCycle::Phase;

    static net::Time at(double seconds) { return net::Time(net::Seconds(seconds)); }

private slots:
    void goesThroughItsPhases()
    {
        TurnCycle cycle(net::Seconds(10));
        QVERIFY(cycle.phase() == Phase::Offline && cycle.join(at(0)) == 0 && cycle.phase() == Phase::Acting);
        cycle.reopen(at(1));
        QVERIFY(cycle.phase() == Phase::Acting && !cycle.overdue(at(7.9)) && cycle.overdue(at(8.1)));
        cycle.wait();
        cycle.reopen(at(9));
        QVERIFY(cycle.phase() == Phase::Reopened && cycle.waits() && !cycle.overdue(at(9.5)));
        cycle.rest();
        QVERIFY(cycle.phase() == Phase::Waiting && cycle.justJoined());
        cycle.release(at(10));
        QVERIFY(cycle.phase() == Phase::Acting && !cycle.justJoined());
        QCOMPARE(cycle.botsDeadline().time_since_epoch().count(), 16.0);
        QCOMPARE(cycle.pilotsLimit(at(10)).time_since_epoch().count(), 19.2);
    }

    void countsTheTurnsOfAnOutageUnlessPaused()
    {
        TurnCycle cycle(net::Seconds(10));
        cycle.join(at(0));
        cycle.park(at(4));
        cycle.lose();
        QCOMPARE(cycle.join(at(33.9)), 3);
        QVERIFY(!cycle.overdue(at(35)));
        cycle.setPace(at(35), net::Seconds(10), true);
        QVERIFY(cycle.join(at(500)) == 0 && !cycle.overdue(at(5000)));
    }

    void givesUpOnTheFourthRefusedWait()
    {
        TurnCycle cycle(net::Seconds(1));
        cycle.join(at(0));
        for (const bool retries : {true, true, true, false}) {
            cycle.wait();
            QCOMPARE(cycle.retryWait(), retries);
        }
    }

    void aRoundTripShortensTheTurn()
    {
        TurnCycle cycle(net::Seconds(1));
        cycle.setRoundTrip(net::Seconds(0.01));
        cycle.release(at(0));
        QVERIFY(!cycle.isLinkSlow() && cycle.canAwaitReplies(at(0.79)));
        cycle.setRoundTrip(net::Seconds(0.3));
        cycle.release(at(0));
        QVERIFY(cycle.canAwaitReplies(at(0.25)) && !cycle.canAwaitReplies(at(0.3)) && cycle.overdue(at(0.57)));
    }
};

BEETLEDECK_SUITE(TurnCycleTest)
#include "turn_cycle_test.moc"
