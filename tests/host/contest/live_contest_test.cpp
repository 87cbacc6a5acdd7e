#include "host/contest/contest_edits.h"
#include "host/contest/contest_replay.h"
#include "tests/host/contest/club_rig.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace beetledeck;
using test::ClubRig;

class LiveContestTest : public QObject {
    Q_OBJECT

private slots:
    void aLateTeamDropsNobodyAndSurvivesARestartAndAReplay()
    {
        ClubRig rig("rivals = 1\nscoreboard_lag = 0");
        rig.serve();
        test::LineSocket ants = rig.connect("ants", "sesame");
        rig.playTurns(105);
        QCOMPARE(rig.change("[teams.ants]", "[teams.wasps]\npassword = 'sting'\nname = 'Late'\n[teams.ants]"), "");
        test::LineSocket wasps = rig.connect("wasps", "sting");
        QCOMPARE(ClubRig::query(wasps, "ENERGY"), ClubRig::query(ants, "ENERGY"));
        for (int cave = 1; wasps.ask("CAGE " + QByteArray::number(cave)) != "OK";)
            QVERIFY(++cave <= 6);
        rig.playTurns(10);
        const Broadcast middle = rig.host->broadcast();
        QCOMPARE(middle.teams, (QStringList{"Null Pointers", "bees", "rival-1", "Late"}));
        QVERIFY(middle.servers[0].scores[3] > 0);
        const QString energy = ClubRig::query(wasps, "ENERGY");

        rig.serve();
        wasps = rig.connect("wasps", "sting");
        QCOMPARE(ClubRig::query(wasps, "ENERGY"), energy);
        rig.playTurns(90);
        ContestReplay replay(rig.path("club.state"), allTasks());
        QCOMPARE(replay.broadcast().teams, middle.teams);
        AWAIT(replay.broadcast().servers[0].turn == 205);
        replay.goTo(net::Seconds(115));
        AWAIT(replay.broadcast().servers[0].turn == 115);
        QCOMPARE(replay.broadcast().points(), middle.points());
    }

    void aNewPasswordClosesOnlyThatTeamsConnections()
    {
        ClubRig rig("");
        rig.serve();
        test::LineSocket ants = rig.connect("ants", "sesame");
        test::LineSocket bees = rig.connect("bees", "hush");
        QCOMPARE(rig.change("Null Pointers", "Dangling"), "");
        QCOMPARE(rig.change("hush", "buzz"), "");
        QCOMPARE(bees.line(), "<closed>");
        QCOMPARE(ClubRig::query(ants, "TURN"), "0");
        QCOMPARE(test::LineSocket(rig.host->report(0).port).logIn("bees", "hush").left(8), "FAILED 1");
        QCOMPARE(test::LineSocket(rig.host->report(0).port).logIn("bees", "buzz"), "OK");
        QCOMPARE(rig.host->broadcast().teams[0], "Dangling");
        QVERIFY(rig.log.join(' ').contains("bees has a new password") && !rig.log.join(' ').contains("buzz"));
    }

    void theEndMovesAndTheTeamsCanAskForIt()
    {
        ClubRig rig("turns = 5");
        rig.serve();
        test::LineSocket ants = rig.connect("ants", "sesame");
        rig.playTurns(4);
        rig.host->editFile([](const Contest& contest) { return withEndMoved(contest, 1); });
        QCOMPARE(ClubRig::query(ants, "TURNS_LEFT"), "61");
        const QByteArray soon = QDateTime::currentDateTimeUtc().addSecs(30).toString(Qt::ISODate).toUtf8();
        QCOMPARE(rig.change("turns = 5\n", "end_time = " + soon + '\n'), "");
        const int left = ClubRig::query(ants, "TURNS_LEFT").toInt();
        QVERIFY(left > 1 && left <= 30);
        rig.playTurns(left - 1);
        QCOMPARE(ClubRig::query(ants, "TURNS_LEFT"), "1");
        rig.playTurns(1);
        QVERIFY(rig.host->isOver());
        VERIFY_CONTAINS(rig.change(soon, "2999-01-01T10:00:00"), "end_time: A1 has ended");
    }

