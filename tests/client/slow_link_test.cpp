#include "app/product.h"
#include "games/roundup/model/snapshot.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace beetledeck;

class SlowLinkTest : public QObject {
    Q_OBJECT

    /// Turns of a second, after a few in which the client has found its stride.
    struct Rig : test::ClientRig {
        Rig(double roundTrip, Mode mode) : ClientRig("A2", {{"least_income", 40}, {"most_income", 40}})
        {
            clientConfig.mode = mode;
            clientConfig.kind.preset.turnSeconds = serverConfig.kind.preset.turnSeconds = 1;
            proxy.setRoundTrip(net::Seconds(roundTrip));
            startServer();
            startClient();
            pass(8);
            exchanges.clear();
        }

        std::set<int> turnsWith(const std::function<bool(const Exchange&)>& wanted) const
        {
            std::set<int> turns;
            for (const Exchange& exchange : exchanges) {
                if (exchange.reply.ok() && wanted(exchange))
                    turns.insert(exchange.turn);
            }
            return turns;
        }
    };

private slots:
    void thePilotActsInEveryTurn_data()
    {
        QTest::addColumn<double>("roundTrip");
        for (const double seconds : {0.1, 0.3, 0.6})
            QTest::addRow("%g s", seconds) << seconds;
    }

    void thePilotActsInEveryTurn()
    {
        QFETCH(double, roundTrip);
        Rig rig(roundTrip, Mode::Autopilot);
        rig.pass(10.5);
        QVERIFY(rig.turnsWith([](const Exchange& each) { return each.origin == Origin::Pilot; }).size() >= 10);
        QVERIFY(rig.turnsWith([](const Exchange& each) { return each.command.is(roundup::verb::coors); }).size() >= 10);
        QVERIFY(std::abs(rig.status().roundTrip.count() - roundTrip) < 0.03);
        QVERIFY(rig.alerts.empty());
    }

    void aCageMovedOnTheLastBatchBringsItsClosures()
    {
        const auto movesWithClosures = [](bool lastBatch) {
            const ServerKind kind = Profile::standard(allTasks()).server("A1").kind;
            Match match(kind, test::worldOf(kind, {{"least_income", 100}, {"most_income", 100}}));
            Dispatcher dispatcher(kind.task->clientSide->makePlayer({}), kind.pilotSettings(), Mode::Autopilot);
            int count = 0;
            for (match.beginTurn(); match.turn() < 20;) {
                const auto batch = dispatcher.next({.pilotCalls = 20, .callsPerTurn = 20, .lastBatch = lastBatch});
                for (const Order& order : batch.orders)
                    dispatcher.record({match.turn(), batch.origin, order.command, match.call(0, order.command)});
                if (batch.orders.size() > 1 && batch.orders.front().command.is(roundup::verb::cage))
                    ++count;
                if (batch.origin == Origin::Pilot || batch.orders.empty()) {
                    match.endTurn();
                    match.beginTurn();
                    dispatcher.beginTurn(1);
                }
            }
            return count;
        };
        QCOMPARE(movesWithClosures(false), 0);
        QVERIFY(movesWithClosures(true) > 0);
    }

    void theOperatorsOrderTakesOneRoundTripThoughTheClientWaits()
    {
        Rig rig(0.3, Mode::Manual);
        for (const int turn = rig.status().turn; rig.status().turn == turn;)
            rig.pass(0.01);
        rig.pass(0.4);
        QVERIFY(rig.status().idle);
        rig.order("CAGE 3");
        rig.pass(0.34);
        QCOMPARE(rig.status().tickets.back().status, Ticket::Status::Accepted);
    }

    void aBotsLooksAreAnsweredAtOnceSoThatItsOrdersArriveInTheirTurn()
    {
        Rig rig(0.6, Mode::External);
        test::LineSocket bot(rig.status().relayPort);
        QCOMPARE(bot.logIn("ants", "Tr0ub4dor"), "OK");
        const auto line = [&] {
            for (int step = 0; step < 300 && !bot.socket().canReadLine(); ++step)
                rig.pass(0.01);
            return bot.line();
        };
        bot.send("WAIT\n");
        QVERIFY(line() == "OK" && line().startsWith("WAITING") && line() == "OK");
        const int first = rig.status().turn;
        for (int turn = 0; turn < 6; ++turn) {
            const net::Time began = rig.clock.now();
            bot.send("ENERGY\n");
            QVERIFY(line() == "OK" && line().toInt() >= 40);
            QVERIFY(rig.clock.now() - began < net::Seconds(0.03));
            bot.send("GRAIN 2\nWAIT\n");
            QVERIFY(line() == "OK" && line() == "OK" && line().startsWith("WAITING") && line() == "OK");
        }
        QCOMPARE(rig.status().turn, first + 6);
        QCOMPARE(rig.server->match().turn(), first + 6);
    }
};

BEETLEDECK_SUITE(SlowLinkTest)
#include "slow_link_test.moc"
