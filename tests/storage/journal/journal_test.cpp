#include "app/product.h"
#include "client/replay/replay.h"
#include "games/common/state_archive.h"
#include "games/heist/model/snapshot.h"
#include "games/jigsaw/model/snapshot.h"
#include "games/roundup/model/snapshot.h"
#include "storage/journal/export.h"
#include "storage/profile/profile_file.h"
#include "tests/storage/journal/journal_rig.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QProcess>
#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

using namespace beetledeck;
using test::JournalRig;
using test::runSql;

namespace {

/// All that a view could show of a snapshot, as text.
QString digest(const Snapshot& snapshot)
{
    QString text;
    QDebug out(&text);
    if (const auto* caves = dynamic_cast<const roundup::Snapshot*>(&snapshot)) {
        const roundup::State& state = caves->state;
        out << state.turn() << state.score() << state.energy() << state.coors().values()
            << state.averageCoors().values() << state.rivalCageChance().values()
            << state.cage().value_or(roundup::Cave()).value << state.operations().size() << state.lastCatch();
    } else if (const auto* puzzle = dynamic_cast<const jigsaw::Snapshot*>(&snapshot)) {
        const jigsaw::State& state = puzzle->state;
        out << state.turn() << state.score() << state.gauge() << state.tilesLeft() << state.board().refuted().size()
            << state.board().pins().size() << state.board().rejected().size();
        for (const jigsaw::Confirmation& placed : state.board().confirmed())
            out << placed.placement.tile.value << placed.placement.cell.value << placed.ours;
    } else {
        const heist::State& state = dynamic_cast<const heist::Snapshot&>(snapshot).state;
        out << state.turn() << state.score() << state.gauge() << state.explored().count() << state.thieves().size();
        for (const auto& [id, team] : state.teams())
            out << id.value << team.cell.row << team.cell.column << team.loot << team.capacity << team.trail.size()
                << team.assignment.has_value();
        for (const heist::Bank& bank : state.banks())
            out << state.bankAt(bank.cell)->describeBeliefs(state.turn());
    }
    return text;
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

    static void addTaskRows()
    {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"A2", "B1", "C1"})
            QTest::newRow(preset) << QString::fromUtf8(preset);
    }

    static QByteArray exported(const QString& journal, ExportKind kind)
    {
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        exportJournal(journal, *kindOfJournal(journal, allTasks()).task, kind, out);
        return out.data();
    }

