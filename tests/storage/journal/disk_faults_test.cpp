#include "storage/journal/journal_files.h"
#include "storage/journal/recorder.h"
#include "tests/storage/journal/journal_rig.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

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
        locker.start(test::python(),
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
        SKIP_ON_WINDOWS("It changes the user, and the name of its file is not allowed on Windows");
#ifdef Q_OS_LINUX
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
#endif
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
        NEEDS_LIMITS();
        JournalRig rig("A2");
        QVERIFY(rig.start() && rig.playTurns(2));
        {
            const qint64 self = QCoreApplication::applicationPid();
            const auto restore = qScopeGuard([self] { test::setLimit(self, test::Limit::FileBytes, test::unlimited); });
            QVERIFY(test::setLimit(self, test::Limit::FileBytes, 1));
            QVERIFY(rig.playTurns(5));
        }
        QCOMPARE(rig.alerts.size(), 1);
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "Play goes on");
        QCOMPARE(rig.status().alerts.size(), 1);
        QVERIFY(rig.playTurns() && rig.status().alerts.empty());
        QCOMPARE(exported(rig.clientConfig.journal, ExportKind::Figures).count('\n'), 1 + 9);
    }

    void aJournalThatIsHeldOpenMakesWayAndStaysWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("A2.journal");
        const auto turnsIn = [](const QString& journal) {
            return exported(journal, ExportKind::Figures).count('\n') - 1;
        };
        QString finished;
        {
            Recorder recorder(path, {"roundup", "A2", "ants", 10}, {},
                              [](const QString& text) { QFAIL(qPrintable(text)); });
            const auto play = [&](int turn) {
                recorder.note(Mode::External);
                recorder.write(turn, 0);
            };
            play(1);
            QFile holder(path);
            QVERIFY(holder.open(QIODevice::ReadOnly));
            finished = recorder.startAnew();
            play(1);
            play(2);
        }
        QCOMPARE(finished == path, test::onWindows);
        QCOMPARE(turnsIn(finished), 1);
        QCOMPARE(turnsIn(test::onWindows ? retiredVersionsOf(path).value(0) : path), 2);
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
