// What users stored with each release, and the command line that it offered.

#include "app/product.h"
#include "host/contest/contest_file.h"
#include "storage/profile/profile_file.h"
#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace beetledeck;

class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static QByteArray released(const QString& name) { return test::readFile(releaseFolder().filePath(name)); }

    static QDir releaseFolder()
    {
        QFETCH_GLOBAL(QString, release);
        return {BEETLEDECK_SOURCES "/tests/released/" + release};
    }

    /// A copy, in quotes.
    QString copyOf(const QString& name) const
    {
        return test::inQuotes(test::writeFile(m_folder.filePath(name), released(name)));
    }

    static QByteArray outputOf(const QString& arguments)
    {
        test::Program program(arguments);
        return program.finish() == 0 ? program.output().toUtf8() : "failed: " + program.errors().toUtf8();
    }

    /// The names in a JSON value, without their values.
    static QString skeleton(const QJsonValue& value)
    {
        QStringList names;
        const QJsonObject object = (value.isArray() ? value[0] : value).toObject();
        for (const QString& name : object.keys())
            names << name + '(' + skeleton(object[name]) + ')';
        return names.join(' ');
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("release");
        for (const char* release : {"a097060", "713fb64"})
            QTest::newRow(release) << QString::fromUtf8(release);
    }

    void init() { m_folder = QTemporaryDir(); }

    void journalsExportAsTheyDid()
    {
        const QFileInfoList journals = releaseFolder().entryInfoList({"*.journal"});
        QVERIFY(journals.size() >= 3);
        for (const QFileInfo& journal : journals) {
            const QString server = journal.baseName();
            const QString command = "export " + copyOf(server + ".journal");
            QCOMPARE(outputOf(command), released(server + ".csv"));
            QCOMPARE(QCryptographicHash::hash(outputOf(command + " --wire"), QCryptographicHash::Sha256).toHex(),
                     released(server + ".wire.sha256").trimmed());
        }
    }

    void everyOptionIsStillOffered()
    {
        std::map<QString, QString> helps;
        const QStringList lines = QString::fromUtf8(released("options.txt")).split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 100);
        for (const QString& line : lines) {
            QString& help = helps[line.section(' ', 0, 0)];
            if (help.isEmpty())
                help = QString::fromUtf8(outputOf(line.section(' ', 0, 0) + " --help"));
            QVERIFY2(help.contains(QRegularExpression("\n  " + line.section(' ', 1) + "\\s")), qPrintable(line));
        }
    }

    void theProfileOpensWhole()
    {
        Profile profile = loadProfile(copyOf("profile.toml").remove('"'), allTasks());
        QVERIFY(profile.login == "guest" && !profile.server("B3").enabled);
        if (releaseFolder().dirName() == "713fb64") {
            QVERIFY(profile.server("C1").port == 23102 && profile.server("C1").kind.preset.turnSeconds == 0.1);
            return;
        }
        QCOMPARE(profile.takeoverTurns, 4);
        QCOMPARE(profile.endTime, QDateTime({2031, 4, 27}, {10, 0}));
        QCOMPARE(profile.server("C1").pilotSettings().integer("max_teams"), 40);
        QVERIFY(profile.server("club").port == 4000 && profile.server("club").kind.preset.calls == 40);
    }

    void theContestFileGivesTheSameArchivesAndResultsOfTheSameForm()
    {
        const QString contest = copyOf("contest.toml");
        const Contest loaded = loadContest(QString(contest).remove('"'), allTasks(), net::systemClock());
        QVERIFY(loaded.servers.size() == 3 && loaded.servers[2].port == 23102 && loaded.servers[0].rivals == 2);
        QVERIFY(!outputOf("serve --prepare --contest " + contest).startsWith("failed"));
        QCOMPARE(QDir(m_folder.filePath("archives")).entryList(QDir::Files).join('\n').toUtf8(),
                 released("archives.txt").trimmed());

        const QString results = m_folder.filePath("results.json");
        outputOf(QString("serve A1 --port 0 --turns 1 --turn-seconds 0.01 --results \"%1\"").arg(results));
        QCOMPARE(skeleton(QJsonDocument::fromJson(test::readFile(results)).object()),
                 skeleton(QJsonDocument::fromJson(released("results.json")).object()));
    }

    void theArenasLinesMergeAndItsRivalsPlayAsTheyDid()
    {
        const QByteArray table = outputOf("arena --merge " + copyOf("arena.jsonl"));
        if (releaseFolder().exists("arena.txt"))
            QCOMPARE(table, released("arena.txt"));
        else
            VERIFY_CONTAINS(QString::fromUtf8(table), "+67.6 ± 31.4   better");
        const QByteArray first = released("arena.jsonl").split('\n').front();
        const int turns = QJsonDocument::fromJson(first)["turns"].toInt();
        QCOMPARE(outputOf(QString("arena A1 --entrant chaser --seeds 1 --turns %1 --json").arg(turns)).trimmed(),
                 first);
    }
};

BEETLEDECK_SUITE(ReleasedFilesTest)
#include "files_test.moc"
