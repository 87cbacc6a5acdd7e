#include "tests/support/console/contest_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"
#include "widgets/panels/plot.h"
#include "widgets/shell/indicators.h"

#include <QLabel>

using namespace beetledeck;

class OverviewTest : public QObject {
    Q_OBJECT

    static QString state(test::ConsoleRig& rig)
    {
        rig.window().consoleTabs().setCurrentIndex(0);
        return rig.find<HealthBadge>("health-" + rig.client().name()).health().text();
    }

    static QString driver(test::ConsoleRig& rig)
    {
        rig.window().consoleTabs().setCurrentIndex(0);
        return rig.find<QLabel>("driver-" + rig.client().name()).text();
    }

private slots:
    void namesEachDriverAndASilentBot()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}});
        QVERIFY(rig.playTurns(12));
        AWAIT(driver(rig) == "You" && state(rig) == "No orders: it waits for you");
        rig.clickSegment("mode-A1", 2);
        QVERIFY(rig.playTurns(8));
        AWAIT(driver(rig) == "Pilot" && state(rig) == "Earning");
        rig.clickSegment("mode-A1", 3);
        AWAIT(driver(rig) == "Bot" && state(rig).startsWith("Bot silent: none speaks on port"));
        rig.client().setBotChoices({.pilotStandsIn = true});
        QVERIFY(rig.playTurns(2));
        AWAIT(driver(rig) == "Pilot standing in" && state(rig).startsWith("Bot silent: none speaks on port"));

        test::LineSocket bot(rig.status().relayPort);
        QCOMPARE(bot.logIn("guest", "guest"), "OK");
        QCOMPARE(bot.ask("ENERGY"), "OK");
        AWAIT(driver(rig) == "Bot" && state(rig) == "Earning");
        // The client is never idle now: it holds each turn open for the bot.
        for (const int turn : {rig.status().turn + 1, rig.status().turn + 2}) {
            rig.clock().advance(rig.status().turnLength.count() - 0.01);
            AWAIT(rig.status().idle);
            rig.clock().advance(0.011);
            AWAIT(rig.status().turn == turn);
        }
        AWAIT(driver(rig) == "Bot" && state(rig).startsWith("Bot silent: for 1 turn"));

        rig.window().consoleTabs().showServer("A1");
        QStringList shaded;
        for (const Plot::Band& band : rig.find<Plot>().bands())
            shaded << band.name;
        QCOMPARE(shaded.join('|'), "You|Pilot|Pilot standing in|Bot");
    }

    void namesAMissingArchive()
    {
        const QTemporaryDir elsewhere;
        test::ContestRig rig({"B1"}, {{"columns", 4}, {"rows", 3}, {"first_round_turn", 0}},
                             [&](ServerConfig& server) { server.world.archives = elsewhere.path(); });
        QVERIFY(rig.playTurns(2));
        AWAIT(state(rig).contains("archive", Qt::CaseInsensitive));
        QCOMPARE(rig.find<HealthBadge>().health().level, ServerHealth::Level::Failing);
    }

    void namesThePauseBetweenRoundsAndTheEndOfThePuzzles()
    {
        test::ContestRig rig({"B1"}, {{"columns", 3}, {"rows", 2}, {"first_round_turn", 2}, {"rounds", 1}});
        AWAIT(state(rig) == "Between rounds");
        QVERIFY(rig.manager().isInContest());
        for (int turn = 0; turn < 100 && rig.status().scoringPhase != ScoringPhase::Over; ++turn)
            QVERIFY(rig.playTurns());
        AWAIT(state(rig) == "Contest over");
        QVERIFY(!rig.manager().isInContest());
    }

    void namesALinkThatIsDown()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(rig.playTurns(2));
        AWAIT(driver(rig) == "Pilot" && rig.find<QLabel>("ping-A1").text() == "0 ms");
        rig.stopServer("A1");
        AWAIT(state(rig).startsWith("Link down: "));
        QVERIFY(rig.manager().isInContest());
    }

    void namesAContestThatIsOver()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}}, [](ServerConfig& server) { server.turns = 3; });
        QVERIFY(rig.playTurns(2));
        QVERIFY(test::eventually([&] {
            rig.clock().advance(0.05);
            return state(rig).startsWith("Contest over");
        }));
    }

    void flagsARateFarBelowItsUsualOne()
    {
        const ClientStatus status{.link = net::LinkState::Ready, .score = 1, .driver = Driver::Pilot};
        const auto after = [&](double lateRate) {
            History history;
            double score = 0;
            for (int turn = 0; turn <= 360; ++turn)
                history.add({turn, score += turn > 300 ? lateRate : 10});
            return std::pair(healthOf(status, history).text(), history);
        };
        QCOMPARE(after(6).first, "Earning");
        const auto [verdict, history] = after(4);
        QCOMPARE(verdict, "Low rate: 4.00, usually 10.00");

        Sparkline line;
        line.present(history);
        QCOMPARE(line.rates().back(), history.rate(Sparkline::span));
        QCOMPARE(line.top(), 10);
    }
};

BEETLEDECK_SUITE(OverviewTest)
#include "overview_test.moc"
