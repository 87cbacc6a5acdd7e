#include "base/file_writing.h"
#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <thread>

using namespace beetledeck;

/// What only a user of Windows meets.
class WindowsTest : public QObject {
    Q_OBJECT

    /// The command names the script alone, by a path with backslashes, spaces and Polish letters.
    QString commandLine(const QString& command, const QByteArray& script) const
    {
        const QDir folder(m_folder.filePath("Zażółć Gęślą"));
        folder.mkpath(".");
        const QString literalQuote(3, '"');
        const QString path = test::writeFile(folder.filePath("mój bot.py"), script);
        const QString bot = literalQuote + QDir::toNativeSeparators(path) + literalQuote;
        if (command == "arena")
            return QString("arena A1 --seeds 1 --bot-timeout 600 --entrant \"bot:%1 \"").arg(bot);
        return QString("relay A1 --port %1 --login guest --listen 0 --bot \"%2 {archives}\"").arg(m_port).arg(bot);
    }

    /// It starts a child with a terminal of its own, which no Ctrl+Break reaches.
    static QByteArray savingBot()
    {
        return "import os, signal, subprocess, sys, time\n"
               "for key in signal.SIGBREAK, signal.SIGINT:\n"
               "    signal.signal(key, lambda *_: (open('saved', 'w').close(), sys.exit()))\n"
               "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'],\n"
               "                         creationflags=subprocess.CREATE_NO_WINDOW)\n"
               "with open('ids.new', 'w') as ids: print(os.getpid(), child.pid, file=ids)\n"
               "os.replace('ids.new', 'ids')\n"
               "while not os.path.exists('crash'): time.sleep(0.05)\n"
               "os._exit(0xC0000005 - 2**32)\n";
    }

    static QList<qint64> processesOf(const test::Program& program)
    {
        QList<qint64> ids;
        for (const QByteArray& id : test::readFile(program.folder() + "/ids").trimmed().split(' '))
            ids << id.toLongLong();
        return ids;
    }

    static void addCommands()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("arena") << "arena";
        QTest::newRow("relay") << "relay";
    }

    QTemporaryDir m_folder;
    std::optional<test::Program> m_host;
    quint16 m_port = 0;

private slots:
    void initTestCase() { m_port = m_host.emplace("serve --port 0 --seed 1 A1").port(); }
    void cleanupTestCase() { m_host.reset(); }

    void aThreadsObjectsOutliveTheirDestructors()
    {
        static thread_local int ownValue = 0;
        static int seenAtTheEnd = 0;
        struct Witness {
            ~Witness() { seenAtTheEnd = ownValue; }
        };
        std::thread([] {
            ownValue = 7;
            thread_local const Witness witness;
        }).join();
        QCOMPARE(seenAtTheEnd, 7);
    }

    void noDescendantOutlivesAKill_data() { addCommands(); }
    void noDescendantOutlivesAKill()
    {
        QFETCH(QString, command);
        test::Program program(commandLine(command, savingBot()), "guest");
        AWAIT(std::ranges::count_if(processesOf(program), test::isAlive) == 2);
        program.process().kill();
        AWAIT(std::ranges::none_of(processesOf(program), test::isAlive));
    }

    void anOrderlyStopLetsTheBotSave_data() { addCommands(); }
    void anOrderlyStopLetsTheBotSave()
    {
        QFETCH(QString, command);
        test::Program program(commandLine(command, savingBot()), "guest");
        AWAIT(std::ranges::count_if(processesOf(program), test::isAlive) == 2);
        QCOMPARE(program.stop(), command == "arena" ? 1 : 0);
        QVERIFY(QFile::exists(program.folder() + "/saved"));
        AWAIT(std::ranges::none_of(processesOf(program), test::isAlive));
    }

    void aCrashIsNamedAndLeavesNothingBehind()
    {
        test::Program relay(commandLine("relay", savingBot()), "guest");
        AWAIT(std::ranges::count_if(processesOf(relay), test::isAlive) == 2);
        const QList<qint64> first = processesOf(relay);
        test::writeFile(relay.folder() + "/crash", "");
        AWAIT(relay.errors().contains("The bot was killed by exception 0xC0000005"));
        AWAIT(std::ranges::none_of(first, test::isAlive));
    }

    void pathsAndLettersArriveWhole()
    {
        test::Program relay(commandLine("relay", "import sys; print(*sys.argv, sep='|')") + " --archives \"C:\\ż ó\"",
                            "guest");
        AWAIT(relay.errors().contains("The bot has ended"));
        VERIFY_CONTAINS(relay.errors(), QString::fromUtf8("\\Zażółć Gęślą\\mój bot.py|C:\\ż ó\n"));
    }

    void aBatchFileGetsItsArgumentsAsText()
    {
        const QString script = test::writeFile(m_folder.filePath("run.bat"), "@echo [%1]\r\n");
        test::Program relay(QString("relay A1 --port %1 --login guest --listen 0 --bot \"\"\"\"%2\"\"\" a&echo.b\"")
                                .arg(m_port)
                                .arg(script),
                            "guest");
        AWAIT(relay.errors().contains("The bot has ended"));
        VERIFY_CONTAINS(relay.errors(), "[\"a&echo.b\"]");
    }

    void aFileThatIsHeldOpenIsWaitedForOrKept()
    {
        const QString path = test::writeFile(m_folder.filePath("standings.csv"), "old");
        QFile holder(path);
        QVERIFY(holder.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(test::complaintOf([&] { writeFile(path, "new"); }), "another program has it open");
        QCOMPARE(test::readFile(path), "old");
        QCOMPARE(QDir(m_folder.path()).entryList({"standings*"}), QStringList{"standings.csv"});

        std::jthread closer;
        writeFile(path, [&](QIODevice& file) {
            file.write("new");
            closer = std::jthread([&] { holder.close(); });
        });
        QCOMPARE(test::readFile(path), "new");
    }
};

BEETLEDECK_SUITE(WindowsTest)
#include "windows_test.moc"
