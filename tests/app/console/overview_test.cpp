#include "tests/support/console/contest_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"
#include "widgets/panels/plot.h"
#include "widgets/shell/indicators.h"
#include "widgets/shell/overview/server_card.h"

#include <QLabel>
#include <QPushButton>

using namespace beetledeck;

class OverviewTest : public QObject {
    Q_OBJECT

    static QString state(test::ConsoleRig& rig)
    {
        rig.window().consoleTabs().setCurrentIndex(0);
        return rig.find<ServerCard>("card-" + rig.client().name()).health().text();
    }

    static QString mode(test::ConsoleRig& rig)
    {
        rig.window().consoleTabs().setCurrentIndex(0);
        return rig.find<QAbstractButton>("mode-" + rig.client().name()).text();
    }

private slots:
    void ordersTheLossesByTheirCostAndAButtonEndsOne()
    {
        test::ConsoleRig rig({"A1", "A2", "A3"}, {{"caves", 30}, {"coors", 300}}, Mode::Manual, 2);
        rig.client(2).setMode(Mode::Autopilot);
        QVERIFY(rig.playTurns(12));
        rig.window().consoleTabs().setCurrentIndex(0);
        QCoreApplication::processEvents();
        const QStringList names = rig.find<QLabel>("troubles").text().section(": ", 1).split(", ");
        QCOMPARE(names.size(), 2);
        const auto cardOf = [&](int place) -> ServerCard& { return rig.find<ServerCard>("card-" + names[place]); };
        QVERIFY(cardOf(0).health().loss.value().pointsPerTurn >= cardOf(1).health().loss.value().pointsPerTurn);
        VERIFY_CONTAINS(rig.find<QLabel>("score-A1").text(), "Rank 3");
        VERIFY_CONTAINS(rig.find<QLabel>("headline-A1").text(), " behind, slipping");

        cardOf(0).findChild<QAbstractButton*>("fix")->click();
        QVERIFY(rig.playTurns(3));
        QVERIFY(rig.manager().client(names[0])->frame().status.score > 0);
    }

    void namesEachModeAndASilentBot()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}});
        QVERIFY(rig.playTurns(12));
        AWAIT(mode(rig) == "Manual" && state(rig).endsWith("points a turn"));
        rig.chooseMode(Mode::Autopilot);
        QVERIFY(rig.playTurns(8));
        AWAIT(mode(rig) == "Autopilot" && state(rig) == "Earning");
        rig.chooseMode(Mode::External);
        AWAIT(mode(rig) == "External" && state(rig).startsWith("Bot silent: no bot speaks on port"));
        rig.client().setBotChoices({.pilotStandsIn = true});
        QVERIFY(rig.playTurns(2));
        AWAIT(state(rig).startsWith("The pilot stands in: no bot speaks on port"));

        test::LineSocket bot(rig.status().relayPort);
        QCOMPARE(bot.logIn("guest", "guest"), "OK");
        QCOMPARE(bot.ask("ENERGY"), "OK");
        AWAIT(mode(rig) == "External" && state(rig) == "Earning");
        // The client is never idle now: it holds each turn open for the bot.
        for (const int turn : {rig.status().turn + 1, rig.status().turn + 2}) {
            rig.clock().advance(rig.status().turnLength.count() - 0.01);
            AWAIT(rig.status().idle);
            rig.clock().advance(0.011);
            AWAIT(rig.status().turn == turn);
        }
        AWAIT(mode(rig) == "External" && state(rig).startsWith("Bot silent: for 1 turn"));

        rig.window().consoleTabs().showServer("A1");
        rig.showPanel("chart");
        QStringList shaded;
        for (const Plot::Band& band : rig.find<Plot>().bands())
            shaded << band.name;
        QCOMPARE(shaded.join('|'), "By hand|Pilot|Pilot standing in|Bot");
    }

    void namesAMissingArchive()
    {
        const QTemporaryDir elsewhere;
        test::ContestRig rig({"B1"}, {{"columns", 4}, {"rows", 3}, {"first_round_turn", 0}},
                             [&](ServerConfig& server) { server.world.archives = elsewhere.path(); });
        QVERIFY(rig.playTurns(2));
        AWAIT(state(rig).contains("archive", Qt::CaseInsensitive));
        QCOMPARE(rig.find<ServerCard>().health().level, ServerHealth::Level::Failing);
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
        AWAIT(mode(rig) == "Autopilot");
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
            return std::pair(healthOf(status, history, otherGame()).text(), history);
        };
        QCOMPARE(after(6).first, "Earning");
        const auto [verdict, history] = after(4);
        QCOMPARE(verdict, "Low rate: 4.00, usually 10.00");

        Sparkline line;
        line.present(history);
        QCOMPARE(line.rates().back(), history.rate(History::turnsInRate));
    }
};

BEETLEDECK_SUITE(OverviewTest)
#include "overview_test.moc"
