#include "client/replay/replay.h"
#include "games/jigsaw/model/snapshot.h"
#include "host/contest/handouts/handouts.h"
#include "host/contest/handouts/team_journals.h"
#include "storage/profile/profile_file.h"
#include "tests/host/contest/club_rig.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace beetledeck;
using test::ClubRig;

class HandoutsTest : public QObject {
    Q_OBJECT

    /// Returns the names of the zips that were written.
    static QString prepare(const ClubRig& rig)
    {
        Contest contest = rig.load();
        contest.servers = SavedContest::open(contest, allTasks()).servers;
        Progress progress;
        return writeHandouts(contest, ensureArchives(contest, progress), allTasks(), rig.clock, progress)
            .join(' ')
            .remove(rig.path("sheets/"));
    }

private slots:
    void aZipHasAllThatATeamNeeds()
    {
        const ClubRig rig("[teams.'żuki']\npassword = \"it's $x\"", ClubRig::jigsaw);
        QCOMPARE(prepare(rig), "żuki.zip ants.zip bees.zip");
        QVERIFY(test::isOwnerOnly(rig.path("sheets/żuki.zip")));
        QVERIFY(test::runPython({"-m", "zipfile", "-e", rig.path("sheets/żuki.zip"), rig.path("own")}));

        Profile profile = loadProfile(rig.path("own/profile.toml"), allTasks());
        QVERIFY(profile.pilots && profile.login == "żuki");
        QVERIFY(profile.server("B1").mode == Mode::Manual && profile.server("B1").standIn == false);
        const QStringList archives = QDir(profile.archives).entryList(QDir::Files);
        QCOMPARE(archives.size(), 2);
        QCOMPARE(rig.read("own/archives/" + archives[1]), rig.read("archives/" + archives[1]));
        QCOMPARE(rig.read("own/starters/client.py"), test::readFile(BEETLEDECK_SOURCES "/examples/client.py"));
        VERIFY_CONTAINS(QString::fromUtf8(rig.read("own/sheet.txt")),
                        R"(BEETLEDECK_PASSWORD='it'\''s $x' python3 starters/jigsaw_bot.py 127.0.0.1 PORT)");
        VERIFY_CONTAINS(QString::fromUtf8(rig.read("own/sheet.txt")),
                        "$env:BEETLEDECK_PASSWORD = 'it''s $x'\n  py starters/");
        const QByteArray rules = rig.read("own/rules.md");
        QVERIFY(rules.contains("ROB_BANK") && !rules.contains("](") && !rules.contains("ACCEPT_PLAN"));
    }

    void aChangeRewritesOnlyWhatItChanges()
    {
        const ClubRig rig("", ClubRig::jigsaw);
        QCOMPARE(prepare(rig), "ants.zip bees.zip");
        const QString archive = "archives/" + QDir(rig.path("archives")).entryList(QDir::Files).value(0);
        // Each encryption has a new salt, so an archive that is written again has other bytes.
        const QByteArray encrypted = rig.read(archive);
        QCOMPARE(prepare(rig), "");
        rig.save(rig.read().replace("hush", "buzz"));
        QCOMPARE(prepare(rig), "bees.zip");
        QVERIFY(QFile::remove(rig.path("sheets/ants.zip")));
        rig.save(rig.read().replace("teams.bees", "teams.moths"));
        QCOMPARE(prepare(rig), "ants.zip moths.zip");
        QCOMPARE(QDir(rig.path("sheets")).entryList({"b*"}), QStringList());
        QCOMPARE(rig.read(archive), encrypted);
    }

