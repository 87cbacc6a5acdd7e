#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace beetledeck;

class ArenaBotsTest : public QObject {
    Q_OBJECT

    static QString python(const QString& script, const QString& arguments)
    {
        return test::inQuotes(
            QString("bot:%1 -B \"%2/%3\" %4").arg(test::python(), QString(BEETLEDECK_SOURCES), script, arguments));
    }
    static QString withHabit(const QString& habit)
    {
        return python("tests/app/cli/arena_bot.py", "{port} {login} " + habit);
    }
    static QString starter(const QString& task, const QString& more = {})
    {
        return python("examples/" + task + "_bot.py", "{host} {port} {login}" + more);
    }
    static QString outputOf(const QString& arguments)
    {
        test::Program program(arguments);
        return program.finish() == 0 ? program.output() : program.errors();
    }
    /// The status and all the output of a run that the shell's `ulimit` has limited.
    static std::pair<int, QString> runWithLimit(const QString& limit, const QString& arguments)
    {
        const QTemporaryDir folder;
        QProcess arena;
        arena.setEnvironment({"LC_ALL=C.UTF-8"});
        arena.setWorkingDirectory(folder.path());
        arena.setProcessChannelMode(QProcess::MergedChannels);
        arena.start("/bin/sh",
                    QStringList{"-c", "ulimit " + limit + R"(; exec "$0" "$@")", test::builtProgram("beetledeck-cli")} +
                        QProcess::splitCommand(arguments));
        arena.waitForFinished(-1);
        return {arena.exitStatus() == QProcess::NormalExit ? arena.exitCode() : -1, QString::fromUtf8(arena.readAll())};
    }
    static QJsonObject firstEntrant(const QString& line)
    {
        return QJsonDocument::fromJson(line.toUtf8()).object().value("entrants").toArray().at(0).toObject();
    }

    const QString m_small = "arena A2 --turns 10 --set caves=20 --set coors=100 --rivals 2 ";

private slots:
    void starterBotsScore_data()
    {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("bot");
        QTest::newRow("roundup") << m_small << starter("roundup");
        QTest::newRow("c++") << m_small
                             << test::inQuotes("bot:" + test::inQuotes(test::builtProgram("roundup_bot")) +
                                               " {host} {port} {login}");
        QTest::newRow("jigsaw") << "arena B1 --turns 40 --rivals 1 --set columns=4 --set rows=3 --set round_turns=0"
                                << starter("jigsaw", " {archives}");
        QTest::newRow("heist") << "arena C1 --turns 80 --rivals 1 --set bank_density=0.5" << starter("heist");
    }

    void starterBotsScore()
    {
        QFETCH(QString, world);
        QFETCH(QString, bot);
        const QJsonObject team = firstEntrant(outputOf(world + " --seeds 1 --json --entrant " + bot));
        QVERIFY(team["score"].toDouble() > 0);
        QVERIFY(!team.contains("fault"));
    }

    void linesDoNotDependOnJobsOrJournals()
    {
        const QString run =
            m_small + "--seeds 1-3 --json --entrant " + starter("roundup") + " --field " + starter("roundup");
        const QString lines = outputOf(run + " --jobs 1");
        QCOMPARE(lines.count("\"seed\""), 3);
        QCOMPARE(outputOf(run + " --jobs 3 --journals kept"), lines);
    }

    void aSweepOrASettingReachesTheBot()
    {
        const QString bot = starter("roundup", " choices={choices}").insert(1, "mine=");
        const QString run = m_small + "--seeds 1 --rivals 7 --json --entrant " + bot;
        test::Program arena(run + " --sweep choices=1,8 --journals kept");
        QCOMPARE(arena.finish(), 0);
        const QJsonObject first = firstEntrant(arena.line());
        const QJsonObject second = firstEntrant(arena.line());
        QCOMPARE(second["name"].toString(), "mine:choices=8");
        QVERIFY(first["score"] != second["score"]);
        QVERIFY(QFile::exists(arena.folder() + "/kept/A2-seed1-entrant2-mine_choices=8.journal"));
        QCOMPARE(firstEntrant(outputOf(run + " --set choices=8")).value("score"), second["score"]);
        VERIFY_CONTAINS(outputOf(run), "Nothing fills {choices}");
    }