    void aRefusedChangeChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        const auto row = [](const char* complaint, const char* from, const char* to) {
            QTest::newRow(complaint) << QByteArray(from) << QByteArray(to);
        };
        row("line 1: seed: this cannot change", "owls", "bats");
        row("line 10: servers.A1.world.caves: this cannot change", "caves = 6", "caves = 7");
        row("servers: this cannot change", "[servers.A1]", "[servers.A2]\n[servers.A1]");
        row("teams.bees: after the start", "teams.bees", "teams.moths");
        row("line 2: turns: A1 is at turn 3 already", "turns = 50", "turns = 3");
        row("line 2: end_time: the end must be in the future", "turns = 50", "end_time = 2011-04-27T10:00:00");
        row("line 2: start_time: A1 has started", "turns = 50", "start_time = 2999-01-01T10:00:00");
        row("line 2: turnz: there is no such key", "turns", "turnz");
    }

    void aRefusedChangeChangesNothing()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        ClubRig rig("turns = 50");
        rig.serve();
        rig.playTurns(3);
        test::LineSocket ants = rig.connect("ants", "sesame");
        const QByteArray before = rig.read() + rig.read("club.state/contest.json");
        const auto edit = [&](const Contest& now) {
            return QByteArray(now.text).replace(from, to).replace("sesame", "new");
        };
        VERIFY_CONTAINS(test::complaintOf([&] { rig.host->editFile(edit); }),
                        QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(rig.read() + rig.read("club.state/contest.json"), before);
        QCOMPARE(ClubRig::query(ants, "TURNS_LEFT"), "47");
    }

    void aSavedFileIsFollowed()
    {
        ClubRig rig("");
        rig.serve();
        const QByteArray text = rig.read();
        rig.save(text + "[teams.wasps]\n");
        AWAIT(!rig.troubles.isEmpty());
        VERIFY_CONTAINS(rig.troubles[0], "line 11: teams.wasps: a team needs a password");
        rig.save("\xEF\xBB\xBF" + QByteArray(text + "[teams.wasps]\npassword = 'sting'\n").replace("\n", "\r\n"));
        AWAIT(QFile::exists(rig.path("sheets/wasps.zip")));
        QCOMPARE(test::LineSocket(rig.host->report(0).port).logIn("wasps", "sting"), "OK");
    }

    void aFileThatIsBeingSavedIsPassedOver()
    {
        const ClubRig rig("");
        FileFollower follower(rig.path(), rig.read());
        const QSignalSpy saved(&follower, &FileFollower::saved);
        const QSignalSpy unreadable(&follower, &FileFollower::unreadable);
        QVERIFY(QFile::remove(rig.path()));
        follower.look();
        for (const char* text : {"", "turns = 3", "turns = 3600", "turns = 3600", "turns = 3600"}) {
            rig.save(text);
            follower.look();
        }
        QCOMPARE(unreadable.size(), 0);
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved[0][0].toByteArray(), "turns = 3600");
    }

    void theWarmUpLeavesNoTraceInTheContest()
    {
        const auto firstTurns = [](ClubRig& rig) {
            rig.playTurns(5);
            test::LineSocket ants = rig.connect("ants", "sesame");
            return QStringList{ClubRig::query(ants, "SCORE"), ClubRig::query(ants, "COORS"), ants.line(),
                               standingsLines(rig.host->results()).join(' ')};
        };
        ClubRig rig("warm_up = true\nrivals = 1");
        rig.save(rig.read().replace("[teams.ants]", "[teams.gone]\npassword = 'x'\n[teams.ants]"));
        rig.serve();
        test::LineSocket ants = rig.connect("ants", "sesame");
        for (int cave = 1; ants.ask("CAGE " + QByteArray::number(cave)) != "OK";)
            QVERIFY(++cave <= 6);
        rig.playTurns(20);
        QCOMPARE(rig.log.count("A1: ants has scored in the warm-up"), 1);
        const QString score = ClubRig::query(ants, "SCORE");
        QCOMPARE(rig.change("[teams.gone]\npassword = 'x'\n", ""), "");
        QCOMPARE(rig.change("teams.bees", "teams.moths"), "");
        QCOMPARE(ClubRig::query(ants, "SCORE"), score);
        QVERIFY(rig.host->report(0).activity[0].warmUpScore > 0 && !rig.host->report(0).activity[1].hasLoggedIn);
        QCOMPARE(rig.host->broadcast().points(), std::vector(3, 0.0));
        QCOMPARE(test::LineSocket(rig.host->report(0).port).logIn("moths", "hush"), "OK");

        rig.host->editFile(withStartNow);
        QCOMPARE(ants.line(), "<closed>");
        ClubRig plain("rivals = 1");
        plain.save(plain.read().replace("teams.bees", "teams.moths"));
        plain.serve();
        QCOMPARE(firstTurns(rig), firstTurns(plain));
        rig.serve();
        QCOMPARE(firstTurns(rig), firstTurns(plain));
    }

    void theWarmUpHasOtherWorldsAndEndsByTheSchedule()
    {
        const QByteArray start = QDateTime::currentDateTimeUtc().addSecs(60).toString(Qt::ISODate).toUtf8();
        ClubRig rig("warm_up = true\nstart_time = " + start, QByteArray(ClubRig::jigsaw) + "[servers.C1]\nport = 0");
        rig.serve();
        const auto worlds = [&] {
            test::LineSocket puzzle = rig.connect("ants", "sesame", 0);
            test::LineSocket city = rig.connect("ants", "sesame", 1);
            ClubRig::query(city, "DESCRIBE_CITY");
            return ClubRig::query(puzzle, "INFO").split(' ').first(2) << city.line();
        };
        const QStringList warmUp = worlds();
        rig.host->updateHandouts();
        AWAIT(QFile::exists(rig.path("archives/" + warmUp[0] + ".zip")));
        rig.playTurns(65);
        QVERIFY(rig.host->hasBegun() && !rig.host->broadcast().isWarmUp);
        const QStringList real = worlds();
        QVERIFY(real[0].startsWith("B1.001.") && real[1] != warmUp[1] && real[2] != warmUp[2]);
    }

    void beforeTheStartATeamCanBeRenamedBetweenRuns()
    {
        ClubRig rig("warm_up = true");
        rig.serve();
        rig.playTurns(3);
        rig.save(rig.read().replace("teams.bees", "teams.moths"));
        rig.serve();
        QCOMPARE(rig.host->broadcast().teams, (QStringList{"Null Pointers", "moths"}));
    }

    void aSlipInTheFileNeverStartsTheContest()
    {
        ClubRig rig("warm_up = true");
        rig.serve();
        VERIFY_CONTAINS(rig.change("warm_up = true", "start_time = 2011-04-27T10:00:00"), "must not be in the past");
        QCOMPARE(rig.change("warm_up = true", "warm_up = false"), "");
        rig.playTurns(3);
        QCOMPARE(rig.host->broadcast().phase, Broadcast::Phase::Waiting);
        QCOMPARE(rig.host->results().front().turns, 0);
    }

    void aPageOfTheHostsOwnIsNotReplaced()
    {
        ClubRig rig("");
        QVERIFY(QDir().mkpath(rig.path("public")));
        test::writeFile(rig.path("public/index.html"), "Our club");
        rig.serve();
        QVERIFY(!rig.host->finishStandings());
        QCOMPARE(rig.read("public/index.html"), "Our club");
    }

    void noPartOfANameBecomesAFormula()
    {
        ClubRig rig("");
        rig.save(rig.read().replace("Null Pointers", "x;=1+1; @y"));
        rig.serve();
        QVERIFY(rig.host->finishStandings());
        VERIFY_CONTAINS(QString::fromUtf8(rig.read("public/standings.csv")), "\"x;'=1+1; '@y\"");
    }

    void theFinalPageHasTheLastTurnAlsoWithTeamsConnected()
    {
        ClubRig rig("turns = 6");
        rig.serve();
        const test::LineSocket ants = rig.connect("ants", "sesame");
        int publishedTurn = 0;
        connect(&*rig.host, &ContestHost::ended, this, [&] { publishedTurn = rig.host->broadcast().servers[0].turn; });
        rig.playTurns(6);
        AWAIT(rig.host->isOver());
        QCOMPARE(publishedTurn, 6);
    }

    void thePublicStandingsLagAlsoAfterARestart()
    {
        ClubRig rig("turns = 12\nscoreboard_lag = 5");
        rig.save(rig.read().replace("Null Pointers", "=<b>\"&"));
        const auto standings = [&] {
            return rig.host->finishStandings() ? rig.read("public/standings.csv") : "failed";
        };
        rig.serve();
        rig.playTurns(4);
        rig.connect("ants", "sesame").ask("CAGE 1");
        rig.playTurns(4);
        QVERIFY(rig.host->report(0).scores[0] > 0);
        const QByteArray level =
            "\xEF\xBB\xBFrank,team,points,roundup\r\n1,\"'=<b>\"\"&\",0.0,0.0\r\n1,\"bees\",0.0,0.0\r\n";
        QCOMPARE(standings(), level);
        rig.serve();
        QCOMPARE(standings(), level);
        const QByteArray page = rig.read("public/index.html");
        QVERIFY(page.contains("=&lt;b&gt;&quot;&amp;") && page.contains("http-equiv=refresh"));
        QVERIFY(!page.contains("ants") && !page.contains("sesame") && !page.contains("://"));
        QVERIFY(QFile::permissions(rig.path("public/index.html")).testFlag(QFile::ReadOther));

        rig.playTurns(4);
        QVERIFY(rig.read("public/standings.csv").contains("200.0,200.0\r\n2,\"bees\""));
        QVERIFY(rig.read("public/index.html").contains("Final standings"));
        QVERIFY(!rig.read("public/index.html").contains("http-equiv=refresh"));
    }
};

BEETLEDECK_SUITE(LiveContestTest)
#include "live_contest_test.moc"