    void namedPackagesGoIntoEveryZip()
    {
        const ClubRig rig("Packages = ['downloads', 'other.bin']");
        VERIFY_CONTAINS(test::complaintOf([&] { rig.load(); }), "no package of Beetledeck at " + rig.path("downloads"));
        QVERIFY(QDir().mkpath(rig.path("downloads")));
        test::writeFile(rig.path("downloads/beetledeck-1-windows-setup.exe"), "installer");
        test::writeFile(rig.path("downloads/passwords.zip"), "secret");
        test::writeFile(rig.path("other.bin"), "other");
        QCOMPARE(prepare(rig), "ants.zip bees.zip");
        QVERIFY(test::runPython({"-m", "zipfile", "-e", rig.path("sheets/bees.zip"), rig.path("own")}));
        QCOMPARE(QDir(rig.path("own/packages")).entryList(QDir::Files),
                 (QStringList{"beetledeck-1-windows-setup.exe", "other.bin"}));
        QCOMPARE(rig.read("own/packages/beetledeck-1-windows-setup.exe"), "installer");
        VERIFY_CONTAINS(QString::fromUtf8(rig.read("own/sheet.txt")), "setup.exe\n    Windows: run it");

        QCOMPARE(prepare(rig), "");
        QFile newer(rig.path("other.bin"));
        QVERIFY(newer.open(QIODevice::ReadWrite) &&
                newer.setFileTime(QDateTime({2031, 1, 1}, {12, 0}), QFile::FileModificationTime));
        QCOMPARE(prepare(rig), "ants.zip bees.zip");
    }

    void aLoginBecomesANameThatWindowsAllows()
    {
        QCOMPARE(fileNameOf("Nul"), "Nul%20");
        QCOMPARE(fileNameOf("null"), "null");
        QCOMPARE(fileNameOf("a:b\\c."), "a%3Ab%5Cc%2E");
    }

    void theZipsLeaveOutArchivesThatWouldFillTheDisk()
    {
        const ClubRig rig("", ClubRig::jigsaw);
        const QString large = test::writeFile(rig.path("large.zip"), "");
        QVERIFY(QFile::resize(large, 513 << 20));
        Progress progress;
        writeHandouts(rig.load(), {large}, allTasks(), rig.clock, progress);
        QVERIFY(test::runPython({"-m", "zipfile", "-e", rig.path("sheets/ants.zip"), rig.path("own")}));
        QVERIFY(!QFile::exists(rig.path("own/archives")) &&
                rig.read("own/sheet.txt").contains("Put the host's archives"));
    }

    void eachTeamGetsItsOwnGameAndNoOther()
    {
        ClubRig rig("turns = 110\nrivals = 1", QByteArray(ClubRig::roundup) + ClubRig::jigsaw + ClubRig::heist);
        rig.serve();
        QCOMPARE(rig.connect("ants", "sesame", 2).ask("TRAIN_RECRUIT 4 1"), "OK");
        test::LineSocket ants = rig.connect("ants", "sesame");
        for (int cave = 1; ants.ask("CAGE " + QByteArray::number(cave)) != "OK";)
            QVERIFY(++cave <= 6);
        rig.playTurns(110);
        Progress progress;
        writeTeamJournals(rig.load(), rig.path("journals"), allTasks(), progress);
        QCOMPARE(QDir(rig.path("journals")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"ants", "bees"}));

        const auto actionsIn = [&](const QString& name) {
            const QString path = rig.path("journals/" + name + ".journal");
            const Journal journal(path);
            QStringList actions;
            journal.read(0, 1000, true, [&](const JournalEntry& entry) {
                for (const JournalEvent& event :
                     journal.eventsOf(entry, kindOfJournal(path, allTasks()).task->vocabulary)) {
                    if (const auto* exchange = std::get_if<Exchange>(&event); exchange && !exchange->command.isQuery())
                        actions << QString::fromStdString(exchange->command.text());
                }
            });
            return actions;
        };
        QCOMPARE(actionsIn("ants/C1"), QStringList{"TRAIN_RECRUIT 4 1"});
        QCOMPARE(actionsIn("bees/A1") + actionsIn("bees/B1") + actionsIn("bees/C1"), QStringList());
        const JournalEntry last = Journal(rig.path("journals/ants/A1.journal")).entryAt(1000).value();
        QCOMPARE(last.turn, 110);
        QVERIFY(last.score > 0 && last.score == rig.host->report(0).scores[0]);

        const QString puzzles = rig.path("journals/bees/B1.journal");
        for (const QFileInfo& archive : QDir(rig.host->contest().servers[1].world.archives).entryInfoList(QDir::Files))
            QVERIFY(Journal(puzzles).attachment(archive.completeBaseName().toStdString()).startsWith("\xff\xd8"));
        ReplayCursor cursor(puzzles, *kindOfJournal(puzzles, allTasks()).task);
        QVERIFY(static_cast<const jigsaw::Snapshot&>(*cursor.seek(6).frame.snapshot).puzzle);
    }
};

BEETLEDECK_SUITE(HandoutsTest)
#include "handouts_test.moc"
