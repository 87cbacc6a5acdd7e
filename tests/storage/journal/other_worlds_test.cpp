#include "tests/storage/journal/journal_rig.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using test::digest;
using test::exported;
using test::JournalRig;

class OtherWorldsTest : public QObject {
    Q_OBJECT

private slots:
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
        else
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
};

BEETLEDECK_SUITE(OtherWorldsTest)
#include "other_worlds_test.moc"
