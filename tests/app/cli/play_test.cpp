#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class PlayTest : public QObject {
    Q_OBJECT

    static constexpr char serve[] = "serve --port 0 --seed 1 --lockstep --turn-seconds 3600 --rivals 1 ";

private slots:
    void eachPilotScores_data()
    {
        QTest::addColumn<QString>("server");
        QTest::addColumn<QString>("world");
        QTest::addColumn<int>("turns");
        QTest::newRow("Roundup") << "A2" << "--set caves=60" << 20;
        QTest::newRow("Jigsaw") << "B1" << "--set columns=6 --set rows=5" << 20;
        QTest::newRow("Heist") << "C2" << "--set bank_density=0.2" << 60;
    }

    void eachPilotScores()
    {
        QFETCH(QString, server);
        QFETCH(QString, world);
        QFETCH(int, turns);
        test::Program host(serve + server + ' ' + world);
        const QString profile =
            test::writeFile(QDir(host.folder()).filePath("slow.toml"),
                            QString("archives = '.'\n[servers.%1]\nturn_seconds = 3600").arg(server).toUtf8());
        test::Program player(QString("play %1 --port %2 --login guest --turns %3 --profile \"%4\"")
                                 .arg(server.toLower())
                                 .arg(host.port())
                                 .arg(turns)
                                 .arg(profile),
                             "guest");
        QVERIFY2(player.finish() == 0, qPrintable(player.errors()));
        const QString result = player.line();
        QVERIFY2(result.startsWith(QString("%1 turn %2 score ").arg(server).arg(turns)), qPrintable(result));
        QVERIFY(result.section(' ', -1).toDouble() > 0);
        QVERIFY(!player.errors().contains("limit"));
        QCOMPARE(host.stop(), 0);
        QCOMPARE(qRound(host.line().section(' ', 3, 3).toDouble() * 10),
                 qRound(result.section(' ', -1).toDouble() * 10));
    }

    void followsTheGameWithoutItsArchiveAndEndsOnASignal()
    {
        test::Program host(QString(serve) + "B1");
        test::Program player(QString("play B1 --port %1 --login guest").arg(host.port()));
        player.process().write("guest\r\n");
        AWAIT(player.errors().contains("turn 100 "));
        VERIFY_CONTAINS(player.errors(), "The archive is missing: put B1.001.");
        QCOMPARE(player.stop(), 0);
    }

    void playsOnPastALimitOnFileSize()
    {
        NEEDS_LIMITS();
        test::Program host(QString(serve) + "A1");
        const quint16 port = host.port();
        QVERIFY(test::setLimit(QCoreApplication::applicationPid(), test::Limit::FileBytes, 40'000));
        test::Program player(QString("play A1 --port %1 --login guest --turns 30").arg(port), "guest");
        QVERIFY(test::setLimit(QCoreApplication::applicationPid(), test::Limit::FileBytes, test::unlimited));
        QCOMPARE(player.finish(), 1);
        VERIFY_CONTAINS(player.output(), "A1 turn 30 ");
        VERIFY_CONTAINS(player.errors(), "Play goes on");
        VERIFY_CONTAINS(player.errors(), "the journal lacks");
    }

    void relayStartsABotAndCountsItsCrashes()
    {
        test::Program host("serve --port 0 --seed 1 --turn-seconds 0.05 C1");
        test::Program relay(QString("relay C1 --port %1 --login guest --listen 0 --takeover NEVER --bot \"python3 -c "
                                    "print('{login}-here');exit(3)\"")
                                .arg(host.port()),
                            "guest");
        AWAIT(relay.errors().count("Again in") >= 2);
        QCOMPARE(relay.stop(), 0);
        VERIFY_CONTAINS(relay.errors(), "| ***-here");
        QCOMPARE(relay.errors().count("C1: The bot crashed with status 3\n"), 1);
        VERIFY_CONTAINS(relay.errors(), "C1: The bot crashed with status 3 (×");
    }

    void aProfileNeedsNoServerNamesAndMayForbidThePilots()
    {
        test::Program host("serve --port 0 --seed 1 --turn-seconds 0.05 --set columns=6 --set rows=5 B1");
        QString text = QString("login = 'guest'\narchives = '.'\n[servers.B1]\nport = %1\n").arg(host.port());
        for (const char* name : {"A1", "A2", "A3", "B2", "B3", "C1", "C2", "C3"})
            text += QString("[servers.%1]\nenabled = false\n").arg(QString::fromUtf8(name));
        const QString path = QDir(host.folder()).filePath("profile.toml");
        const QString options = QString(" --profile \"%1\" --turns 20").arg(path);

        test::writeFile(path, "pilots = false\n" + text.toUtf8());
        test::Program refused("play" + options, "guest");
        QCOMPARE(refused.finish(), 2);
        VERIFY_CONTAINS(refused.errors(), "beetledeck-cli relay");
        test::Program relay("relay --listen 0 --takeover 1 --bot false" + options, "guest");
        QCOMPARE(relay.finish(), 0);
        QVERIFY(relay.output().endsWith(" score 0\n") && relay.errors().contains("none takes over"));
        test::Program check("check" + options, "guest");
        check.finish();
        const QString findings = check.output();
        QVERIFY2(findings.contains("ok   Archives") && findings.contains("ok   B1") && !findings.contains("A1"),
                 qPrintable(findings));

        test::writeFile(path, text.toUtf8());
        test::Program player("play" + options, "guest");
        QVERIFY(player.finish() == 0 && player.line().startsWith("B1 turn "));
    }

    void relayLetsTheUserTypeToADebugger()
    {
        test::Program host("serve --port 0 --seed 1 --turn-seconds 0.05 A1");
        test::Program relay(
            QString("relay A1 --port %1 --login guest --listen 0 --bot \"python3 -c answer=42;breakpoint();pass\"")
                .arg(host.port()),
            "guest");
        AWAIT(relay.errors().endsWith("A1| (Pdb) "));
        relay.process().write("p answer + 1\r\n");
        AWAIT(relay.errors().contains("| 43\n") && relay.errors().endsWith("A1| (Pdb) "));
        relay.process().closeWriteChannel();
        AWAIT(relay.errors().contains("The bot crashed") || relay.errors().contains("The bot has ended"));
    }

    void twoProgramsOnOneLoginAreBothTold()
    {
        test::Program host("serve A2 --port 0 --turn-seconds 3600");
        const QString play = QString("play A2 --login guest --port %1").arg(host.port());
        test::Program first(play, "guest");
        test::Program second(play + " --host localhost", "guest");
        for (test::Program* player : {&first, &second})
            AWAIT(player->errors().contains("A2: Another program on this computer plays here as guest"));
    }

    void givesUpOnAWrongPassword()
    {
        test::Program host(QString(serve) + "A1");
        test::Program player(QString("play A1 --port %1 --login guest").arg(host.port()), "Tr0ub4dor");
        QCOMPARE(player.finish(), 1);
        VERIFY_CONTAINS(player.errors(), "refused the login or password");
        QVERIFY(!player.errors().contains("Tr0ub4dor"));
    }

    void namesTheCauseOfWrongUsage_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("dance") << "no command 'dance'";
        QTest::newRow("serve A1 --team \"a b:c\"") << "A login has no spaces";
        QTest::newRow("play") << "Name at least one server";
        QTest::newRow("play D1") << "no server called 'D1'";
        QTest::newRow("play A1") << "--login";
        QTest::newRow("play A1 --login us") << "There is no password";
        QTest::newRow("play A1 --password x") << "There is no option --password";
        QTest::newRow("play A1 --turns soon") << "--turns must be a whole number";
        QTest::newRow("play A1 --profile gone.toml") << "Cannot read gone.toml";
        QTest::newRow("play C1 --set speed=9") << "no setting called 'speed'";
        QTest::newRow("serve A1 a1") << "A1 is named twice";
        QTest::newRow("serve A1 A2 --port 65535") << "--port must be";
        QTest::newRow("serve A1 --team us") << "LOGIN:PASSWORD";
        QTest::newRow("serve A1 --set caves=1") << "caves must be a whole number from 2";
        QTest::newRow("serve A1 --set shape=round") << "one of star, tree, random";
        QTest::newRow("serve A1 --bind here") << "not an IP address";
        QTest::newRow("serve B1 --port 0 --pictures .") << "no JPEG or PNG picture";
    }

    void namesTheCauseOfWrongUsage()
    {
        QFETCH(QString, cause);
        test::Program program(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(program.finish(), 2);
        VERIFY_CONTAINS(program.errors(), cause);
    }
};

BEETLEDECK_SUITE(PlayTest)
#include "play_test.moc"
