// The contest that a host of 713fb64 had saved when it was killed.

#include "app/product.h"
#include "host/contest/contest_replay.h"
#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace beetledeck;

class ReleasedContestTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return BEETLEDECK_SOURCES "/tests/released/713fb64/" + name; }
    QString serve(const QString& more) const
    {
        return "serve --contest " + test::inQuotes(m_folder.filePath("contest.toml")) + more;
    }
    QByteArray results() const { return test::readFile(m_folder.filePath("results.json")); }

    QString refusal() const
    {
        test::Program host(serve(" --end"));
        return host.finish() == 2 ? host.errors() : "it was not refused";
    }

    QTemporaryDir m_folder;

private slots:
    void init()
    {
        m_folder = QTemporaryDir();
        QVERIFY(test::runPython({"-m", "tarfile", "-e", sample("state.tar.xz"), m_folder.path()}));
        QByteArray contest = test::readFile(sample("contest.toml"));
        for (const char* port : {"23100", "23101", "23102"})
            contest.replace(port, "0");
        test::writeFile(m_folder.filePath("contest.toml"),
                        contest.replace("turn_seconds = 0.1", "turn_seconds = 3600"));
        test::writeFile(m_folder.filePath("results.json"), test::readFile(sample("results.json")));
    }

    void itEndsWithTheResultsThatItsReleaseGave()
    {
        for (int run = 0; run < 2; ++run) {
            QCOMPARE(test::Program(serve(" --end")).finish(), 0);
            QCOMPARE(results(), test::readFile(sample("ended.json")));
        }
        test::Program preparation(serve(" --prepare"));
        QCOMPARE(preparation.finish(), 0);
        QCOMPARE(QDir(m_folder.filePath("archives")).entryList(QDir::Files).join('\n').toUtf8(),
                 test::readFile(sample("archives.txt")).trimmed());
    }

    void itReplays()
    {
        const ContestReplay replay(m_folder.filePath("state"), allTasks());
        const QJsonDocument ended = QJsonDocument::fromJson(test::readFile(sample("ended.json")));
        for (int server = 0; server < 3; ++server) {
            const Broadcast::Server& shown = replay.broadcast().servers[server];
            AWAIT(shown.turn == ended["servers"][server]["turns"].toInt());
            QCOMPARE(shown.scores[0], ended["servers"][server]["teams"][0]["score"].toDouble());
        }
    }

    void withoutItsLogsItIsRefused()
    {
        QVERIFY(QFile::remove(m_folder.filePath("state/C1.world-wal")));
        VERIFY_CONTAINS(refusal(), "C1.world is damaged or is no saved world: it is empty");
    }

    void resultsThatAreNotItsOwnAreKept()
    {
        const QByteArray renamed = results().replace("\"bot\"", "\"ants\"");
        for (const QByteArray& others : {renamed, test::readFile(sample("ended.json"))}) {
            test::writeFile(m_folder.filePath("results.json"), others);
            VERIFY_CONTAINS(refusal(), "holds the results of another contest");
            QCOMPARE(results(), others);
        }
    }

    /// The release's window wrote its screen's resolution into each JPEG, so its archives had other tags.
    void archivesThatTheWindowHandedOutKeepTheirNames()
    {
        QDir().mkpath(m_folder.filePath("archives"));
        const QString name = QDir(sample("window")).entryList(QDir::Files).value(0);
        QVERIFY(!test::readFile(sample("archives.txt")).contains(name.toUtf8()));
        test::writeFile(m_folder.filePath("archives/" + name), test::readFile(sample("window/" + name)));
        test::Program preparation(serve(" --prepare"));
        QCOMPARE(preparation.finish(), 0);
        VERIFY_CONTAINS(preparation.output(), name);
    }

    void aContestOfTheWindowIsRefusedUntilItsArchivesAreThere()
    {
        QVERIFY(QDir(m_folder.filePath("state")).removeRecursively() &&
                QFile::remove(m_folder.filePath("results.json")));
        QVERIFY(test::runPython({"-m", "tarfile", "-e", sample("window_state.tar.xz"), m_folder.path()}));
        VERIFY_CONTAINS(refusal(), "The teams hold the round B1.001.vlwz");
        test::writeFile(m_folder.filePath("archives/B1.001.vlwz.zip"),
                        test::readFile(sample("window/B1.001.vlwz.zip")));
        QCOMPARE(test::Program(serve(" --end")).finish(), 0);
    }
};

BEETLEDECK_SUITE(ReleasedContestTest)
#include "contest_test.moc"
