#include "tests/app/cli/program.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace beetledeck;

/// Each row is a dialogue with the real program. A step is `[2:]COMMAND > LINE / LINE`, where each line is a pattern
/// and `2:` sends as a second team. Turns end only when every team that has connected waits.
class ServeTest : public QObject {
    Q_OBJECT

    static void addRow(const char* name, const QString& arguments, const QStringList& steps)
    {
        QTest::newRow(name) << arguments << steps;
    }

    static void addSessionRows()
    {
        addRow("shared errors", "A1",
               {"DANCE > FAILED 2 unknown command", "HAND_OVER > FAILED 2 unknown command",
                "CAGE > FAILED 3 bad format", "CAGE x > FAILED 3 bad format", "CAGE 1.5 > FAILED 3 bad format",
                "CAGE 99999999999 > FAILED 3 bad format", "CAGE 1 2 > FAILED 4 too many arguments",
                "WAIT 1 > FAILED 4 too many arguments"});
        addRow("spelling", "A1", {"\t tUrN \r > OK / 0", "\r\n\nturn > OK / 0"});
        addRow("wait", "A1", {R"(WAIT > OK / WAITING \d+\.\d+ / OK)", "TURN > OK / 1"});
        addRow(
            "call limit", "A2",
            QStringList(30, "TURN > OK / 0") +
                QStringList{
                    "CAGE 1 > FAILED 6 commands limit reached, next call will force waiting",
                    R"(TURN > FAILED 7 commands limit reached, forced waiting activated / FORCED_WAITING [\d.]+ / OK)",
                    "TURN > OK / 1", "CAGE 1 > OK"});
        addRow("limits are by team", "A2",
               QStringList(30, "TURN > OK / 0") + QStringList{"2:TURN > OK / 0", "WAIT > FAILED 6 .*"});
    }

    static void addRoundupRows()
    {
        const QString twoCaves =
            "A1 --set caves=2 --set coors=3 --set return_chance=0 --set least_income=7 --set most_income=7";
        addRow("Roundup queries", twoCaves,
               {"TUNNELS > OK / 2 1 / 1-2|2-1", "COORS > OK / 3 / [12] [12] [12]", "ENERGY > OK / 10", "SCORE > OK / 0",
                "PRICES > OK / 10 3 2 6 6", "TURN > OK / 0"});
        addRow("Roundup catch", twoCaves + " --set cage_price=8 --set one_way_price=0",
               {"CAGE 2 > OK", "MBLOCK 1 2 0 > OK", "WAIT > OK / .* / OK", "SCORE > OK / 3", "COORS > OK / 0 / ",
                "ENERGY > OK / 7", "BBLOCK 2 1 > OK", "ENERGY > OK / 4", "WAIT > OK / .* / OK", "GRENADE 1 > OK",
                "WAIT > OK / .* / OK", "GRAIN 1 > OK", "ENERGY > OK / 6"});
        addRow("Roundup errors", twoCaves,
               {"CAGE 0 > FAILED 100 bad cave identifier", "BBLOCK 1 3 > FAILED 100 .*", "GRAIN -1 > FAILED 100 .*",
                "BBLOCK 1 1 > FAILED 101 there is no tunnel between given caves",
                "MBLOCK 1 2 2 > FAILED 105 bad direction value", "CAGE 1 > OK",
                "GRENADE 1 > FAILED 102 not enough energy", "WAIT > OK / .* / OK", "WAIT > OK / .* / OK",
                "CAGE 1 > FAILED 104 you have already set cage in this cave",
                "2:CAGE 1 > FAILED 103 cave is already occupied", "2:ENERGY > OK / 24"});
    }

    static void addJigsawRows()
    {
        const QString oneTile =
            "B1 --set columns=1 --set rows=1 --set first_round_turn=1 --set rounds=1 --set flashback=4";
        const QString wait = "WAIT > OK / .* / OK";
        addRow("Jigsaw errors", oneTile,
               {"GUESS 2 1 1 1 > FAILED 101 bad coordinates", "GUESS 1 1 1 0 > FAILED 101 .*",
                "GUESS 1 1 1 > FAILED 3 .*", "GUESS 1 1 1 1 45 > FAILED 102 bad rotation angle",
                "GUESS 1 1 1 1 360 > FAILED 102 .*", "GUESS 1 1 1 1 0 0 > FAILED 4 .*",
                "CHANGES -1 > FAILED 103 bad turn specification", "CHANGES 0 > FAILED 105 turn hasn't finished yet",
                wait, wait, wait, wait, "CHANGES 0 > OK / .* / 1 / 0", wait,
                "CHANGES 0 > FAILED 106 changes not available", "PIN 1 1 1 1 > FAILED 2 .*"});
        QStringList round = {R"(INFO > OK / [A-Za-z0-9.]{1,50} \[WillShowOnNextTurn\] 1 1)",
                             "GUESS 1 1 1 1 > OK",
                             wait,
                             "INFO > OK / [A-Za-z0-9.]{1,50} [A-Za-z0-9]{1,50} 1 1",
                             R"(POINTS > OK / 0\.000)",
                             "TURN > OK / 1",
                             R"(CHANGES > OK / B1\.001\.\w+ / 1 / 0)"};
        for (const int degrees : {0, 90, 180, 270})
            round << QString("GUESS 1 1 1 1 %1 > OK|FAILED 104 .*").arg(degrees) << wait;
        addRow("Jigsaw round", oneTile,
               round + QStringList{R"(POINTS > OK / 1\.000)", "INFO > FAILED 104 game over - no more puzzles to solve",
                                   "GUESS 1 1 1 1 > FAILED 104 .*"});
    }

