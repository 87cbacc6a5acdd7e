#include "tests/storage/journal/journal_rig.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using test::addTaskRows;
using test::digest;
using test::exported;
using test::JournalRig;
using test::runSql;

class DamageTest : public QObject {
    Q_OBJECT

private slots:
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
};

BEETLEDECK_SUITE(DamageTest)
#include "damage_test.moc"