    void aBotSeesWhatAServerShows()
    {
        test::Program arena(m_small + "--seeds 1 --calls 6 --entrant " + withHabit("strict"));
        QCOMPARE(arena.finish(), 0);
        QVERIFY2(!arena.output().contains("failed"), qPrintable(arena.errors()));
    }

    void aFailingBotLosesItsTurns_data()
    {
        QTest::addColumn<QString>("bot");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("turnsLost");
        QTest::addColumn<QString>("told");
        QTest::newRow("crash") << withHabit("crash") << "crashed" << 7 << "| last words";
        QTest::newRow("hang") << withHabit("hang") + " --bot-timeout 2" << "hung" << 7 << "no WAIT";
        QTest::newRow("absent") << withHabit("absent") + " --bot-timeout 0.05" << "absent" << 10 << "did not log in";
        QTest::newRow("missing") << "bot:./nothing" << "absent" << 10 << "could not be started";
        QTest::newRow("no script") << python("nothing.py", "") << "absent" << 10 << "ended with status 2";
        QTest::newRow("long line") << withHabit("sigh") << "crashed" << 7 << QString::fromUtf8("| €€");
    }

    void aFailingBotLosesItsTurns()
    {
        QFETCH(QString, bot);
        QFETCH(QString, told);
        QFETCH(QString, fault);
        const int status = fault == "absent" ? 1 : 0;
        test::Program arena(m_small + "--seeds 1 --json --entrant " + bot);
        QCOMPARE(arena.finish(), status);
        const QString line = arena.output();
        QCOMPARE(firstEntrant(line).value("fault").toString(), fault);
        QTEST(firstEntrant(line).value("turns_lost").toInt(), "turnsLost");
        VERIFY_CONTAINS(arena.errors(), told);
        QVERIFY(arena.errors().count('\n') <= 12);
        test::Program merge("arena --merge " +
                            test::inQuotes(test::writeFile(arena.folder() + "/lines", line.toUtf8())));
        QCOMPARE(merge.finish(), status);
        VERIFY_CONTAINS(merge.output(), "failed");
    }

    void aBotThatDoesNotExistGetsNoVerdict()
    {
        for (const QString& options : QStringList{"--seeds 1-4", "--until-decided"}) {
            test::Program arena(m_small + options + " --entrant chaser --entrant bot:no-such-bot");
            QCOMPARE(arena.finish(), 1);
            QVERIFY(arena.output().endsWith(" not played\n"));
            VERIFY_CONTAINS(arena.errors(),
                            options == "--until-decided" ? "never logged in: 1\n" : "never logged in: 4\n");
        }
    }

    void aLimitOnOpenFilesChangesNoResult()
    {
        NEEDS_LIMITS();
        const QString run =
            m_small + "--seeds 1-4 --jobs 4 --json --journals kept --entrant " +
            test::inQuotes("bot:" + test::inQuotes(test::builtProgram("roundup_bot")) + " {host} {port} {login}");
        const QStringList lines = outputOf(run).split('\n').filter("\"seed\"");
        QCOMPARE(lines.size(), 4);
        for (int files = 8; files <= 64; files += 4) {
            const auto [status, output] = runWithLimit(QString("-n %1").arg(files), run);
            if (status == 1 && files < 40) {
                QVERIFY2(output.contains("Too many open files") && output.count('\n') == 1, qPrintable(output));
                continue;
            }
            QVERIFY2(status == 0, qPrintable(output));
            QCOMPARE(output.split('\n').filter("\"seed\""), lines);
        }
    }

