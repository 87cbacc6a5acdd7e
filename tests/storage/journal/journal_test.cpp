#include "games/common/state_archive.h"
#include "storage/profile/profile_file.h"
#include "tests/storage/journal/journal_rig.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using test::addTaskRows;
using test::digest;
using test::exported;
using test::JournalRig;
using test::runSql;

class JournalTest : public QObject {
    Q_OBJECT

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
