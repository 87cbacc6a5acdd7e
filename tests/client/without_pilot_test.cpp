#include "games/heist/model/snapshot.h"
#include "games/jigsaw/model/snapshot.h"
#include "games/roundup/model/snapshot.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class WithoutPilotTest : public QObject {
    Q_OBJECT

    static bool hasOnlyQueried(const test::ClientRig& rig)
    {
        return std::ranges::all_of(rig.exchanges, [](const Exchange& exchange) {
            return exchange.command.isQuery() || exchange.command.is(net::waitVerb);
        });
    }

private slots:
    void nothingBringsThePilotBack_data()
    {
        QTest::addColumn<QString>("server");
        for (const char* server : {"A1", "B1", "C1"})
            QTest::newRow(server) << server;
    }

    void nothingBringsThePilotBack()
    {
        QFETCH(const QString, server);
        test::ClientRig rig(server);
        rig.clientConfig.journal = rig.folder.filePath("earlier.journal");
        QVERIFY(rig.start() && rig.playTurns(5) && !rig.status().plans->all().empty());
        rig.client.reset();
        rig.exchanges.clear();

        rig.clientConfig.hasPilot = false;
        rig.clientConfig.bot = {.pilotStandsIn = true, .secondOpinion = true};
        rig.startClient();
        for (const Mode mode : {Mode::Assist, Mode::Autopilot}) {
            rig.client->setMode(mode);
            QVERIFY(rig.playTurns(2) && rig.status().mode == Mode::Manual);
        }
        for (const char* line : {"ACCEPT_PLAN", "DRAFT_PLAN 0 3 3"}) {
            rig.order(line);
            VERIFY_CONTAINS(rig.status().tickets.back().note, "needs a pilot");
        }
        rig.client->setMode(Mode::External);
        QVERIFY(rig.playTurns(8) && rig.status().driver == Driver::Bot);
        QVERIFY(hasOnlyQueried(rig) && rig.status().plans->all().empty() && !rig.status().plans->loss());
    }

    void aBotThatCrashesOnItsFirstLineScoresNothing()
    {
        test::ClientRig rig("A1");
        rig.clientConfig.hasPilot = false;
        rig.clientConfig.mode = Mode::External;
        rig.clientConfig.bot.command = "python3 -c 1/0";
        QVERIFY(rig.start());
        AWAIT(rig.alertsOf(Alert::Kind::Bot).contains("crashed"));
        QVERIFY(rig.playTurns(15));
        QCOMPARE(rig.trueScore(), 0);
    }

    void roundupIsPlayedByHandWithoutTheFunnel()
    {
        test::ClientRig rig("A1");
        rig.clientConfig.hasPilot = false;
        QVERIFY(rig.start() && rig.status().mode == Mode::Manual);
        rig.order("FUNNEL 2");
        VERIFY_CONTAINS(rig.status().tickets.back().note, "needs a pilot");
        rig.order("QUEUE_CAGE 2");
        QVERIFY(rig.playTurns(10) && rig.trueScore() > 0);
        QCOMPARE(static_cast<const roundup::Snapshot&>(*rig.client->snapshot()).intent.turn, -1);
    }

    void jigsawHasItsPictureAndItsPinsButNoSolution()
    {
        test::ClientRig rig("B1");
        rig.clientConfig.hasPilot = false;
        QVERIFY(rig.start() && rig.playTurns(3));
        rig.order("PIN 1 1 2 2 0");
        QVERIFY(rig.playTurns());
        const auto shown = std::static_pointer_cast<const jigsaw::Snapshot>(rig.client->snapshot());
        QVERIFY(shown->puzzle && !shown->solution && !shown->hints);
        QCOMPARE(std::ranges::count(rig.exchanges, Origin::Standing, &Exchange::origin), 1);
    }

    void heistScoresByDirectives()
    {
        test::ClientRig rig("C1");
        rig.clientConfig.hasPilot = false;
        QVERIFY(rig.start());
        const heist::Cell nest = rig.state<heist::Snapshot>().city()->nest;
        rig.client->order(
            {heist::scoutsCommand(3, {{nest.row - 2, nest.column - 2}, {nest.row + 2, nest.column + 2}}, true)});
        QVERIFY(rig.playTurns(20));
        const heist::State found = rig.state<heist::Snapshot>();
        std::vector<heist::Cell> banks;
        std::ranges::transform(found.banks(), std::back_inserter(banks), &heist::Bank::cell);
        rig.client->order({heist::jobCommand({100, 20}, banks)});
        QVERIFY(rig.playTurns(40));
        QVERIFY(rig.trueScore() > found.score());
    }
};

BEETLEDECK_SUITE(WithoutPilotTest)
#include "without_pilot_test.moc"
