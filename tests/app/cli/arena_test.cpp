#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class ArenaTest : public QObject {
    Q_OBJECT

    static QString outputOf(const QString& options)
    {
        test::Program arena("arena " + options);
        return arena.finish() == 0 ? arena.output() : arena.errors();
    }

    /// The option that merges a saved run.
    QString saved(const QString& name, const QString& options) const
    {
        return " --merge " + test::inQuotes(test::writeFile(m_folder.filePath(name),
                                                            outputOf(m_small + options + " --json").toUtf8()));
    }

    QTemporaryDir m_folder;
    const QString m_small = "A2 --turns 10 --set caves=20 --set coors=100 --rivals 2 ";

private slots:
    void aSplitRunMergesIntoTheSameTable()
    {
        const QString unsplit = outputOf(m_small + "--seeds 1-4");
        VERIFY_CONTAINS(unsplit, "verdict");
        QCOMPARE(outputOf(saved("first", "--seeds 1-2") + saved("second", "--seeds 3-4")), unsplit);
    }

    void aRunThatCouldStopEarlyIsMergedAsSuch()
    {
        const QString options = "--seeds 1-4 --until-decided --entrant chaser --entrant pilot";
        const QString direct = outputOf(m_small + options);
        VERIFY_CONTAINS(direct, "by the sequential test");
        QCOMPARE(outputOf(saved("early", options)), direct);
    }

    void runsWithOtherCallLimitsGetTablesOfTheirOwn()
    {
        const QString merged = outputOf(saved("first", "--seeds 1-2") + saved("second", "--seeds 3-4 --calls 6"));
        QCOMPARE(merged.count("verdict"), 2);
        VERIFY_CONTAINS(merged, "calls=6");
    }

    void resultsThatCannotBeWrittenAreAFailure()
    {
        SKIP_ON_WINDOWS("Windows has no /dev/full");
        for (const QString& form : QStringList{"--json ", ""}) {
            QProcess arena;
            arena.setEnvironment({"LC_ALL=C.UTF-8"});
            arena.setStandardOutputFile("/dev/full");
            arena.start(test::builtProgram("beetledeck-cli"),
                        QProcess::splitCommand("arena --seeds 1 " + form + m_small));
            QVERIFY(arena.waitForFinished(-1));
            QCOMPARE(arena.exitCode(), 1);
            VERIFY_CONTAINS(QString::fromUtf8(arena.readAllStandardError()),
                            "could not be written to standard output: No space left on device");
        }
    }
};

BEETLEDECK_SUITE(ArenaTest)
#include "arena_test.moc"
