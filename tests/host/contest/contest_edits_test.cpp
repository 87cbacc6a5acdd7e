#include "games/common/random.h"
#include "host/contest/contest_edits.h"
#include "host/contest/team_list.h"
#include "tests/host/contest/club_rig.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class ContestEditsTest : public QObject {
    Q_OBJECT

    static QString randomName(Random& random)
    {
        const QString letters = QString::fromUtf8("abAB1 .'\"\\#=[]łŻ語");
        QString name = "x";
        for (int length = random.between(0, 30); length > 0; --length)
            name += letters[random.below(static_cast<int>(letters.size()))];
        return name.simplified();
    }

private slots:
    void aListOfNamesGetsLoginsAndPasswords()
    {
        const auto teams = readTeamList(QString::fromUtf8(
            "\xEF\xBB\xBFTeam\tLogin\tPassword\r\nNull Pointers\r\n\r\n Żółte  Łosie \t\t\nNull pointers!;;hush\n"
            "Veni; vidi\tnull-pointers-2\tmy word\n語\nRival 1"));
        QStringList found;
        for (const Account& team : teams)
            found << team.name + '|' + team.login + '|' + (team.password.size() == 10 ? QString() : team.password);
        QCOMPARE(
            found.join('\n'),
            QString::fromUtf8("Null Pointers|null-pointers|\nŻółte Łosie|zolte-losie|\nNull pointers!|null-pointers-3|"
                              "hush\nVeni; vidi|null-pointers-2|my word\n語|team|\nRival 1|team-2|"));
        VERIFY_CONTAINS(test::complaintOf([] { readTeamList("a; two words"); }), "A login has no spaces");
        VERIFY_CONTAINS(test::complaintOf([] { readTeamList("a; x\nb; X"); }), "X is named twice");
        VERIFY_CONTAINS(test::complaintOf([] { readTeamList("a; b; c; d"); }), "more than a name");
    }

    void anyEditsOfTeamsAreReadBackAndKeepTheComments_data()
    {
        QTest::addColumn<QByteArray>("teams");
        QTest::newRow("tables") << QByteArray("[teams.ants] # first\r\npassword = 'x'\r\n");
        QTest::newRow("inline") << QByteArray("[teams] # first\nants = {password = 'x'}\n");
        QTest::newRow("dotted") << QByteArray("teams.ants.password = 'x' # first\n");
    }

    void anyEditsOfTeamsAreReadBackAndKeepTheComments()
    {
        QFETCH(QByteArray, teams);
        const test::ClubRig rig("");
        rig.save("seed = 'owls' # secret\n" + teams + "[servers.A1] # last");
        std::map<QString, Account> expected{{"ants", {"ants", "x"}}};
        Random random(5);
        for (int step = 0; step < 40; ++step) {
            const QString old = std::next(expected.begin(), random.below(static_cast<int>(expected.size())))->first;
            const int kind = random.below(expected.size() > 1 ? 4 : 3);
            const QString suffix = QString::number(step);
            const Account team{kind == 0 ? old : randomName(random).remove(' ') + suffix, randomName(random),
                               random.chance(0.3) ? QString() : randomName(random) + suffix};
            rig.save(kind == 3 ? withoutTeam(rig.load(), old)
                               : withTeam(rig.load(), kind == 1 ? QString() : old, team));
            if (kind != 1)
                expected.erase(old);
            if (kind != 3)
                expected[team.login] = team;
            std::map<QString, Account> found;
            for (const Contest contest = rig.load(); const Account& account : contest.servers.front().accounts)
                found[account.login] = account;
            QVERIFY2(found == expected, rig.read().constData());
        }
        QVERIFY(rig.read().contains("# secret") && rig.read().contains("# first") && rig.read().contains("# last"));
    }

    void theEndMovesByTheSameTimeOnEveryServer()
    {
        const test::ClubRig rig("turns = 100",
                                "[servers.A1]\n[servers.C1]\n[servers.A2]\nend_time = 2999-01-01T10:00:00Z");
        rig.save(withEndMoved(rig.load(), 10));
        const Contest contest = rig.load();
        QCOMPARE(contest.servers[0].turns, 700);
        QCOMPARE(contest.servers[1].turns, 160);
        VERIFY_CONTAINS(QString::fromUtf8(rig.read()), "end_time = 2999-01-01T10:10:00Z");
    }

    void anEndForOneServerDoesNotCutAnotherShort()
    {
        const test::ClubRig rig("", "[servers.A1]\nturns = 3600\n[servers.A2]");
        rig.save(withEndMoved(rig.load(), 10));
        QVERIFY(!rig.load().servers[0].end && rig.load().servers[1].end);
    }

    void aServerThatHasPlayedItsTurnsIsNotReopened()
    {
        test::ClubRig rig("turns = 3", QByteArray(test::ClubRig::roundup) + test::ClubRig::heist + "turns = 50\n");
        rig.serve();
        rig.playTurns(5);
        QCOMPARE(serversOutOfTurns(rig.load(), allTasks()), QStringList{"A1"});
    }

    void aMistakeInTheNewKeysNamesItsLine()
    {
        const auto complaint = [](const QByteArray& top) {
            return test::complaintOf([&] { test::ClubRig(top).load(); });
        };
        VERIFY_CONTAINS(complaint("public = '.'"), "line 2: public: anyone may read this folder");
        VERIFY_CONTAINS(complaint("public = 'www'\nsheets = 'www/teams'"), "line 2: public: anyone may read");
        VERIFY_CONTAINS(complaint("[teams.wasps]\npassword = 'x'\nname = 'bees'"), "line 4: teams.wasps.name: another");
        VERIFY_CONTAINS(complaint("results = 'public/results.json'"), "public: anyone may read");
        VERIFY_CONTAINS(complaint("pictures = 'public/photos'"), "public: anyone may read");
        QCOMPARE(complaint("public = 'club'"), "");
    }
};

BEETLEDECK_SUITE(ContestEditsTest)
#include "contest_edits_test.moc"
