#include "games/roundup/model/snapshot.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class RelayTest : public QObject {
    Q_OBJECT

    struct Rig : test::ClientRig {
        explicit Rig(const Overrides& world = {}, std::optional<int> contestTurns = {}) : ClientRig("A2", world)
        {
            clientConfig.mode = Mode::Manual;
            clientConfig.contestTurns = contestTurns;
            clientConfig.relay.takeoverTurns = 2;
            if (!start() || !playTurns(4))
                qFatal("The client did not play its first turns");
            client->openRelay();
        }

        std::unique_ptr<test::LineSocket> connectBot()
        {
            auto bot = std::make_unique<test::LineSocket>(status().relayPort);
            if (bot->logIn("ants", "Tr0ub4dor") != "OK")
                qFatal("The relay did not admit the bot");
            client->setMode(Mode::External);
            return bot;
        }

        static bool beginWait(test::LineSocket& bot)
        {
            return bot.ask("WAIT") == "OK" && bot.line().startsWith("WAITING ");
        }
        auto count(Origin origin) const { return std::ranges::count(exchanges, origin, &Exchange::origin); }
    };

private slots:
    void speaksTheProtocolUnchanged()
    {
        Rig rig({{"coors", 0}});
        QCOMPARE(test::LineSocket(rig.status().relayPort).logIn("ants", "guess"), "FAILED 1 bad login or password");
        const auto bot = rig.connectBot();
        bot->send("turn\r\nDANCE\nCOORS\nCAGE 99\nCAGE\nCAGE 3\n");
        for (const char* line : {"OK", "4", "FAILED 2 unknown command", "OK", "0", "", "FAILED 100 bad cave identifier",
                                 "FAILED 3 bad format", "OK"})
            QCOMPARE(bot->line(), QString::fromUtf8(line));
        QVERIFY(rig.state<roundup::Snapshot>().cage() == roundup::Cave(3));
        QCOMPARE(rig.count(Origin::Bot), 4);
    }

    void answersTurnsLeftOnlyIfTheEndIsKnown()
    {
        Rig endless;
        QCOMPARE(endless.connectBot()->ask("TURNS_LEFT"), "FAILED 2 unknown command");
        Rig rig({}, 100);
        const auto bot = rig.connectBot();
        QCOMPARE(bot->ask("TURNS_LEFT"), "OK");
        QCOMPARE(bot->line(), "96");
        QCOMPARE(rig.count(Origin::Bot), 0);
    }

    void botsShareOneBudgetAndEachHasItsWait()
    {
        Rig rig;
        const auto first = rig.connectBot();
        const auto second = rig.connectBot();
        QVERIFY(Rig::beginWait(*first) && Rig::beginWait(*second) && rig.settle());
        rig.clock.advance(1);
        rig.server->step();
        QVERIFY(first->line() == "OK" && second->line() == "OK");

        for (int call = 0; call < 25; ++call)
            QVERIFY((call % 2 == 0 ? first : second)->ask("GRAIN 0").startsWith("FAILED 100"));
        QCOMPARE(first->ask("TURN"), "FAILED 6 commands limit reached, next call will force waiting");
        QVERIFY(first->ask("TURN").startsWith("FAILED 7") && first->line().startsWith("FORCED_WAITING "));
        QVERIFY(!rig.status().idle);
        QVERIFY(Rig::beginWait(*second) && rig.settle());
        rig.server->step();
        QVERIFY(first->line() == "OK" && second->line() == "OK");
        QVERIFY(first->ask("TURN") == "OK" && first->line() == "6");
        QCOMPARE(rig.alertsOf(Alert::Kind::LimitHit), "");
    }

    void theOperatorOverrulesABot()
    {
        Rig rig;
        const auto bot = rig.connectBot();
        rig.order("CAGE 5");
        QCOMPARE(bot->ask("CAGE 3"), "FAILED 5 overruled by the operator");
        QCOMPARE(bot->ask("GRAIN 5"), "OK");
        rig.client->setMode(Mode::Manual);
        QCOMPARE(bot->ask("GRAIN 4"), "FAILED 5 overruled by the operator");
        QCOMPARE(bot->ask("SCORE"), "OK");
    }

    void thePilotStandsInForAQuietBot()
    {
        Rig rig;
        const auto bot = rig.connectBot();
        QVERIFY(Rig::beginWait(*bot) && rig.settle());
        for (const bool standsIn : {false, false, true}) {
            QCOMPARE(rig.count(Origin::Pilot), 0);
            const int turn = rig.status().turn;
            rig.server->step();
            AWAIT(rig.status().turn > turn);
            QCOMPARE(rig.status().driver, standsIn ? Driver::StandIn : Driver::Bot);
            if (!standsIn)
                rig.clock.advance(0.61 * Rig::turnSeconds);
            QVERIFY(rig.settle());
        }
        QVERIFY(rig.playTurns(3));
        QVERIFY(rig.count(Origin::Pilot) > 0);
        QCOMPARE(bot->line(), "OK");
        QCOMPARE(bot->ask("TURN"), "OK");
        QVERIFY(rig.status().driver == Driver::Bot);
        QCOMPARE(rig.alertsOf(Alert::Kind::LinkLost), "");
    }

    void aBotThatDiesBeforeItPlaysDoesNotKeepThePilotOut()
    {
        Rig rig;
        rig.connectBot();
        AWAIT(!rig.status().botConnected);
        for (int turn = 0; turn < 6; ++turn) {
            const auto bot = rig.connectBot();
            QCOMPARE(bot->ask("TURN"), "OK");
            QVERIFY(rig.status().driver == Driver::StandIn && rig.playTurns());
        }
        QVERIFY(rig.count(Origin::Pilot) > 0);
        QVERIFY(Rig::beginWait(*rig.connectBot()) && rig.status().driver == Driver::Bot);
    }

    void standingInCanBeOffAndThePilotCanAdviseInstead()
    {
        Rig rig;
        rig.client->setBotChoices({.pilotStandsIn = false, .secondOpinion = true});
        rig.client->setMode(Mode::External);
        QVERIFY(rig.playTurns(6));
        QCOMPARE(rig.count(Origin::Pilot), 0);
        const std::vector<Plan> offers = rig.status().plans->in(Plan::Stage::Offered);
        QVERIFY(!offers.empty());
        QCOMPARE(rig.connectBot()->ask("CAGE " + QByteArray::number(offers[0].target.at(0))), "OK");
    }

    void aBotThatClosesItsSendingSideGetsItsReplies()
    {
        Rig rig;
        rig.client->setMode(Mode::External);
        test::LineSocket bot(rig.status().relayPort);
        QCOMPARE(bot.line(), "LOGIN");
        bot.send("ants\nTr0ub4dor\nTURN\nWAIT\nTURN\n");
        AWAIT(bot.socket().flush() || bot.socket().bytesToWrite() == 0);
        test::closeSendingSide(bot.socket());
        for (const char* line : {"PASS", "OK", "OK", "4", "OK"})
            QCOMPARE(bot.line(), QString::fromUtf8(line));
        QVERIFY(bot.line().startsWith("WAITING") && rig.playTurns());
        for (const char* line : {"OK", "OK", "5", "<closed>"})
            QCOMPARE(bot.line(), QString::fromUtf8(line));
        QVERIFY(!rig.status().botConnected);
    }

    void everyLineThatTheRelayAnswersItselfIsReported()
    {
        Rig rig;
        QStringList reported;
        connect(&*rig.client, &Client::answeredLocally, this,
                [&](const LocalExchange& local) { reported << local.line + '>' + local.answer.left(8); });
        const auto bot = rig.connectBot();
        rig.order("CAGE 5");
        for (const char* line : {"Tr0ub4dor", "TURN 1", "CAGE 3"})
            QVERIFY(bot->ask(line).startsWith("FAILED"));
        while (bot->ask("TURN") == "OK")
            bot->line();
        bot->ask("SCORE");
        QCOMPARE(reported.join('|'), "***>FAILED 2|TURN 1>FAILED 4|CAGE 3>FAILED 5|TURN>FAILED 6|SCORE>FAILED 7");
    }

    void aBotOutlivesAnOutageUpstream()
    {
        Rig rig;
        const auto bot = rig.connectBot();
        rig.proxy.dropAll();
        AWAIT(rig.status().link == net::LinkState::Retrying);
        bot->send("TURN\n");
        rig.clock.advance(1);
        QVERIFY(bot->line() == "OK" && bot->line() == "4");
    }
};

BEETLEDECK_SUITE(RelayTest)
#include "relay_test.moc"
