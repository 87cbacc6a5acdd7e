#include "app/product.h"
#include "client/model/config.h"
#include "storage/profile/profile_file.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"
#include "tests/support/time_zone.h"

#include <QTemporaryDir>

using namespace beetledeck;

class ProfileTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder.filePath("profile.toml"); }
    Profile load(const QByteArray& text) const { return loadProfile(test::writeFile(path(), text), allTasks()); }

    /// The text after a console that has read it has made the change.
    QByteArray changed(const QByteArray& text, const std::function<void(Profile&)>& change) const
    {
        const Profile before = load(text);
        Profile after = before;
        change(after);
        saveProfileChanges(before, after, path(), allTasks());
        return test::readFile(path());
    }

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
        const ClientConfig client = clientConfigOf(profile, profile.server("C2"), test::ManualClock());
        QCOMPARE(client.endpoint.host, "judge");
        QCOMPARE(client.endpoint.port, 7);
        QCOMPARE(client.mode, Mode::Assist);
        QCOMPARE(client.settings.integer("max_teams"), 9);
        QCOMPARE(client.archives, m_folder.filePath("rar"));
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

    void savesEverythingPrivately()
    {
        const QByteArray original =
            "# ours\n[servers.club]\nlike = 'b2'\ncalls = 12\nlogin = 'other'\nenabled = false\n";
        Profile profile = load(original);
        profile.password = "za\"żó\\łć '#";
        profile.endTime = QDateTime({2011, 4, 27}, {10, 0});
        profile.server("C1").pilot["max_teams"] = 7;
        saveProfile(profile, path(), allTasks());

        Profile again = loadProfile(path(), allTasks());
        QCOMPARE(again.password, profile.password);
        QCOMPARE(again.endTime, profile.endTime);
        QCOMPARE(again.server("C1").pilotSettings().integer("max_teams"), 7);
        const ServerProfile& club = again.server("club");
        QVERIFY(club.like == "B2" && club.kind.preset.calls == 12 && club.login == "other" && !club.enabled);
        QVERIFY(!QFile::exists(path() + ".bak"));
        QVERIFY(test::isOwnerOnly(path()));
    }

    void changesOneKeyAndNoOtherByte_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto add = [](const char* name, const QByteArray& before, const QByteArray& after) {
            for (const auto& [ends, end] : {std::pair("LF", "\n"), std::pair("CR LF", "\r\n"), std::pair("CR", "\r")}) {
                if (before.contains('\n') || QByteArray(end) == "\n") {
                    const auto with = [end](QByteArray text) { return text.replace("\n", end); };
                    QTest::addRow("%s, %s", name, ends) << with(before) << with(after);
                }
            }
        };
        add("replaced", "# ours\n[Servers.c1.pilot] # żó\n  MAX_TEAMS\t=  1_0   # few\n\n# end",
            "# ours\n[Servers.c1.pilot] # żó\n  MAX_TEAMS\t=  7   # few\n\n# end");
        add("at the very end", "\xEF\xBB\xBFservers.C1.pilot.max_teams=10", "\xEF\xBB\xBFservers.C1.pilot.max_teams=7");
        add("after wide characters", "servers.C1 = {login = 'żó🐜', pilot = {max_teams = 10}}\n",
            "servers.C1 = {login = 'żó🐜', pilot = {max_teams = 7}}\n");
        add("in an empty table", "[servers.C1.pilot] # none\n\n# two\n[servers.C2]\n",
            "[servers.C1.pilot] # none\nmax_teams = 7\n\n# two\n[servers.C2]\n");
        add("in a new table", "[SERVERS.c1]\nport = 1 # one",
            "[SERVERS.c1]\nport = 1 # one\n\n[SERVERS.c1.pilot]\nmax_teams = 7\n");
        add("in a file of comments", "# ours\n", "# ours\n\n[servers.C1.pilot]\nmax_teams = 7\n");
        add("beside dotted keys", "servers.C1.port = 1\n",
            "servers.C1.port = 1\n\n[servers.C1.pilot]\nmax_teams = 7\n");
        add("in an inline table", "servers = { A1 = { port = 1 } }\n",
            "servers = { C1.pilot.max_teams = 7, A1 = { port = 1 } }\n");
        add("in an empty inline table", "[servers.C1]\npilot = {}\n", "[servers.C1]\npilot = { max_teams = 7 }\n");
    }

    void changesOneKeyAndNoOtherByte()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QCOMPARE(changed(before, [](Profile& profile) { profile.server("C1").pilot["max_teams"] = 7; }), after);
        QVERIFY(!QFile::exists(path() + ".bak"));
    }

    void addsAndRemovesKeysHoweverTheirTableIsWritten_data()
    {
        QTest::addColumn<QByteArray>("text");
        for (const char* text :
             {"", "# ours", "\xEF\xBB\xBF[servers.A1]", "[servers.A1.pilot]\n[servers.A2]\nport = 2",
              "[servers]\nA1.port = 1\nA2.port = 2",
              "servers.A1.port = 1\nservers.A2.port = 2\nlogin = \"\"\"\nus\"\"\"", "servers = {A1.port = 1, A2 = {}}",
              "[servers]\n'a1' = {port = 1,calls = 9}",
              "end_time = 2031-04-27 10:00:00+02:00\npractice = true\n[servers.A1]\nenabled = false\nbot = \"x\"",
              "servers.A1 = {enabled = false}", "servers.A1 = {turn_seconds = 5e-1, port = 0x10, enabled = false}"})
            QTest::newRow(QByteArray(text).toPercentEncoding(" []{}=,").prepend('>').constData()) << QByteArray(text);
    }

    void addsAndRemovesKeysHoweverTheirTableIsWritten()
    {
        QFETCH(QByteArray, text);
        const QDateTime end({2032, 1, 2}, {3, 4});
        changed(text, [&](Profile& profile) {
            profile.login = "a \"#'";
            profile.practice = false;
            profile.endTime = end;
            ServerProfile& server = profile.server("A1");
            server.enabled = true;
            server.port = 77;
            server.bot.clear();
            server.kind.preset.turnSeconds = 0.25;
            server.standIn = false;
        });
        Profile again = loadProfile(path(), allTasks());
        QVERIFY(again.login == "a \"#'" && !again.practice && again.endTime == end);
        const ServerProfile& server = again.server("A1");
        QVERIFY(server.enabled && server.port == 77 && server.bot.isEmpty() && server.standIn == false);
        QCOMPARE(server.kind.preset.turnSeconds, 0.25);
    }

    void writesAServerWholeIfItWasDeletedMeanwhile()
    {
        const Profile before = load("[servers.club]\nlike = 'C1'\nport = 9\n[servers.den]\nlike = 'A1'");
        Profile after = before;
        after.server("club").pilot["max_teams"] = 7;
        test::writeFile(path(), "");
        saveProfileChanges(before, after, path(), allTasks());
        QCOMPARE(loadProfile(path(), allTasks()).server("club").port, 9);
        QVERIFY(!test::readFile(path()).contains("den"));
    }

    void removesEveryPasswordAndNoComment()
    {
        const QByteArray text = "Password = 'one' # from the sheet\r\nservers.A3.password = \"two\"\r\n"
                                "servers.B1 = { password = 'three', port = 1 }\r\n"
                                "servers.B2 = { port = 2, password = 'four' }\r\n"
                                "[servers.club]\r\nlike = 'A1'\r\n  password = \"\"\"\r\nfive\"\"\"";
        const QByteArray cleaned = "# from the sheet\r\nservers.B1 = { port = 1 }\r\nservers.B2 = { port = 2 }\r\n"
                                   "[servers.club]\r\nlike = 'A1'\r\n";
        const QString backup = test::writeFile(path() + ".bak", text);
        removeSavedPasswords(test::writeFile(path(), text), allTasks());
        QCOMPARE(test::readFile(path()), cleaned);
        QCOMPARE(test::readFile(backup), cleaned);

        test::writeFile(backup, "pasword = 'one'");
        removeSavedPasswords(path(), allTasks());
        QVERIFY(!QFile::exists(backup));
    }

    void namesDaylightSavingAsTheCauseOfASkippedTime()
    {
        SKIP_ON_WINDOWS("A Windows process cannot have a time zone of its own");
        const test::CentralEuropeanTime zone;
        VERIFY_CONTAINS(test::complaintOf([&] { load("end_time = 2031-03-30T02:30:00"); }),
                        "line 1: end_time: There is no 02:30 on 2031-03-30 in this time zone");
        QCOMPARE(load("end_time = 2031-03-30T03:00:00").endTime, load("end_time = 2031-03-30T01:00:00Z").endTime);
        QVERIFY(load("end_time = 2031-03-30T02:30:00+01:00").endTime.isValid());
        QVERIFY(load("end_time = 2031-10-26T02:30:00").endTime.isValid());
    }
};

BEETLEDECK_SUITE(ProfileTest)
#include "profile_test.moc"