private slots:
    void theMainFileAloneHoldsEveryTurnOfALiveJournal()
    {
        JournalRig rig("A1");
        QVERIFY(rig.start() && rig.playTurns(5));
        const QString copy =
            test::writeFile(rig.folder.filePath("copy.journal"), test::readFile(rig.clientConfig.journal));
        QCOMPARE(Journal(copy).entryAt(1000).value().turn, 5);
    }

    void aCrashLosesNothingAndAnyTurnReplays_data() { addTaskRows(); }

    void aCrashLosesNothingAndAnyTurnReplays()
    {
        QFETCH(QString, preset);
        JournalRig rig(preset);
        QVERIFY(rig.start());
        std::map<int, QString> seen;
        for (int turn = 0; turn < 110; ++turn) {
            QVERIFY(rig.playTurns());
            seen[rig.status().turn] = digest(*rig.client->snapshot());
        }
        rig.crash();
        QCOMPARE(digest(*GameClient(rig.clientConfig, rig.clock).snapshot()), seen.rbegin()->second);

        for (const bool withSnapshots : {true, false}) {
            if (!withSnapshots)
                runSql(rig.clientConfig.journal, "UPDATE snapshots SET layout = 0");
            ReplayCursor cursor(rig.clientConfig.journal, *rig.clientConfig.kind.task);
            QCOMPARE(cursor.outline().lastTurn, 110);
            for (const int turn : {110, 5, 6, 101, 100, 99, 20, 104, 1})
                QCOMPARE(digest(*cursor.seek(turn).frame.snapshot), seen[turn]);
        }
        rig.startClient();
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.alertsOf(Alert::Kind::Journal) + rig.alertsOf(Alert::Kind::LimitHit), "");
    }

    void aSnapshotThatIsCutShortCostsNothing_data() { addTaskRows(); }

    void aSnapshotThatIsCutShortCostsNothing()
    {
        QFETCH(QString, preset);
        JournalRig rig(preset);
        QVERIFY(rig.start() && rig.playTurns(104));
        const QString before = digest(*rig.client->snapshot());
        rig.crash();
        const QString& path = rig.clientConfig.journal;
        // The last one, then the only other.
        for (const QString& which : QStringList{"max", "min"}) {
            const QString row = QString(" WHERE entry = (SELECT %1(entry) FROM snapshots)").arg(which);
            const QByteArray whole = qUncompress(runSql(path, "SELECT state FROM snapshots" + row).toByteArray());
            const QString half = QString::fromLatin1(qCompress(whole.left(whole.size() / 2)).toHex());
            runSql(path, "UPDATE snapshots SET state = x'" + half + '\'' + row);
            QCOMPARE(digest(*ReplayCursor(path, *rig.clientConfig.kind.task).seek(104).frame.snapshot), before);
        }
        rig.startClient();
        QCOMPARE(digest(*rig.client->snapshot()), before);
        QVERIFY(rig.playTurns() && rig.alerts.empty() && rig.journals().size() == 1);
    }

    void theOperatorsWorkSurvivesACrash()
    {
        JournalRig city("C1");
        QVERIFY(city.start() && city.playTurns(3));
        const heist::Team team = city.state<heist::Snapshot>().teams().begin()->second;
        const heist::Cell goal{team.cell.row, team.cell.column + (team.cell.column > 9 ? -6 : 6)};
        city.client->setMode(Mode::Manual);
        city.client->order({heist::teamCommand(heist::verb::send, team.id, goal)});
        city.crash();
        city.startClient();
        QVERIFY(city.playTurns(8));
        QCOMPARE(city.status().mode, Mode::Manual);
        QVERIFY(city.state<heist::Snapshot>().teams().at(team.id).cell == goal);

        JournalRig puzzle("B1");
        puzzle.clientConfig.mode = Mode::Manual;
        QVERIFY(puzzle.start());
        for (const char* line : {"PIN 1 1 1 1 0", "PIN 2 1 2 1 90", "PIN 3 1 3 1 0", "REJECT 4 1 4 1 0"})
            puzzle.order(line);
        QVERIFY(puzzle.playTurns());
        puzzle.crash();
        puzzle.startClient();
        const jigsaw::Board board = puzzle.state<jigsaw::Snapshot>().board();
        QVERIFY(board.refuted().size() == 1 && board.pins().size() == 2 && board.rejected().size() == 1);
    }

    void anotherWorldsJournalIsKeptAside_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("restarts");
        for (const char* preset : {"A2", "B1", "C1"}) {
            QTest::addRow("%s reset while we play", preset) << QString::fromUtf8(preset) << 1 << false;
            QTest::addRow("%s replaced while we are away", preset) << QString::fromUtf8(preset) << 2 << true;
        }
    }

    void anotherWorldsJournalIsKeptAside()
    {
        QFETCH(QString, preset);
        QFETCH(int, seed);
        QFETCH(bool, restarts);
        JournalRig rig(preset);
        QVERIFY(rig.start() && rig.playTurns(8));
        const QString old = digest(*rig.client->snapshot());
        if (restarts)
            rig.client.reset();
        rig.serverConfig.world.seed = seed;
        rig.startServer();
        if (restarts)
            rig.startClient();
        AWAIT(!rig.status().idle);
        QVERIFY(rig.playTurns(2));

        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "new world");
        QCOMPARE(rig.status().turn, 2);
        QCOMPARE(rig.journals().size(), 2);
        const Task& task = *rig.clientConfig.kind.task;
        QCOMPARE(digest(*ReplayCursor(rig.folder.filePath(rig.journals()[0]), task).seek(1000).frame.snapshot), old);
        QCOMPARE(digest(*ReplayCursor(rig.clientConfig.journal, task).seek(1000).frame.snapshot),
                 digest(*rig.client->snapshot()));
    }

    void aMistypedPortCostsNoJournal_data()
    {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("neighbour");
        for (const auto& [preset, neighbour] : std::vector<std::pair<QString, QString>>{
                 {"A2", "A1"}, {"B1", "B2"}, {"C1", "C2"}, {"A2", "B1"}, {"B1", "A2"}})
            QTest::newRow(qPrintable(preset + " at " + neighbour)) << preset << neighbour;
    }

    void aMistypedPortCostsNoJournal()
    {
        QFETCH(QString, preset);
        QFETCH(QString, neighbour);
        JournalRig rig(preset);
        QVERIFY(rig.start() && rig.playTurns(25));
        rig.client.reset();
        test::ClientRig other(neighbour);
        other.serverConfig.world.seed = 2;
        {
            const GameServer wrong(other.serverConfig, rig.clock);
            rig.proxy.setTarget(wrong.port());
            rig.startClient();
            QVERIFY(rig.settle());
            rig.client.reset();
        }
        QCOMPARE(rig.journals().size(), 2);
        rig.proxy.setTarget(rig.server->port());
        rig.startClient();
        QVERIFY(rig.playTurns(2));
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "is in use again");
        QCOMPARE(rig.journals().size(), 2);
        QCOMPARE(rig.status().turn, 27);
        QCOMPARE(exported(rig.clientConfig.journal, ExportKind::Figures).count('\n'), 1 + 28);
        const QString before = digest(*rig.client->snapshot());
        rig.crash();
        QCOMPARE(digest(*GameClient(rig.clientConfig, rig.clock).snapshot()), before);
    }

    void aJigsawWorldThatIsAheadInTurnAndScoreIsStillAnother()
    {
        JournalRig ours("B1");
        QVERIFY(ours.start() && ours.playTurns(5));
        ours.client.reset();
        JournalRig ahead("B1");
        ahead.serverConfig.world.seed = 2;
        QVERIFY(ahead.start() && ahead.playTurns(10));
        QVERIFY(ahead.trueScore() > ours.trueScore());
        ahead.client.reset();
        ahead.clientConfig.journal = ours.clientConfig.journal;
        ahead.startClient();
        QVERIFY(ahead.settle());
        VERIFY_CONTAINS(ahead.alertsOf(Alert::Kind::Journal), "new world");
    }

    void aJournalThatIsCutShortKeepsWhatIsLeft()
    {
        JournalRig rig("C1");
        QVERIFY(rig.start());
        std::map<int, QString> seen;
        for (int turn = 0; turn <= 110; ++turn) {
            seen[turn] = digest(*rig.client->snapshot());
            QVERIFY(rig.playTurns());
        }
        rig.client.reset();
        const QByteArray whole = test::readFile(rig.clientConfig.journal);
        QTest::failOnWarning(QRegularExpression(".*"));
        Random random(1);
        for (int cut = 0; cut < 25; ++cut) {
            // The first pages hold the tables' roots, and no turn yet.
            const int percent = random.between(30, 99);
            const QTemporaryDir folder;
            ClientConfig config = rig.clientConfig;
            config.journal = test::writeFile(folder.filePath("C1.journal"), whole.left(whole.size() * percent / 100));
            const int lastListed = ReplayCursor(config.journal, *config.kind.task).outline().lastTurn;
            const GameClient client(config, rig.clock);
            const int turn = client.status().turn;
            QVERIFY2(turn >= percent - 30 && turn > 0 && lastListed >= turn,
                     qPrintable(QString("%1%: %2").arg(percent).arg(turn)));
            QCOMPARE(digest(*client.snapshot()), seen.at(turn));
        }
    }

    void aLockFileAloneBlocksNothing()
    {
        for (const char* content : {"", "1\nbeetledeck\nanother-laptop\n"}) {
            JournalRig rig("A2");
            test::writeFile(rig.clientConfig.journal + ".lock", content);
            QVERIFY(rig.start() && rig.playTurns() && rig.alerts.empty());
            QCOMPARE(exported(rig.clientConfig.journal, ExportKind::Figures).count('\n'), 1 + 2);
        }
    }

    void aJournalThatIsLockedAtTheStartIsResumedAndWritten_data()
    {
        QTest::addColumn<QString>("lockingMode");
        QTest::newRow("against writers") << "NORMAL";
        QTest::newRow("against readers too") << "EXCLUSIVE";
    }

    void aJournalThatIsLockedAtTheStartIsResumedAndWritten()
    {
        QFETCH(QString, lockingMode);
        JournalRig rig("A2");
        QVERIFY(rig.start() && rig.playTurns(3));
        rig.client.reset();
        QProcess locker;
        locker.start("python3",
                     {"-c",
                      "import sqlite3, sys, time; journal = sqlite3.connect(sys.argv[1]);"
                      "journal.executescript(sys.argv[2]); print(flush=True); time.sleep(0.5)",
                      rig.clientConfig.journal, "PRAGMA locking_mode = " + lockingMode + "; BEGIN EXCLUSIVE"});
        QVERIFY(locker.waitForReadyRead());
        rig.startClient();
        QCOMPARE(rig.status().turn, 3);
        QVERIFY(rig.playTurns());
        locker.waitForFinished();
        QVERIFY(rig.playTurns());
        QCOMPARE(exported(rig.clientConfig.journal, ExportKind::Figures).count('\n'), 1 + 6);
    }

    void anotherLoginTakesTheJournalsPlaceOnlyOnceItIsAccepted()
    {
        JournalRig rig("C1");
        rig.serverConfig.accounts.push_back({"bees", rig.clientConfig.endpoint.password});
        QVERIFY(rig.start() && rig.playTurns(5));
        const auto restartAs = [&](const QString& login) {
            rig.client.reset();
            rig.clientConfig.endpoint.login = login;
            rig.startClient();
        };
        restartAs("Ants");
        AWAIT(rig.status().link == net::LinkState::Rejected);
        restartAs("ants");
        QCOMPARE(rig.status().turn, 5);
        QCOMPARE(rig.journals().size(), 1);

        restartAs("bees");
        QVERIFY(rig.playTurns());
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "another team's");
        QCOMPARE(Journal(rig.folder.filePath(rig.journals()[0])).header().login, "ants");
        QCOMPARE(Journal(rig.clientConfig.journal).header().login, "bees");
    }

    void aJournalInAReadOnlyFolderOpens()
    {
        const QString fixture = BEETLEDECK_SOURCES "/tests/storage/journal/version1/A2";
        const QByteArray figures = test::readFile(fixture + ".csv");
        const QTemporaryDir folder;
        const QString journal =
            test::writeFile(folder.filePath("50% ż?#.journal"), test::readFile(fixture + ".journal"));
        const auto permissions = QFile::permissions(folder.path());
        const auto readable = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
        QFile::setPermissions(journal, readable);
        QFile::setPermissions(folder.path(), readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        // Root may write anywhere, so it reads as nobody.
        constexpr uid_t nobody = 65534;
        const bool wasRoot = geteuid() == 0 && setresuid(nobody, nobody, 0) == 0;
        const auto restore = qScopeGuard([&] {
            QVERIFY(!wasRoot || setresuid(0, 0, 0) == 0);
            QFile::setPermissions(folder.path(), permissions);
        });
        QCOMPARE(exported(journal, ExportKind::Figures), figures);
    }

    void aDamagedJournalIsKeptAndPlayGoesOn()
    {
        JournalRig rig("C1");
        test::writeFile(rig.clientConfig.journal, "not a database, but somebody's file");
        QVERIFY(rig.start() && rig.playTurns(10));
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "is damaged or is no journal");
        QCOMPARE(test::readFile(rig.folder.filePath(rig.journals()[0])), "not a database, but somebody's file");

        rig.client.reset();
        runSql(rig.clientConfig.journal, "UPDATE entries SET events = x'00' WHERE turn = 9");
        rig.startClient();
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "turn 9 cannot be read");
        QCOMPARE(rig.status().turn, 8);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.journals().size(), 3);
        const QString before = digest(*rig.client->snapshot());
        rig.crash();
        QCOMPARE(digest(*GameClient(rig.clientConfig, rig.clock).snapshot()), before);
    }

    void aNewerFormatIsLeftAlone()
    {
        JournalRig rig("A2");
        runSql(rig.clientConfig.journal, "CREATE TABLE future (x)");
        runSql(rig.clientConfig.journal, "PRAGMA user_version = 2");
        const QByteArray before = test::readFile(rig.clientConfig.journal);
        QVERIFY(rig.start() && rig.playTurns(2));
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "newer Beetledeck");
        QCOMPARE(test::readFile(rig.clientConfig.journal), before);
        QCOMPARE(exported(rig.folder.filePath(rig.journals()[0]), ExportKind::Figures).count('\n'), 1 + 3);
    }

    void anUnwritableFolderIsOneAlert()
    {
        JournalRig rig("A2");
        rig.clientConfig.journal = test::writeFile(rig.folder.filePath("file"), "") + "/A2.journal";
        QVERIFY(rig.start() && rig.playTurns(5));
        QVERIFY(rig.trueScore() > 0);
        QCOMPARE(rig.alerts.size(), 1);
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "Cannot write to the folder");
    }

    void aFullDiskDelaysTheJournalAndLosesNothing()
    {
        JournalRig rig("A2");
        QVERIFY(rig.start() && rig.playTurns(2));
        {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            std::signal(SIGXFSZ, SIG_IGN);
            limit.rlim_cur = 1;
            setrlimit(RLIMIT_FSIZE, &limit);
            QVERIFY(rig.playTurns(5));
        }
        QCOMPARE(rig.alerts.size(), 1);
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "Play goes on");
        QCOMPARE(rig.status().alerts.size(), 1);
        QVERIFY(rig.playTurns() && rig.status().alerts.empty());
        QCOMPARE(exported(rig.clientConfig.journal, ExportKind::Figures).count('\n'), 1 + 9);
    }

    void aSecondClientOnTheSameJournalIsRefused()
    {
        JournalRig rig("A2");
        QVERIFY(rig.start());
        VERIFY_CONTAINS(test::complaintOf([&] { const GameClient second(rig.clientConfig, rig.clock); }),
                        "A2.journal.lock");
    }

    void noPasswordReachesTheJournalAndThePictureDoes()
    {
        JournalRig rig("B1");
        QVERIFY(rig.start() && rig.playTurns(3));
        const QByteArray archivePassword = QByteArray::fromStdString(rig.state<jigsaw::Snapshot>().round().password);
        QCOMPARE(archivePassword.size(), 16);
        jigsaw::State state = rig.state<jigsaw::Snapshot>();
        StateArchive snapshot;
        state.archive(snapshot);
        rig.client.reset();
        const QByteArray everything = exported(rig.clientConfig.journal, ExportKind::Wire) + snapshot.bytes() +
                                      test::readFile(rig.clientConfig.journal);
        QVERIFY(everything.contains(" *** 6 5"));
        QVERIFY(!everything.contains(archivePassword) && !everything.contains("Tr0ub4dor"));

        const auto moment = ReplayCursor(rig.clientConfig.journal, *rig.clientConfig.kind.task).seek(2);
        QCOMPARE(static_cast<const jigsaw::Snapshot&>(*moment.frame.snapshot).puzzle->image.size(), QSize(192, 160));
    }

    void versionOneFilesOpenWhole()
    {
        const QDir fixtures(BEETLEDECK_SOURCES "/tests/storage/journal/version1");
        const QTemporaryDir scratch;
        for (const QString& preset : QStringList{"A2", "B1", "C1"}) {
            const QString journal = test::writeFile(scratch.filePath(preset + ".journal"),
                                                    test::readFile(fixtures.filePath(preset + ".journal")));
            const QByteArray figures = test::readFile(fixtures.filePath(preset + ".csv"));
            QCOMPARE(exported(journal, ExportKind::Figures), figures);
            QVERIFY(exported(journal, ExportKind::Wire).count(" pilot > ") > 5);

            test::ClientRig rig(preset);
            rig.clientConfig.journal = journal;
            rig.clientConfig.endpoint.login = "guest";
            rig.startClient();
            const QList<QByteArray> last = figures.trimmed().split('\n').back().split(',');
            QVERIFY(rig.alerts.empty() && last[2].toDouble() > 0);
            QCOMPARE(rig.status().turn, last[0].toInt());
            QCOMPARE(rig.status().score, last[2].toDouble());
        }
        Profile profile = loadProfile(fixtures.filePath("profile.toml"), allTasks());
        QVERIFY(profile.login == "ants" && profile.takeoverTurns == 3 &&
                profile.endTime == QDateTime({2011, 4, 27}, {10, 0}));
        QVERIFY(profile.server("club").mode == Mode::External && profile.server("club").relayPort == 7000 &&
                !profile.server("B3").enabled);
        QCOMPARE(profile.server("C1").pilotSettings().integer("max_teams"), 40);
    }
};

BEETLEDECK_SUITE(JournalTest)
#include "journal_test.moc"
