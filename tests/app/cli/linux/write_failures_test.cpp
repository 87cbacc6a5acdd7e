// Fails each write of each command in turn: once, and then from that write on.

#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <QDirIterator>

using namespace beetledeck;

class WriteFailuresTest : public QObject {
    Q_OBJECT

    using Files = std::map<QString, QByteArray>;

    /// By relative path, less the locks and SQLite's own files, which may rightly be empty.
    Files files() const
    {
        Files all;
        for (QDirIterator each(m_folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QString path = each.next();
            if (!QDir::match({"*.lock", "*-wal", "*-shm", "*-journal"}, each.fileName()))
                all[QDir(m_folder.path()).relativeFilePath(path)] = test::readFile(path);
        }
        return all;
    }

    void restore(const Files& all) const
    {
        QDir(m_folder.path()).removeRecursively();
        for (const auto& [name, content] : all) {
            QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
            test::writeFile(m_folder.filePath(name), content);
        }
        QDir().mkpath(m_folder.path());
    }

    /// In a command, @ stands for the folder.
    QString inFolder(QString command) const { return command.replace('@', m_folder.path()); }

    static QProcessEnvironment diskThatFails(int firstCall, int lastCall)
    {
        QProcessEnvironment disk;
        disk.insert("LD_PRELOAD", BEETLEDECK_FAILING_DISK);
        disk.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
        disk.insert("FAIL_FROM", QString::number(firstCall));
        disk.insert("FAIL_TO", QString::number(lastCall));
        return disk;
    }

    QString outputOf(const QString& command) const
    {
        test::Program program(inFolder(command), "guest", diskThatFails(0, 0));
        return program.finish() == 0 ? program.output() : "failed: " + program.errors();
    }

    QByteArray content(const QString& name) const { return test::readFile(m_folder.filePath(name)); }

    /// `outcome` describes what the command has left behind. After a status of 0 it must be as without any failure.
    void sweep(const QString& command, const std::function<QString()>& outcome)
    {
        const Files before = files();
        const QString undisturbed = outputOf(command);
        QVERIFY2(!undisturbed.startsWith("failed"), qPrintable(undisturbed));
        const QString expected = outcome();
        QVERIFY2(!expected.isEmpty() && !expected.startsWith("failed"), qPrintable(expected));
        int failures = 0;
        for (int call = 1;; ++call) {
            for (const int last : {call, std::numeric_limits<int>::max()}) {
                restore(before);
                test::Program program(inFolder(command), "guest", diskThatFails(call, last));
                const int status = program.finish();
                if (!program.errors().contains("<the disk fails>")) {
                    QVERIFY(failures > 0);
                    return;
                }
                const QByteArray where =
                    QString("calls %1 to %2: %3").arg(call).arg(last).arg(program.errors()).toUtf8();
                QVERIFY2(status >= 0, where.constData());
                for (const auto& [name, now] : files())
                    QVERIFY2(!now.isEmpty() || (!before.contains(name) &&
                                                QDir::match({"*.world", "*.journal"}, QFileInfo(name).fileName())),
                             (name.toUtf8() + " is empty after " + where).constData());
                if (status == 0)
                    QVERIFY2(outcome() == expected, where.constData());
                else
                    QVERIFY2(program.errors().contains("No space left") || program.errors().contains("disk is full") ||
                                 program.errors().contains("disk I/O error"),
                             where.constData());
                failures += status == 0 ? 0 : 1;
            }
        }
    }

    void writeContest() const
    {
        test::writeFile(m_folder.filePath("club.toml"),
                        "seed = 'owls'\nrivals = 1\nturns = 2\n[teams.ants]\npassword = 'x'\n"
                        "[servers.B1]\nport = 0\nturn_seconds = 0.001\n"
                        "world = {columns = 3, rows = 2, tile = 16, rounds = 2, first_round_turn = 0}\n");
    }

    /// The results, and the same again as the saved worlds give them.
    QString savedResults() const
    {
        const QString written = QString::fromUtf8(content("results.json"));
        return written + outputOf("serve --contest @/club.toml --results @/again.json") +
               QString::fromUtf8(content("again.json"));
    }

    /// The turns of a journal. Their times differ from run to run.
    QString turnsOf(const QString& journal) const
    {
        const QString figures = outputOf("export " + journal);
        return figures.startsWith("failed") ? figures : QString::number(figures.count('\n'));
    }

    QTemporaryDir m_folder;

private slots:
    void init() { restore({}); }

    void scrambleAndSolve()
    {
        restore({{"puzzle.png", "old"}, {"answer.txt", "old"}, {"solved.jpg", "old"}});
        const QString scramble = "scramble " BEETLEDECK_SOURCES
                                 "/docs/images/scoreboard.png --tile 256 --out @/puzzle.png --answer @/answer.txt";
        sweep(scramble, [&] { return QString::fromLatin1((content("puzzle.png") + content("answer.txt")).toHex()); });
        const QString grid = outputOf(scramble).trimmed();
        sweep("solve @/puzzle.png --out @/solved.jpg --grid " + grid,
              [&] { return QString::fromLatin1(content("solved.jpg").toHex()); });
    }

    void handouts()
    {
        writeContest();
        const auto handouts = [&] {
            const QStringList archives = QDir(m_folder.filePath("archives")).entryList(QDir::Files);
            return archives.join(' ') +
                   QString::fromUtf8(content("sheets/ants/sheet.txt") + content("sheets/ants/profile.toml"));
        };
        sweep("serve --prepare --contest @/club.toml", handouts);
        const Files first = files();
        sweep("serve --prepare --contest @/club.toml", handouts);
        QCOMPARE(files().size(), first.size());
    }

    void aHostedContest()
    {
        writeContest();
        test::writeFile(m_folder.filePath("results.json"), "an earlier contest's");
        sweep("serve --contest @/club.toml", [&] { return savedResults(); });
    }

    void endingAContest()
    {
        writeContest();
        test::writeFile(m_folder.filePath("club.toml"), content("club.toml").replace("0.001", "3600"));
        test::Program host(inFolder("serve --contest @/club.toml"));
        QVERIFY(host.port() != 0 && host.stop() == 0);
        sweep("serve --end --contest @/club.toml", [&] { return savedResults(); });
    }

    void playing()
    {
        test::Program host("serve C1 --port 0 --lockstep --turn-seconds 3600 --rivals 0");
        sweep(QString("play C1 --login guest --turns 2 --state-dir @ --port %1").arg(host.port()),
              [&] { return turnsOf("@/C1.journal"); });
    }

    void theArenasJournals()
    {
        sweep("arena C1 --seeds 1 --turns 2 --rivals 1 --jobs 1 --journals @",
              [&] { return turnsOf("@/" + QDir(m_folder.path()).entryList({"*.journal"}).value(0)); });
    }

    void aJournalsCopy()
    {
        restore(
            {{"A1.journal", test::readFile(BEETLEDECK_SOURCES "/tests/released/713fb64/A1.journal")}, {"copy", "old"}});
        sweep("export @/A1.journal --copy @/copy", [&] { return outputOf("export @/copy"); });
    }

    void aFullStandardOutputFailsEveryCommand()
    {
        restore({{"A1.journal", test::readFile(BEETLEDECK_SOURCES "/tests/released/713fb64/A1.journal")},
                 {"robots.txt", "p=0,0 v=1,1\n"}});
        for (const char* command :
             {"export @/A1.journal", "robots @/robots.txt", "checkers --white 1 --move 1-3",
              "arena C1 --seeds 1 --turns 2 --rivals 1", "serve A1 --port 0 --turns 1 --turn-seconds 0.001"}) {
            QProcess program;
            program.setStandardOutputFile("/dev/full");
            program.start(test::builtProgram("beetledeck-cli"),
                          QProcess::splitCommand(inFolder(QString::fromUtf8(command))));
            AWAIT(program.state() == QProcess::NotRunning);
            QCOMPARE(program.exitStatus(), QProcess::NormalExit);
            QCOMPARE(program.exitCode(), QByteArray(command).startsWith("export") ? 2 : 1);
            QVERIFY2(program.readAllStandardError().contains("writ"), command);
        }
    }
};

BEETLEDECK_SUITE(WriteFailuresTest)
#include "write_failures_test.moc"
