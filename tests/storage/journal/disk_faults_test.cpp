#include "tests/storage/journal/journal_rig.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

using namespace beetledeck;
using test::exported;
using test::JournalRig;

class DiskFaultsTest : public QObject {
    Q_OBJECT

private slots:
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
};

BEETLEDECK_SUITE(DiskFaultsTest)
#include "disk_faults_test.moc"
