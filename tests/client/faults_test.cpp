#include "client/model/server_health.h"
#include "client/replay/replay.h"
#include "games/heist/model/snapshot.h"
#include "games/roundup/model/snapshot.h"
#include "games/roundup/server/referee.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using test::ClientRig;

class FaultsTest : public QObject {
    Q_OBJECT

    static void addTaskRows()
    {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"A2", "B1", "C1"})
            QTest::newRow(preset) << QString::fromUtf8(preset);
    }

private slots:
    void aClientThatJoinsLateLearnsTheEndAndBringsItsLootHome()
    {
        test::ClientRig rig("C1");
        rig.serverConfig.turns = rig.clientConfig.contestTurns = 100;
        rig.startServer();
        for (int turn = 0; turn < 30; ++turn)
            rig.server->step();
        rig.startClient();
        // The server runs through five turns before the client can send its next WAIT.
        QVERIFY(rig.playTurns(4));
        for (int turn = 0; turn < 5; ++turn)
            rig.server->step();
        AWAIT(rig.status().turn == 5);
        QVERIFY(rig.playTurns(60));
        QVERIFY(!isContestOver(rig.status()));
        const heist::State last = rig.state<heist::Snapshot>();
        QVERIFY(last.score() > 0);
        for (const auto& [id, team] : last.teams())
            QCOMPARE(team.loot, 0);
        rig.server->step();
        AWAIT(isContestOver(rig.status()));
        QCOMPARE(rig.alertsOf(Alert::Kind::LinkLost), "");
    }

    void aDropAtAnyPointCostsNoTurn_data() { addTaskRows(); }

    void aDropAtAnyPointCostsNoTurn()
    {
        QFETCH(QString, preset);
        ClientRig rig(preset, preset == "B1" ? Overrides{{"columns", 10}, {"rows", 8}} : Overrides());
        QVERIFY(rig.start() && rig.playTurns(3));
        const qint64 before = rig.proxy.bytesPassed();
        QVERIFY(rig.playTurns());
        const qint64 bytesInTurn = rig.proxy.bytesPassed() - before;
        constexpr int cuts = 60;
        for (int cut = 0; cut < cuts; ++cut) {
            rig.proxy.cutAfter(cut * bytesInTurn / cuts);
            QVERIFY(rig.playTurns());
        }
        rig.proxy.cutAfter(1'000'000);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.status().turn, rig.server->match().turn());
        QCOMPARE(rig.status().turn, cuts + 5);
        QCOMPARE(rig.status().score, rig.trueScore());
        // A gang's first turns go on scouting.
        QVERIFY2(rig.trueScore() > (preset == "C1" ? 0 : cuts * 0.8), qPrintable(QString::number(rig.trueScore())));
        QVERIFY(rig.alertsOf(Alert::Kind::LinkLost).count('\n') > cuts / 2);
        QCOMPARE(rig.alertsOf(Alert::Kind::LimitHit) + rig.alertsOf(Alert::Kind::BadReply) +
                     rig.alertsOf(Alert::Kind::Journal),
                 "");
    }

    void waitsForAServerThatIsNotStartedOrDownForMinutes()
    {
        ClientRig rig("C1");
        rig.startClient();
        const auto outlast = [&](int seconds) {
            for (; seconds > 0; --seconds) {
                AWAIT(rig.status().link == net::LinkState::Retrying);
                rig.clock.advance(1.001);
                QCoreApplication::processEvents();
            }
        };
        outlast(30);
        rig.order("COUNT_RECRUITS");
        rig.startServer();
        QVERIFY(rig.playTurns(3));

        rig.proxy.setTarget(0);
        rig.proxy.dropAll();
        // The server's own alarm rings once a step of the clock, so whole turns are passed one by one.
        for (int turn = 0; turn < 3; ++turn) {
            outlast(5);
            rig.clock.advance(ClientRig::turnSeconds - 5);
            QCoreApplication::processEvents();
        }
        rig.proxy.setTarget(rig.server->port());
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.status().turn, rig.server->match().turn());
        QCOMPARE(rig.alertsOf(Alert::Kind::LinkLost).split('\n').size(), 2);
    }

    void aHalfOpenLinkIsReplaced()
    {
        ClientRig rig("A2");
        QVERIFY(rig.start());
        rig.proxy.goSilent();
        rig.clock.advance(ClientRig::turnSeconds);
        rig.pass(3.1);
        AWAIT(rig.status().link == net::LinkState::Silent);
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::ServerSilent), "silent");
        rig.clock.advance(3.1);
        AWAIT(rig.status().link == net::LinkState::Retrying);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.status().turn, 2);
    }

    void afterASleepTheTurnIsRightAndTheJournalHasAnOutage()
    {
        ClientRig rig("C1");
        rig.clientConfig.journal = journalPath(rig.folder.path(), "C1");
        QVERIFY(rig.start() && rig.playTurns(3));
        // No event reaches the client meanwhile.
        for (int turn = 0; turn < 29; ++turn) {
            rig.clock.advance(ClientRig::turnSeconds);
            rig.server->step();
        }
        rig.clock.advance(1);
        AWAIT(!rig.alerts.empty());
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::LinkLost), "stood still");
        QVERIFY(rig.settle());
        QCOMPARE(rig.status().turn, 32);
        QCOMPARE(ReplayCursor(rig.clientConfig.journal, *rig.clientConfig.kind.task).outline().marks.at(3), OutageMark);
    }

    void aLoginThatHasWorkedIsTriedAgain()
    {
        ClientRig rig("A2");
        QVERIFY(rig.start() && rig.playTurns());
        const auto accounts = std::exchange(rig.serverConfig.accounts, {{"bees", "x"}});
        rig.startServer();
        rig.pass(0.5);
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::LinkLost), "refused the login");
        QCOMPARE(rig.alerts.size(), 2);
        rig.serverConfig.accounts = accounts;
        rig.startServer();
        QVERIFY(rig.playTurns());
    }

    void aPausedContestResumes_data() { addTaskRows(); }

    void aPausedContestResumes()
    {
        QFETCH(QString, preset);
        ClientRig rig(preset);
        rig.clientConfig.journal = journalPath(rig.folder.path(), preset);
        QVERIFY(rig.start() && rig.playTurns(5));
        rig.server->setPace(net::Seconds(ClientRig::turnSeconds), true);
        rig.proxy.setTarget(0);
        rig.proxy.dropAll();
        AWAIT(rig.status().link == net::LinkState::Retrying);
        rig.clock.advance(3600);
        AWAIT(rig.status().link == net::LinkState::Retrying);
        const double before = rig.trueScore();

        rig.server->setPace(net::Seconds(ClientRig::turnSeconds), false);
        rig.proxy.setTarget(rig.server->port());
        QVERIFY(rig.playTurns(20));
        QVERIFY(rig.trueScore() > before);
        QCOMPARE(rig.status().score, rig.trueScore());
        QCOMPARE(rig.alertsOf(Alert::Kind::LimitHit) + rig.alertsOf(Alert::Kind::Journal), "");
    }

    void aHostedPauseCostsNoConnectionAndNoCall_data() { addTaskRows(); }

    void aHostedPauseCostsNoConnectionAndNoCall()
    {
        QFETCH(QString, preset);
        ClientRig rig(preset);
        QVERIFY(rig.start() && rig.playTurns(2));
        const qint64 calls = rig.server->activity()[0].calls;
        rig.server->setPace(net::Seconds(ClientRig::turnSeconds), true);
        rig.clock.advance(ClientRig::turnSeconds);
        rig.pass(30);
        QCOMPARE(rig.alertsOf(Alert::Kind::ServerSilent) + rig.alertsOf(Alert::Kind::LinkLost), "");
        QCOMPARE(rig.server->activity()[0].calls, calls);
        QVERIFY(rig.status().paused);

        rig.server->step();
        AWAIT(rig.status().turn == 3);
        QVERIFY(rig.settle() && !rig.status().paused);
        QCOMPARE(rig.status().score, rig.trueScore());
        QVERIFY(rig.alerts.empty());
    }

    void aLinkThatDiesInAPauseIsReplaced()
    {
        ClientRig rig("A2");
        QVERIFY(rig.start());
        rig.server->setPace(net::Seconds(ClientRig::turnSeconds), true);
        rig.clock.advance(ClientRig::turnSeconds);
        rig.pass(10);
        QVERIFY(rig.status().paused);
        rig.proxy.goSilent();
        rig.pass(6.1);
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::LinkLost), "does not answer");
        QVERIFY(rig.settle() && rig.status().alerts.empty());
    }

    void aSecondProgramOnTheLoginIsNamedWhileItPlays()
    {
        ClientRig rig("A2");
        QVERIFY(rig.start() && rig.status().alerts.empty());
        for (int visit = 0; visit < 2; ++visit) {
            std::optional<GameClient> second(std::in_place, rig.clientConfig, rig.clock);
            second->start();
            AWAIT(rig.status().alerts.size() == 1 && second->status().alerts.size() == 1);
            VERIFY_CONTAINS(rig.status().alerts[0].text, "Another program on this computer plays here as ants");
            second.reset();
            AWAIT(rig.status().alerts.empty());
        }
    }

    void aProgramElsewhereThatTakesTheCallsIsNamedUntilItStops()
    {
        ClientRig rig("A2");
        QVERIFY(rig.start() && rig.playTurns());
        test::LineSocket other(rig.server->port());
        QCOMPARE(other.logIn("ants", "Tr0ub4dor"), "OK");
        while (other.ask("GRAIN 0").startsWith("FAILED 100")) {
        }
        rig.order("TURN");
        AWAIT(!rig.status().alerts.empty());
        VERIFY_CONTAINS(rig.status().alerts[0].text, "another program uses this login");
        QVERIFY(rig.playTurns(12) && rig.status().alerts.empty());
    }

    void theAlertOfNoPointsFollowsTheCountAndEndsWithAPoint()
    {
        ClientRig rig("A2");
        rig.clientConfig.mode = Mode::External;
        rig.clientConfig.bot.pilotStandsIn = false;
        QVERIFY(rig.start() && rig.playTurns(rig.status().stallTurns + 3));
        QCOMPARE(rig.status().alerts.size(), 1);
        VERIFY_CONTAINS(rig.status().alerts[0].text, QString("No points for %1 turn").arg(rig.status().turn));
        rig.order("CAGE 1");
        while (rig.status().score == 0)
            QVERIFY(rig.playTurns());
        QVERIFY(rig.playTurns() && rig.status().alerts.empty());
    }

    void aLostReplyIsLookedUpNotRepeated_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::newRow("training") << QByteArray("TRAIN_RECRUIT");
        QTest::newRow("a new team") << QByteArray("MAKE_TEAM");
    }

    void aLostReplyIsLookedUpNotRepeated()
    {
        QFETCH(QByteArray, command);
        ClientRig rig("C1");
        rig.proxy.loseReplyTo(command);
        QVERIFY(rig.start() && rig.playTurns());
        QVERIFY(!rig.alertsOf(Alert::Kind::LinkLost).isEmpty());
        const auto lost = std::ranges::find(rig.exchanges, net::code::replyLost,
                                            [](const Exchange& exchange) { return exchange.reply.code; });
        const auto look =
            std::find_if(lost, rig.exchanges.end(), [](const Exchange& exchange) { return exchange.reply.ok(); });
        QVERIFY(look->command.isQuery());
        QVERIFY(std::all_of(look, rig.exchanges.end(), [](const Exchange& exchange) { return exchange.reply.ok(); }));
        QVERIFY(!rig.state<heist::Snapshot>().teams().empty());
    }

    void lostOperationsAreFoundFromTheEnergy()
    {
        ClientRig rig("A2");
        rig.proxy.loseReplyTo("CAGE");
        QVERIFY(rig.start());
        for (int turn = 0; turn < 10 && rig.alerts.empty(); ++turn)
            QVERIFY(rig.playTurns());
        QVERIFY(!rig.alertsOf(Alert::Kind::LinkLost).isEmpty());
        const auto cage = dynamic_cast<const roundup::Referee&>(rig.server->match().referee()).cage(0);
        QVERIFY(cage && rig.state<roundup::Snapshot>().cage() == cage);
        QCOMPARE(rig.proxy.commands().count("CAGE"), 1);
    }

    void aLowerCallLimitIsLearned()
    {
        ClientRig rig("C1", {{"first_recruits", 300}});
        rig.serverConfig.kind.preset.calls = 20;
        rig.startServer();
        rig.startClient();
        const auto endTurn = [&] {
            AWAIT(!rig.exchanges.empty() && (rig.status().idle || rig.exchanges.back().reply.forcesWaiting()));
            const int turn = rig.status().turn;
            const std::size_t seen = rig.exchanges.size();
            rig.server->step();
            AWAIT(rig.status().turn > turn && rig.exchanges.size() > seen);
        };
        for (int turn = 0; turn < 12; ++turn)
            endTurn();
        QCOMPARE(rig.status().callLimit, 20);
        rig.alerts.clear();
        for (int turn = 0; turn < 60; ++turn)
            endTurn();
        QCOMPARE(rig.alertsOf(Alert::Kind::LimitHit), "");
        QVERIFY(rig.trueScore() > 0);
    }

    void nonsenseFromTheServerIsNamedAndOutlived_data()
    {
        QTest::addColumn<QByteArray>("reply");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("error 5") << QByteArray("FAILED 5 internal error, sorry...\n")
                                 << "The server had an internal error";
        QTest::newRow("impossible value") << QByteArray("OK\n1\n13\n") << "'13' is not a whole number from 1 to 12";
        QTest::newRow("garbage") << QByteArray("OK\n\x01\xff<b>\n") << "broke the protocol";
    }

    void nonsenseFromTheServerIsNamedAndOutlived()
    {
        QFETCH(QByteArray, reply);
        QFETCH(QString, complaint);
        ClientRig rig("A2");
        QVERIFY(rig.start());
        rig.order("TURN");
        QVERIFY(rig.settle());
        rig.proxy.forgeReply(reply);
        rig.order("COORS");
        QVERIFY(rig.playTurns(4));
        QVERIFY(rig.trueScore() > 0);
        VERIFY_CONTAINS(rig.status().tickets.back().note + rig.alertsOf(Alert::Kind::BadReply) +
                            rig.alertsOf(Alert::Kind::LinkLost),
                        complaint);
    }

    void aFloodingOrDeafClientHoldsUpNobody()
    {
        ClientRig rig("A3", {{"coors", 100'000}});
        rig.serverConfig.accounts.push_back({"pest", "x"});
        rig.clientConfig.mode = Mode::Manual;
        QVERIFY(rig.start());
        test::LineSocket flood(rig.server->port());
        test::LineSocket deaf(rig.server->port());
        test::LineSocket endless(rig.server->port());
        for (test::LineSocket* pest : {&flood, &deaf, &endless})
            QCOMPARE(pest->logIn("pest", "x"), "OK");
        flood.send(QByteArray(4 << 20, '\n'));
        deaf.socket().setReadBufferSize(1);
        deaf.send(QByteArray("COORS\n").repeated(1000));
        endless.send(QByteArray(net::longestCommandLine + 1, 'x'));
        VERIFY_CONTAINS(endless.line(), "FAILED 3 bad format: a line is longer than");
        QVERIFY(rig.playTurns(3));
        QVERIFY(rig.alerts.empty());

        // Its unread replies passed the limit, so it was dropped long before the thousandth.
        deaf.socket().setReadBufferSize(0);
        AWAIT(deaf.socket().state() == QAbstractSocket::UnconnectedState);
    }

    void theOperatorKeepsCallsThatThePilotCannotTake()
    {
        ClientRig rig("C1", {{"first_recruits", 5000}});
        rig.clientConfig.kind.preset.calls = rig.serverConfig.kind.preset.calls = 30;
        QVERIFY(rig.start());
        for (int order = 0; order < 40; ++order)
            rig.order("GET_SCORE");
        QVERIFY(rig.settle());
        QCOMPARE(rig.status().tickets[2].status, Ticket::Status::Accepted);
        VERIFY_CONTAINS(rig.status().tickets.back().note, "Waits for the next turn");
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.status().tickets.back().status, Ticket::Status::Accepted);
        QCOMPARE(rig.alertsOf(Alert::Kind::LimitHit), "");
    }
};

BEETLEDECK_SUITE(FaultsTest)
#include "faults_test.moc"