    void aConnectionThatWeCannotAcceptIsNotTheBotsFault()
    {
        NEEDS_LIMITS();
        const auto [status, output] =
            runWithLimit("-n 30", m_small + "--seeds 1 --bot-timeout 40 --entrant " + withHabit("crowd"));
        QCOMPARE(status, 1);
        VERIFY_CONTAINS(output, "Cannot accept a bot's connection: Too many open files");
    }

    void aJournalThatCannotBeWrittenEndsTheRun()
    {
        NEEDS_LIMITS();
        // In blocks of 512 bytes: no room at all, and room for the first turns.
        for (const QString& limit : QStringList{"-f 0", "-f 128"}) {
            const auto [status, output] = runWithLimit(limit, m_small + "--seeds 1 --turns 300 --journals kept");
            QCOMPARE(status, 1);
            VERIFY_CONTAINS(output, "A2-seed1-entrant1.journal");
            QVERIFY2(!output.contains("verdict") && !output.contains("goes on"), qPrintable(output));
        }
    }

    void noProcessOutlivesAnInterruptedRun()
    {
        test::Program arena(m_small + "--seeds 1 --bot-timeout 600 --entrant " + withHabit("breed"));
        AWAIT(QFile::exists(arena.folder() + "/pids"));
        test::interrupt(arena.process());
        QCOMPARE(arena.finish(), 1);
        for (const QByteArray& id : test::readFile(arena.folder() + "/pids").trimmed().split(' '))
            AWAIT(!test::isAlive(id.toLongLong()));
    }

    void journalsShowTheMapThatABotNeverAskedFor()
    {
        test::Program arena(m_small + "--seeds 4 --journals kept --entrant pilot --entrant " + withHabit("idle"));
        QCOMPARE(arena.finish(), 0);
        const QDir kept(arena.folder() + "/kept");
        QCOMPARE(kept.entryList(QDir::Files), QStringList({"A2-seed4-entrant1.journal", "A2-seed4-entrant2.journal"}));
        VERIFY_CONTAINS(outputOf("export --wire " + test::inQuotes(kept.filePath("A2-seed4-entrant1.journal"))),
                        "CAGE");
        VERIFY_CONTAINS(outputOf("export --wire " + test::inQuotes(kept.filePath("A2-seed4-entrant2.journal"))),
                        "TUNNELS");
    }

    void stopsAtTheSameSeedForAnyJobs()
    {
        const QString run =
            m_small + "--until-decided --vary cage_price=5,10 --entrant chaser --entrant " + withHabit("idle");
        const QString lines = outputOf(run + " --json --jobs 1");
        QVERIFY(lines.count('\n') < 100);
        QCOMPARE(outputOf(run + " --json --jobs 4"), lines);
        const QString tables = outputOf(run);
        QCOMPARE(tables.count("worse"), 2);
        const QTemporaryDir folder;
        const QString saved = test::writeFile(folder.filePath("lines"), lines.toUtf8());
        QCOMPARE(outputOf("arena --until-decided --merge " + test::inQuotes(saved)), tables);
    }

    void mergePassesOverATornLastLineOnly()
    {
        const QTemporaryDir folder;
        const QByteArray torn = outputOf(m_small + "--seeds 1-3 --json").toUtf8().chopped(20);
        test::Program merge("arena --merge " + test::inQuotes(test::writeFile(folder.filePath("torn"), torn)));
        QCOMPARE(merge.finish(), 0);
        VERIFY_CONTAINS(merge.errors(), "torn:3: the last line is cut short");
        QCOMPARE(merge.output(), outputOf(m_small + "--seeds 1-2"));
        VERIFY_CONTAINS(
            outputOf("arena --merge " + test::inQuotes(test::writeFile(folder.filePath("bad"), torn + '\n'))),
            "not JSON");
    }
};

BEETLEDECK_SUITE(ArenaBotsTest)
#include "arena_bots_test.moc"