    static void addHeistRows()
    {
        const QString city =
            "C1 --set rows=2 --set columns=3 --set nest_row=1 --set nest_column=2 --set recruit_chance=0 ";
        const QString wait = "WAIT > OK / .* / OK";
        addRow("Heist gang", city + "--set first_recruits=3 --set max_teams=1",
               {"DESCRIBE_CITY > OK / 2 3 / 1 2",
                "COUNT_RECRUITS > OK / 3",
                "GET_SCORE > OK / 0",
                "LIST_TEAMS > OK / 0",
                "MAKE_TEAM 1 1 > FAILED 103 no more thieves available",
                "TRAIN_RECRUIT 3 3 > FAILED 102 invalid skill values",
                "TRAIN_RECRUIT -1 6 > FAILED 102 .*",
                "TRAIN_RECRUIT 2 3 > OK / 1",
                "TRAIN_RECRUIT 0 5 > OK / 2",
                "MAKE_TEAM 2 1 1 > FAILED 104 duplicate identifier detected",
                "MAKE_TEAM 1 9 > FAILED 105 invalid identifier",
                "MAKE_TEAM 2 1 > FAILED 3 .*",
                "MAKE_TEAM 0 > FAILED 3 .*",
                "MAKE_TEAM 1 1 2 > FAILED 4 .*",
                "MAKE_TEAM 1 1 > OK / 3",
                "TRAIN_RECRUIT 5 0 > OK / 4",
                "TRAIN_RECRUIT 5 0 > FAILED 101 no more recruits available",
                "MAKE_TEAM 1 1 > FAILED 106 unavailable identifier",
                "MAKE_TEAM 1 2 > FAILED 109 too many teams",
                "LIST_THIEVES > OK / 3 / 1 2 3 3 / 2 0 5 -1 / 4 5 0 -1",
                "LIST_TEAMS > OK / 1 / 3 1 2 0",
                "2:DESCRIBE_TEAM 3 > FAILED 105 .*",
                "DISMANTLE_TEAM 3 > OK",
                "DESCRIBE_TEAM 3 > FAILED 105 .*",
                "MAKE_TEAM 3 1 2 4 > OK / 5",
                "TURN > FAILED 2 .*"});
        addRow("Heist streets", city + "--set bank_density=0",
               {"TRAIN_RECRUIT 0 5 > OK / 1", "MAKE_TEAM 1 1 > OK / 2", "DESCRIBE_LOCATION 2 > OK / NEST",
                "ROB_BANK 2 > FAILED 107 invalid location", "MOVE_TEAM 2 1 1 > OK", "MOVE_TEAM 2 2 2 > OK",
                "MOVE_TEAM 2 0 2 > FAILED 107 .*", "MOVE_TEAM 2 2 3 > FAILED 108 distance too great",
                "MOVE_TEAM 2 1 2 > FAILED 108 .*", "DESCRIBE_TEAM 2 > OK / 2 1 2 0", wait,
                "DESCRIBE_TEAM 2 > OK / 2 2 2 0", "DESCRIBE_LOCATION 2 > OK / REGULAR", "ROB_BANK 2 > FAILED 107 .*",
                "DISMANTLE_TEAM 2 > FAILED 107 .*"});
        // So many upgrades that the bank is sure to hold 100 behind a security of 100.
        addRow("Heist robbery", city + "--set bank_density=1 --set upgrade_chance=1 --set first_recruits=22",
               QStringList(20, R"(TRAIN_RECRUIT 5 0 > OK / \d+)") + QStringList(2, R"(TRAIN_RECRUIT 0 5 > OK / \d+)") +
                   QStringList{"MAKE_TEAM 21 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 > OK / 23",
                               "MAKE_TEAM 1 22 > OK / 24", "MOVE_TEAM 23 1 1 > OK", "MOVE_TEAM 24 1 1 > OK"} +
                   QStringList(120, wait) +
                   QStringList{"DESCRIBE_LOCATION 23 > OK / BANK", "ROB_BANK 24 > OK / FAILURE",
                               "ROB_BANK 23 > OK / SUCCESS 5 95", "ROB_BANK 23 > OK / SUCCESS 0 95",
                               "MOVE_TEAM 23 1 2 > OK", "GET_SCORE > OK / 0", wait, "GET_SCORE > OK / 5",
                               "LIST_TEAMS > OK / 2 / 23 1 2 0 / 24 1 1 0"});
    }

private slots:
    void answersAsTheRulesSay_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QStringList>("steps");
        addSessionRows();
        addRoundupRows();
        addJigsawRows();
        addHeistRows();
    }

    void answersAsTheRulesSay()
    {
        QFETCH(QString, arguments);
        QFETCH(QStringList, steps);
        test::Program server(
            "serve --port 0 --seed 1 --rivals 0 --lockstep --turn-seconds 3600 --team a:x --team b:y " + arguments);
        const quint16 port = server.port();
        QVERIFY2(port != 0, qPrintable(server.errors()));
        std::array<std::optional<test::LineSocket>, 2> teams;
        for (const QString& step : steps) {
            const bool second = step.startsWith("2:");
            std::optional<test::LineSocket>& team = teams[second ? 1 : 0];
            if (!team)
                QCOMPARE(team.emplace(port).logIn(second ? "b" : "a", second ? "y" : "x"), "OK");
            team->send(step.section(" > ", 0, 0).mid(second ? 2 : 0).toUtf8() + '\n');
            for (const QString& pattern : step.section(" > ", 1).split(" / ")) {
                const QString line = team->line();
                QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(line).hasMatch(),
                         qPrintable(step + " got " + line));
            }
        }
        QCOMPARE(server.stop(), 0);
    }

    void hangsUpOnABadLoginAndCountsCallsAcrossConnections()
    {
        test::Program server("serve A2 --port 0 --turn-seconds 3600 --team a:x:y");
        const QString announcement = server.line();
        QVERIFY(announcement.startsWith("A2 listening on 127.0.0.1:"));
        const quint16 port = announcement.section(':', -1).toUShort();
        test::LineSocket stranger(port);
        QCOMPARE(stranger.logIn("a", "x"), "FAILED 1 bad login or password");
        QCOMPARE(stranger.line(), "<closed>");

        test::LineSocket first(port);
        test::LineSocket second(port);
        QCOMPARE(first.logIn("a\r", " x:y \r"), "OK");
        QCOMPARE(second.logIn("a", "x:y"), "OK");
        QCOMPARE(first.ask("WAIT"), "OK");
        for (int call = 2; call <= 30; ++call)
            QCOMPARE(second.ask("GRAIN 0"), "FAILED 100 bad cave identifier");
        QVERIFY(second.ask("GRAIN 0").startsWith("FAILED 6 "));
    }

    void aClientThatClosesItsSendingSideGetsItsReplies()
    {
        test::Program server("serve A2 --port 0 --lockstep --turn-seconds 3600");
        const quint16 port = server.port();
        const auto ask = [port](const QByteArray& lines) {
            test::LineSocket socket(port);
            socket.socket().waitForConnected();
            socket.send(lines);
            test::closeSendingSide(socket.socket());
            QStringList words{socket.line()};
            while (words.last() != "<closed>")
                words << socket.line().section(' ', 0, 0);
            return words.join(' ');
        };
        QCOMPARE(ask("guest\nguest\nTURN\nWAIT\nTURN\nWAIT\n"),
                 "LOGIN PASS OK OK 0 OK WAITING OK OK 1 OK WAITING OK <closed>");
        QCOMPARE(ask("guest\nguess\nTURN\n"), "LOGIN PASS FAILED <closed>");
    }

    void connectionsThatNeverLogInCannotKeepAllTheDescriptors()
    {
        NEEDS_LIMITS();
        test::Program server("serve A2 --port 0 --turn-seconds 3600");
        const quint16 port = server.port();
        constexpr int few = 60;
        QVERIFY(test::setLimit(server.process().processId(), test::Limit::OpenFiles, few));
        std::vector<test::LineSocket> crowd;
        while (std::ssize(crowd) < few)
            QVERIFY(crowd.emplace_back(port).socket().waitForConnected());
        QCOMPARE(test::LineSocket(port).logIn("guest", "guest"), "OK");
    }

    void aSeedGivesTheSameWorld()
    {
        QStringList tunnels;
        for (const int seed : {5, 5, 6}) {
            test::Program server(QString("serve A3 --port 0 --seed %1").arg(seed));
            test::LineSocket team(server.port());
            team.logIn("guest", "guest");
            team.ask("TUNNELS");
            QCOMPARE(team.line(), "300 599");
            tunnels << team.line();
        }
        QVERIFY(tunnels[0] == tunnels[1] && tunnels[1] != tunnels[2]);
    }
};

BEETLEDECK_SUITE(ServeTest)
#include "serve_test.moc"
