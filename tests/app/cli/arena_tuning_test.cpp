#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class ArenaTuningTest : public QObject {
    Q_OBJECT

    QString search(const QString& habit = "tuned") const
    {
        return QString(R"(arena A1 --turns 50 --rivals 0 --set caves=10 --set coors=200 --seeds 1-12 --state-dir "%1" )"
                       R"(--tune whole=1..10 --tune real=0.0..1.0 --set whole=2 --entrant "bot:%4 -B )"
                       R"("""%2/tests/app/cli/arena_bot.py""" {port} {login} %3 {whole} {real}")")
            .arg(m_folder.path(), QString(BEETLEDECK_SOURCES), habit, test::python());
    }
    QStringList savedFiles(const QString& pattern = "*") const
    {
        return QDir(m_folder.path()).entryList({pattern}, QDir::Files);
    }

    QTemporaryDir m_folder;

private slots:
    void init() { m_folder = QTemporaryDir(); }

    void findsABotsBestValuesWhetherOrNotItIsStopped()
    {
        test::Program unbroken(search() + " --jobs 3");
        QCOMPARE(unbroken.finish(), 0);
        const QString output = unbroken.output();
        const QString winner = output.trimmed().section('\n', -1);
        VERIFY_CONTAINS(output, "start:whole=2,real=0.5 ");
        VERIFY_CONTAINS(output, " better\n");
        QVERIFY2(winner.startsWith("whole=7,real=") && std::abs(winner.section('=', -1).toDouble() - 0.3) < 0.06,
                 qPrintable(output));
        QCOMPARE(savedFiles(), QStringList());

        test::Program interrupted(search() + " --jobs 1");
        AWAIT(interrupted.errors().contains("Round 2 of 12"));
        test::setSuspended(interrupted.process(), true);
        test::Program twin(search());
        const int statusOfTwin = twin.finish();
        test::interrupt(interrupted.process());
        test::setSuspended(interrupted.process(), false);
        QCOMPARE(statusOfTwin, 2);
        VERIFY_CONTAINS(twin.errors(), "is running already");
        QCOMPARE(interrupted.finish(), 1);
        QCOMPARE(interrupted.output(), "");

        test::Program killed(search() + " --jobs 1");
        AWAIT(killed.errors().contains("Round 12 of 12"));
        killed.process().kill();
        killed.finish();
        const QString path = m_folder.filePath(savedFiles("*.jsonl").value(0));
        QVERIFY(QFile::resize(path, QFileInfo(path).size() - 20));

        test::Program resumed(search() + " --jobs 2");
        QCOMPARE(resumed.finish(), 0);
        VERIFY_CONTAINS(resumed.errors(), "Resuming after match");
        QCOMPARE(resumed.output(), output);
    }

    void keepsTheStartingValuesIfNothingIsGained()
    {
        test::Program arena(search("idle") + " --seeds 1-2");
        QCOMPARE(arena.finish(), 0);
        QCOMPARE(arena.output(), "Nothing was gained: the search ended at the starting values:\nwhole=2,real=0.5\n");
    }

    void endsIfTheBotNeverLogsIn()
    {
        test::Program arena(search("absent") + " --bot-timeout 0.05");
        QCOMPARE(arena.finish(), 1);
        VERIFY_CONTAINS(arena.errors(), "trial:whole=");
        QCOMPARE(arena.output(), "");
        QCOMPARE(savedFiles(), QStringList());
    }
};

BEETLEDECK_SUITE(ArenaTuningTest)
#include "arena_tuning_test.moc"
