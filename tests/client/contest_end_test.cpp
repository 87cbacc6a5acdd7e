#include "client/model/server_health.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class ContestEndTest : public QObject {
    Q_OBJECT

private slots:
    void anOutageAfterTheProfilesEndTimeIsNoEndIfPlayWentOn()
    {
        test::ClientRig rig("A1");
        rig.clientConfig.contestEnd = rig.clock.now() + net::Seconds(3 * test::ClientRig::turnSeconds);
        QVERIFY(rig.start() && rig.playTurns(5));
        const double score = rig.trueScore();
        QVERIFY(rig.playTurns(5) && rig.trueScore() > score);
        rig.proxy.dropAll();
        AWAIT(rig.status().link == net::LinkState::Retrying);
        QVERIFY(!isContestOver(rig.status()));
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::LinkLost), "still trying");
    }

    void aPauseBringsTheEndTimeNearerByAsManyTurns()
    {
        test::ClientRig rig("A1");
        const net::Seconds turn(test::ClientRig::turnSeconds);
        rig.serverConfig.end = rig.clientConfig.contestEnd = rig.clock.now() + 40 * turn;
        QVERIFY(rig.start() && rig.playTurns(2));
        rig.server->setPace(turn, true);
        rig.clock.advance(turn.count());
        for (int second = 0; second < 2 * turn.count(); ++second) {
            rig.clock.advance(1);
            rig.pass(0.01);
        }
        rig.server->step();
        AWAIT(rig.status().turn == 3);
        QVERIFY(rig.settle() && !rig.client->isPastTheEnd());
        QCOMPARE(rig.alertsOf(Alert::Kind::LinkLost), "");
        rig.clock.advance((*rig.serverConfig.end - rig.clock.now()).count() + 1);
        AWAIT(rig.client->isPastTheEnd());
    }

    void theServersCountOutranksTheProfilesEndTime()
    {
        test::ClientRig rig("A1");
        rig.serverConfig.turns = 12;
        rig.clientConfig.contestEnd = rig.clock.now() + net::Seconds(3 * test::ClientRig::turnSeconds);
        QVERIFY(rig.start() && rig.playTurns(3) && !rig.client->isPastTheEnd());
        QVERIFY(rig.playTurns(8));
        rig.server->step();
        AWAIT(isContestOver(rig.status()) && rig.client->isPastTheEnd());
        QCOMPARE(rig.alertsOf(Alert::Kind::LinkLost), "");
    }
};

BEETLEDECK_SUITE(ContestEndTest)
#include "contest_end_test.moc"
