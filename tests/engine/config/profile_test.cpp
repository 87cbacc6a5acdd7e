#include "app/product.h"
#include "engine/config/profile_file.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;

class ProfileTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder.filePath("profile.toml"); }
    Profile load(const QByteArray& text) const { return loadProfile(test::writeFile(path(), text), allTasks()); }

    QTemporaryDir m_folder;

private slots:
    void readsFilesAsPeopleSaveThem_data()
    {
        const QByteArray clean =
            "host = \"judge\"\nlogin = \"us\"\narchives = \"rar\"\n[servers.C2]\nport = 7\nmode = \"assist\"\n"
            "[servers.C2.pilot]\nmax_teams = 9\n";
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << clean;
        QTest::newRow("CR LF") << QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean;
        QTest::newRow("spacing")
            << QByteArray(clean).replace("\n", " \n\n\t").replace("\"judge\"", "\" judge \"").trimmed();
        QTest::newRow("letter case") << QByteArray(clean)
                                            .replace("host", "Host")
                                            .replace("servers.C2", "Servers.c2")
                                            .replace("assist", "ASSIST")
                                            .replace("max_t", "MAX_T");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        Profile profile = load(text);
        const SeatConfig seat = profile.seatConfig(profile.server("C2"), test::ManualClock());
        QCOMPARE(seat.endpoint.host, "judge");
        QCOMPARE(seat.endpoint.port, 7);
        QCOMPARE(seat.mode, Mode::Assist);
        QCOMPARE(seat.settings.integer("max_teams"), 9);
        QCOMPARE(seat.archives, m_folder.filePath("rar"));
        QCOMPARE(profile.server("C3").port, 20008);
    }

    void namesTheLineAndKeyOfAMistake_data()
    {
        QTest::addColumn<QString>("complaint");
        QTest::newRow("\nhots = 'a'") << "line 2: hots: there is no such key";
        QTest::newRow("host = 'a'\nHOST = 'b'") << "line 2: HOST: it is given twice";
        QTest::newRow("host = 5") << "line 1: host: it must be text in quotes";
        QTest::newRow("host = judge") << "line 1: ";
        QTest::newRow("format = 2") << "newer Beetledeck";
        QTest::newRow("end_time = '10:00'") << "line 1: end_time: it must be a date and time";
        QTest::newRow("[servers.A1]\nport = 70000")
            << "line 2: servers.A1.port: it must be a whole number from 1 to 65535";
        QTest::newRow("[servers.A1]\nmode = 'nap'") << "one of manual, assist, autopilot";
        QTest::newRow("[servers.A1]\nturn_seconds = nan") << "line 2: servers.A1.turn_seconds";
        QTest::newRow("[servers.club]\nport = 1") << "line 1: servers.club: a server of your own must say";
        QTest::newRow("[servers.club]\nlike = 'Z9'") << "line 2: servers.club.like: There is no server called 'Z9'";
        QTest::newRow("[servers.'../x']\nlike = 'A1'") << "letters, digits";
        QTest::newRow("[servers.C1.pilot]\n\nmax_teams = 0") << "line 3: servers.C1.pilot.max_teams: max_teams must be";
    }

    void namesTheLineAndKeyOfAMistake()
    {
        QFETCH(QString, complaint);
        VERIFY_CONTAINS(test::complaintOf([&] { load(QTest::currentDataTag()); }), complaint);
    }

    void neverQuotesAPassword()
    {
        const QString complaint = test::complaintOf([&] { load("password = truffle7"); });
        VERIFY_CONTAINS(complaint, "line 1");
        QVERIFY(!complaint.contains("truf"));
    }

    void readsAnyLineEndsAndNamesAnotherEncoding()
    {
        QCOMPARE(load("# ours\rlogin = 'ants'\rpassword = 'x'\r").login, "ants");
        VERIFY_CONTAINS(test::complaintOf([&] { load("password = 'has\xB3o'"); }), "Save it as UTF-8");
        VERIFY_CONTAINS(test::complaintOf([&] { load(QByteArray("\xFF\xFE#\0", 4)); }), "Save it as UTF-8");
    }

    void savesEverythingPrivatelyAndKeepsAHandWrittenOriginal()
    {
        const QByteArray original =
            "# ours\n[servers.club]\nlike = 'b2'\ncalls = 12\nlogin = 'other'\nenabled = false\n";
        Profile profile = load(original);
        profile.password = "za\"żó\\łć '#";
        profile.endTime = QDateTime({2011, 4, 27}, {10, 0});
        profile.server("C1").pilot["max_teams"] = 7;
        saveProfile(profile, path(), allTasks());
        saveProfile(profile, path(), allTasks());

        Profile again = loadProfile(path(), allTasks());
        QCOMPARE(again.password, profile.password);
        QCOMPARE(again.endTime, profile.endTime);
        QCOMPARE(again.server("C1").pilotSettings().integer("max_teams"), 7);
        const ServerProfile& club = again.server("club");
        QVERIFY(club.like == "B2" && club.kind.preset.calls == 12 && club.login == "other" && !club.enabled);
        QCOMPARE(test::readFile(path() + ".bak"), original);
        QVERIFY(!(QFile::permissions(path()) & (QFile::ReadGroup | QFile::ReadOther)));
    }
};

BEETLEDECK_SUITE(ProfileTest)
#include "profile_test.moc"
