#include "client/replay/replay.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class LaunchedBotTest : public QObject {
    Q_OBJECT

    /// The bot is a Python program that never connects.
    struct Rig : test::ClientRig {
        explicit Rig(const QByteArray& program, const QString& preset = "A1")
            : ClientRig(preset), path(test::writeFile(folder.filePath("bot.py"), program))
        {
            clientConfig.mode = Mode::External;
            clientConfig.journal = folder.filePath("bot.journal");
            clientConfig.bot.command = "python3 \"" + path + '"';
            startServer();
            startClient();
            QObject::connect(&*client, &Client::botSaid, [this](const BotLine& line) { said << line.text; });
        }

        bool stopsAt(const QString& prompt)
        {
            return test::eventually([&] {
                clock.advance(0.02);
                return status().botPrompt == prompt;
            });
        }

        QString path;
        QStringList said;
    };

private slots:
    void theOutputAndTheTracebackAreReplayedByTurnWithoutThePassword()
    {
        Rig rig("import os\n"
                "print('@label 1 here', repr('\\n' + os.environ['BEETLEDECK_PASSWORD']), sep='\\n')\n"
                "input('Go? ')\n"
                "print('flood\\n' * 600)\n"
                "1 / 0\n");
        QVERIFY(rig.stopsAt("Go? ") && rig.playTurns() && rig.status().drawings.size() == 1);
        rig.client->typeToBot("yes");
        AWAIT(rig.alertsOf(Alert::Kind::Bot).contains("crashed"));
        QVERIFY(rig.status().drawings.empty());

        const Task& task = *rig.clientConfig.kind.task;
        ReplayCursor replay(rig.clientConfig.journal, task);
        const ReplayCursor::Moment crash = replay.seek(1);
        QVERIFY(crash.frame.status.drawings.empty() && replay.outline().marks.at(1) == OutageMark);
        QVERIFY(crash.botLines.back().source == BotLine::Source::Crash && crash.botLines.back().turn == 1);
        QCOMPARE(std::ranges::count(crash.botLines, QString("Go? yes"), &BotLine::text), 1);
        const ReplayCursor::Moment before = replay.seek(0);
        QVERIFY(before.frame.status.drawings.size() == 1);
        QCOMPARE(before.botLines.back().text, "'\\n***'");

        const auto found = findBotLines(rig.clientConfig.journal, task, "zerodivision", 10, [] { return false; });
        QVERIFY(found.size() == 1 && found[0].turn == 1 && found[0].source == BotLine::Source::Errors);
    }

    void neitherTheStandInNorASavedFileDisturbsADebugger()
    {
        Rig rig("answer = 42\nbreakpoint()\nimport time\ntime.sleep(600)\n");
        QVERIFY(rig.stopsAt("(Pdb) ") && rig.settle());
        rig.exchanges.clear();
        QFile edited(rig.path);
        QVERIFY(edited.open(QIODevice::Append) &&
                edited.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        QVERIFY(rig.playTurns(2 * defaultTakeoverTurns));
        QCOMPARE(std::ranges::count(rig.exchanges, Origin::Pilot, &Exchange::origin), 0);
        rig.client->typeToBot("p answer");
        QVERIFY(rig.stopsAt("(Pdb) ") && rig.said.contains("42") && !rig.said.contains("Its file has changed"));

        rig.client->typeToBot("continue");
        QVERIFY(rig.playTurns() && rig.said.contains("Its file has changed"));
    }

    void aClosedInputEndsTheDebugger()
    {
        Rig rig("breakpoint()\npass\n");
        QVERIFY(rig.stopsAt("(Pdb) "));
        rig.client->typeToBot(std::nullopt);
        AWAIT(!rig.status().botRunning && rig.status().botPrompt.isEmpty());
    }

    void afterAWarmUpEveryBotStartsAfresh_data()
    {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"A2", "B1", "C1"})
            QTest::newRow(preset) << preset;
    }

    void afterAWarmUpEveryBotStartsAfresh()
    {
        QFETCH(const QString, preset);
        Rig rig("import time\nprint('born')\ntime.sleep(600)\n", preset);
        AWAIT(rig.said.contains("born"));
        QVERIFY(rig.playTurns(4));
        test::LineSocket other(rig.status().relayPort);
        QCOMPARE(other.logIn("ants", "Tr0ub4dor"), "OK");

        rig.serverConfig.world.seed = 2;
        rig.startServer();
        AWAIT(!rig.status().idle);
        QVERIFY(rig.settle());
        QCOMPARE(other.line(), "<closed>");
        AWAIT(rig.said.count("born") == 2);
        QVERIFY(rig.status().turn == 0 && rig.journals().size() == 2 && rig.alertsOf(Alert::Kind::Bot).isEmpty());
        QVERIFY(std::ranges::all_of(rig.status().otherTickets, [](const Ticket& ticket) { return ticket.turn == 0; }));
    }
};

BEETLEDECK_SUITE(LaunchedBotTest)
#include "launched_bot_test.moc"
