#include "games/common/random.h"
#include "tests/app/cli/program.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace beetledeck;

namespace {

constexpr int contestTurns = 230;

QByteArray clubContest(int turns, const QByteArray& top = {})
{
    QByteArray text = "seed = 'owls'\nstate = 'state'\nrivals = 3\nturns = " + QByteArray::number(turns) + '\n' + top;
    const std::pair<const char*, const char*> servers[] = {
        {"A1", "caves = 20, coors = 200"},
        {"B1", "columns = 3, rows = 2, tile = 16, round_turns = 0"},
        {"C1", "rows = 9, columns = 9, nest_row = 5, nest_column = 5, bank_density = 0.9, first_recruits = 50"}};
    for (const auto& [name, world] : servers)
        text += QByteArray("[servers.") + name + "]\nport = 0\nturn_seconds = 3600\nworld = {" + world + "}\n";
    return text + "[teams.ants]\npassword = 'sesame'\n[teams.bees]\npassword = 'sesame'\n";
}

/// What a team says in a turn, whatever has happened before.
QByteArray scriptedLines(int server, int team, int turn)
{
    Random random = Random::keyed(team, turn);
    const auto number = [&](int least, int most) { return ' ' + QByteArray::number(random.between(least, most)); };
    QByteArray lines;
    if (server == 0) {
        for (const char* verb : {"CAGE", "GRENADE", "GRAIN"})
            lines.append(verb).append(number(1, 20)).append('\n');
    } else if (server == 1) {
        lines = "GUESS";
        for (const int most : {3, 2, 3, 2})
            lines += number(1, most);
        lines += ' ' + QByteArray::number(90 * random.below(4)) + '\n';
    } else if (turn < 2) {
        lines = turn == 0 ? QByteArray("TRAIN_RECRUIT 4 1\n").repeated(25) : QByteArray("MAKE_TEAM 25");
        for (int thief = 1; thief <= 25 && turn == 1; ++thief)
            lines += ' ' + QByteArray::number(thief);
        lines += '\n';
    } else {
        lines =
            "ROB_BANK 26\nTRAIN_RECRUIT 0 5\nMOVE_TEAM 26 5" + (turn % 2 == 0 ? number(4, 6) : QByteArray(" 5")) + '\n';
    }
    return lines + "WAIT\n";
}

/// A run of the contest in a folder, with both teams connected to each server that has not ended.
class Sitting {
public:
    explicit Sitting(const QDir& folder)
        : host("serve --lockstep --contest " + test::inQuotes(folder.filePath("club.toml")))
    {
        const quint16 ports[] = {host.port(), host.port(), host.port()};
        const QJsonDocument results = QJsonDocument::fromJson(test::readFile(folder.filePath("results.json")));
        for (int server = 0; server < 3; ++server) {
            turns.push_back(results["servers"][server]["turns"].toInt());
            auto& teams = m_teams.emplace_back();
            for (int team = 0; team < 2 && turns.back() < contestTurns; ++team)
                teams.emplace_back(ports[server]).logIn(team == 0 ? "ants" : "bees", "sesame");
        }
    }

    /// The server ends the turn as the second team's lines arrive.
    void sendTurn(int server)
    {
        m_teams[server][0].send(scriptedLines(server, 0, turns[server]));
        awaitWaiting(m_teams[server][0]);
        m_teams[server][1].send(scriptedLines(server, 1, turns[server]));
    }

    void awaitTurn(int server)
    {
        awaitWaiting(m_teams[server][1]);
        for (test::LineSocket& team : m_teams[server])
            team.line();
        ++turns[server];
    }

    void playUntil(int turn)
    {
        for (int server = 0; server < 3; ++server) {
            while (turns[server] < turn) {
                sendTurn(server);
                awaitTurn(server);
            }
        }
    }

    bool limitFiles(qint64 bytes) { return test::setLimit(host.process().processId(), test::Limit::FileBytes, bytes); }

    test::Program host;
    std::vector<int> turns;

private:
    static void awaitWaiting(test::LineSocket& team)
    {
        for (QString line; !line.startsWith("WAITING") && line != "<closed>";)
            line = team.line();
    }

    std::vector<std::vector<test::LineSocket>> m_teams;
};

} // namespace

class SavedContestTest : public QObject {
    Q_OBJECT

    QString write(const QByteArray& text) const { return test::writeFile(m_folder->filePath("club.toml"), text); }
    QJsonDocument results() const
    {
        return QJsonDocument::fromJson(test::readFile(m_folder->filePath("results.json")));
    }
    QString serve(const QString& more = {}) const
    {
        return "serve --contest " + test::inQuotes(m_folder->filePath("club.toml")) + more;
    }

    /// What `serve` says as it refuses the contest.
    QString refusal() const
    {
        test::Program host(serve());
        return host.line().isEmpty() && host.finish() == 2 ? host.errors() : "it was not refused";
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aContestKilledTwentyTimesEndsAsOneNeverKilled()
    {
        write(clubContest(contestTurns));
        Sitting calm(m_folder->path());
        calm.playUntil(contestTurns);
        QCOMPARE(calm.host.finish(), 0);
        const QJsonDocument expected = results();
        QCOMPARE(expected["final"], true);
        for (int server = 0; server < 3; ++server)
            QVERIFY(expected["servers"][server]["teams"][0]["score"].toDouble() > 0 &&
                    expected["servers"][server]["teams"][4]["score"].toDouble() > 0);

        init();
        write(clubContest(contestTurns));
        Random random(17);
        std::vector<int> seen(3);
        for (int kills = 0; kills < 20; ++kills) {
            Sitting sitting(m_folder->path());
            for (int server = 0; server < 3; ++server)
                QVERIFY(sitting.turns[server] >= seen[server]);
            sitting.playUntil(11 * kills + random.between(0, 10));
            seen = sitting.turns;
            // In the middle of a turn, or while that is being saved.
            for (int server = random.below(3); server < 3; ++server)
                sitting.sendTurn(server);
            QThread::usleep(random.below(2000));
            sitting.host.process().kill();
            QCOMPARE(sitting.host.finish(), -1);
        }
        Sitting last(m_folder->path());
        last.playUntil(contestTurns);
        QCOMPARE(last.host.finish(), 0);
        QCOMPARE(results().toJson(), expected.toJson());
    }

    void stoppingIsAPauseInWhichTeamsPasswordsAndTheEndMayChange()
    {
        write(clubContest(contestTurns));
        Sitting first(m_folder->path());
        first.playUntil(12);
        test::Program second(serve());
        QCOMPARE(second.finish(), 2);
        VERIFY_CONTAINS(second.errors(), "is being served already, by process");
        QCOMPARE(first.host.stop(), 0);
        const QJsonDocument paused = results();
        QCOMPARE(paused["final"], false);

        write(clubContest(500, "[teams.wasps]\npassword = 'sting'\n").replace("'sesame'", "'changed'"));
        test::Program again(serve());
        const quint16 port = again.port();
        QCOMPARE(test::LineSocket(port).logIn("ants", "sesame").left(8), "FAILED 1");
        QCOMPARE(test::LineSocket(port).logIn("sesame", "ants").left(8), "FAILED 1");
        QCOMPARE(test::LineSocket(port).logIn("wasps", "sting"), "OK");
        test::LineSocket ants(port);
        QCOMPARE(ants.logIn("ants", "changed"), "OK");
        QCOMPARE(ants.ask("SCORE"), "OK");
        QCOMPARE(ants.line().toInt(), paused["servers"][0]["teams"][0]["score"].toInt());
        AWAIT(again.errors().contains("A1: ants connected from 127.0.0.1"));
        VERIFY_CONTAINS(again.errors(), "A1: failed login from 127.0.0.1: wrong password for ants");
        VERIFY_CONTAINS(again.errors(), "no team has that login");
        QVERIFY(!again.errors().contains("sesame"));
        QCOMPARE(again.stop(), 0);

        write(clubContest(500, "end_time = 2011-04-27T10:00:00\n[teams.wasps]\npassword = 'sting'\n"));
        QCOMPARE(test::Program(serve()).finish(), 0);
        QCOMPARE(results()["final"], true);
        QCOMPARE(results()["servers"][2]["turns"], 12);
    }

    void aContestThatTheHostEndedStaysOver()
    {
        write(clubContest(contestTurns));
        Sitting(m_folder->path()).playUntil(3);
        QCOMPARE(test::Program(serve(" --end")).finish(), 0);
        QCOMPARE(results()["final"], true);
        test::Program again(serve());
        QCOMPARE(again.finish(), 0);
        VERIFY_CONTAINS(again.errors(), "This contest is over");
    }

    void theSavedStateIsForItsOwnerAlone()
    {
        write(clubContest(contestTurns));
        Sitting(m_folder->path()).playUntil(1);
        QVERIFY(test::isOwnerOnly(m_folder->filePath("state")));
    }

    void aChangeThatWouldAlterAWorldIsRefusedWithItsKey()
    {
        write(clubContest(contestTurns));
        Sitting(m_folder->path()).playUntil(2);
        const char* const changes[][3] = {
            {"owls", "bats", ": seed: "},
            {"rivals = 3", "rivals = 2", ": rivals: "},
            {"caves = 20", "caves = 21", ": servers.A1.world.caves: "},
            {"teams.bees", "teams.moths", ": teams.bees: "},
            {"servers.A1", "servers.A2", ": servers.A1: "},
            {"rivals = 3", "rivals = 3\npictures = '" BEETLEDECK_SOURCES "/docs/images'", ": pictures: "}};
        for (const auto& [from, to, key] : changes) {
            write(clubContest(contestTurns).replace(from, to));
            test::Program host(serve());
            QCOMPARE(host.finish(), 2);
            VERIFY_CONTAINS(host.errors(), QString::fromUtf8(key));
        }
        write(clubContest(contestTurns));
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 2));

        const QString manifest = m_folder->filePath("state/contest.json");
        test::writeFile(manifest, test::readFile(manifest).replace("\"format\": 1", "\"format\": 2"));
        test::Program older(serve());
        QCOMPARE(older.finish(), 2);
        VERIFY_CONTAINS(older.errors(), "written by a newer Beetledeck");
    }

    void aFullDiskIsOneAlertAndLosesNothingOnceThereIsRoom()
    {
        NEEDS_LIMITS();
        write(clubContest(contestTurns));
        Sitting sitting(m_folder->path());
        sitting.playUntil(3);
        QVERIFY(sitting.limitFiles(1));
        sitting.playUntil(20);
        QVERIFY(sitting.limitFiles(test::unlimited));
        sitting.playUntil(21);
        AWAIT(sitting.host.errors().count("Turns are being saved again") == 3);
        QCOMPARE(sitting.host.errors().count("C1: Turns are not being saved, but play goes on"), 1);
        QCOMPARE(sitting.host.stop(), 0);
        const QJsonDocument played = results();
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 21));
        QCOMPARE(results(), played);
    }

    void stoppingWithUnsavedTurnsCountsThemAndFails()
    {
        NEEDS_LIMITS();
        write(clubContest(contestTurns));
        Sitting sitting(m_folder->path());
        sitting.playUntil(3);
        const QJsonDocument before = results();
        QVERIFY(sitting.limitFiles(0));
        sitting.playUntil(10);
        QCOMPARE(sitting.host.stop(), 1);
        VERIFY_CONTAINS(sitting.host.errors(), "C1: 7 turns not saved");
        QVERIFY(!sitting.host.errors().contains("paused"));
        QCOMPARE(results(), before);
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 3));
    }

    void stoppingSavesTheTurnsThatWaitedForRoom()
    {
        NEEDS_LIMITS();
        write(clubContest(contestTurns));
        Sitting sitting(m_folder->path());
        QVERIFY(sitting.limitFiles(0));
        sitting.playUntil(4);
        QVERIFY(sitting.limitFiles(test::unlimited));
        QCOMPARE(sitting.host.stop(), 0);
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 4));
    }

    void aKilledContestGoesOnWithoutSqlitesLogs()
    {
        write(clubContest(contestTurns));
        Sitting sitting(m_folder->path());
        sitting.playUntil(9);
        sitting.host.process().kill();
        sitting.host.finish();
        QDir state(m_folder->filePath("state"));
        for (const QString& log : state.entryList({"*-wal", "*-shm"}))
            QVERIFY(state.remove(log));
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 9));
    }

    void aWorldThatIsNotWholeIsRefused()
    {
        write(clubContest(contestTurns));
        Sitting(m_folder->path()).playUntil(9);
        const QString path = m_folder->filePath("state/A1.world");
        const QByteArray intact = test::readFile(path);
        for (const qsizetype size : {qsizetype{0}, qsizetype{4096}, intact.size() - 4096}) {
            test::writeFile(path, intact.left(size));
            VERIFY_CONTAINS(refusal(), "A1.world is damaged");
        }
        test::writeFile(path, intact);
        QDir state(m_folder->filePath("state"));
        QVERIFY(QFile::resize(state.filePath(state.entryList({"B1.*.puzzles"}).value(0) + "/2.round"), 100));
        VERIFY_CONTAINS(refusal(), "2.round is damaged");
        QVERIFY(state.rename(state.entryList({"B1.*.puzzles"}).value(0), "elsewhere"));
        VERIFY_CONTAINS(refusal(), ".puzzles is missing");
    }

    void goingOnNeverReplacesAnotherContestsResults()
    {
        write(clubContest(contestTurns));
        Sitting(m_folder->path()).playUntil(5);
        write(clubContest(contestTurns).replace("'state'", "'other'").replace("owls", "bats"));
        Sitting(m_folder->path()).playUntil(2);
        const QJsonDocument others = results();
        write(clubContest(contestTurns));
        VERIFY_CONTAINS(refusal(), "holds the results of another contest");
        QCOMPARE(results(), others);
        QVERIFY(QFile::remove(m_folder->filePath("results.json")));
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 5));
    }

    void finalResultsNeverChange()
    {
        write(clubContest(4));
        Sitting sitting(m_folder->path());
        sitting.playUntil(4);
        QCOMPARE(sitting.host.finish(), 0);
        const QJsonDocument final = results();
        QCOMPARE(final["final"], true);
        write(clubContest(8));
        VERIFY_CONTAINS(refusal(), "a later end cannot reopen it");
        write(clubContest(4, "[teams.wasps]\npassword = 'sting'\n"));
        VERIFY_CONTAINS(refusal(), ": teams: ");
        write(clubContest(4, "[servers.A2]\nport = 0\n"));
        VERIFY_CONTAINS(refusal(), ": servers: ");
        write(clubContest(4));
        QCOMPARE(test::Program(serve()).finish(), 0);
        QCOMPARE(results(), final);
    }

    void aContestWithoutAStateKeyIsSavedBesideItsFile()
    {
        write(clubContest(contestTurns).replace("state = 'state'\n", ""));
        Sitting(m_folder->path()).playUntil(3);
        QVERIFY(QFile::exists(m_folder->filePath("club.state/contest.json")));
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 3));
    }

    void aSavedContestNeedsItsPicturesNoLonger()
    {
        const QDir pictures(m_folder->filePath("pictures"));
        pictures.mkpath(".");
        for (const QString& name : QStringList{"one", "two words"})
            test::writeFile(pictures.filePath(name + ".png"),
                            test::readFile(BEETLEDECK_SOURCES "/docs/images/scoreboard.png"));
        write(clubContest(contestTurns, "pictures = 'pictures'\n").replace("round_turns = 0", "rounds = 3"));
        const auto prepare = [&] {
            test::Program preparation(serve(" --prepare"));
            return preparation.finish() == 0 ? preparation.output() : preparation.errors();
        };
        const QString archives = prepare();
        QCOMPARE(archives.count(".zip\n"), 3);

        // The last round is made again from the contest's own copy of the picture.
        QDir state(m_folder->filePath("state"));
        QVERIFY(state.remove(state.entryList({"B1.*.puzzles"}).value(0) + "/3.round"));
        QVERIFY(QDir(pictures).removeRecursively() && QDir(m_folder->filePath("archives")).removeRecursively());
        Sitting(m_folder->path()).playUntil(3);
        QCOMPARE(Sitting(m_folder->path()).turns, std::vector(3, 3));
        QCOMPARE(prepare(), archives);
    }

    void runningOutOfDescriptorsIsReportedAndPasses()
    {
        NEEDS_LIMITS();
        test::Program host("serve A1 --port 0 --turn-seconds 3600");
        const quint16 port = host.port();
        // An earlier login must not hide the fault.
        QCOMPARE(test::LineSocket(port).logIn("guest", "guest"), "OK");
        constexpr int few = 40;
        QVERIFY(test::setLimit(host.process().processId(), test::Limit::OpenFiles, few));
        std::vector<test::LineSocket> crowd;
        while (std::ssize(crowd) < few)
            crowd.emplace_back(port);
        AWAIT(host.errors().contains("run out of file descriptors"));
        crowd.clear();
        QCOMPARE(test::LineSocket(port).logIn("guest", "guest"), "OK");
    }

    void eachTeamGetsASheetAndAProfileThatPlays()
    {
        write("seed = 'owls'\nhost = 'localhost'\n[teams.'../ants']\npassword = 'sesame'\n[teams.bees]\npassword = "
              "'hush'\n"
              "[servers.B1]\nport = 31007\nturns = 50\nworld = {rounds = 1, columns = 2, rows = "
              "2}\n[servers.mine]\nlike = 'A2'\nport = 31008\ncalls = 12");
        test::Program preparation(serve(" --prepare"));
        QCOMPARE(preparation.finish(), 0);
        QVERIFY(!preparation.output().contains("sheets"));
        QCOMPARE(QDir(m_folder->filePath("sheets")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 2);
        const QString sheet = QString::fromUtf8(test::readFile(m_folder->filePath("sheets/bees/sheet.txt")));
        for (const char* fact : {"localhost", "hush", "B1 (Jigsaw): port 31007", "50 turns", "12 calls a turn", "7z x"})
            VERIFY_CONTAINS(sheet, QString::fromUtf8(fact));
        QVERIFY(!sheet.contains("sesame"));
        VERIFY_CONTAINS(QString::fromUtf8(test::readFile(m_folder->filePath("sheets/bees/profile.toml"))),
                        "turns = 50");

        test::Program host(serve());
        host.port();
        test::Program player("play mine --turns 1 --profile " +
                             test::inQuotes(m_folder->filePath("sheets/bees/profile.toml")));
        QCOMPARE(player.finish(), 0);
    }

    void pythonOpensAnArchiveUnlessTeamsCompete()
    {
        const auto opens = [&](const QString& arguments) {
            test::Program host(arguments);
            test::LineSocket team(host.port());
            team.logIn("guest", "guest");
            team.ask("INFO");
            const QStringList round = team.line().split(' ');
            const QString script =
                "import sys, zipfile; zipfile.ZipFile(sys.argv[1]).extractall(sys.argv[2], pwd=sys.argv[3].encode())";
            QProcess python;
            python.start(test::python(),
                         {"-c", script, m_folder->filePath(round[0] + ".zip"), host.folder(), round.value(1)});
            python.waitForFinished();
            return QString::fromUtf8(python.readAllStandardError());
        };
        QCOMPARE(opens("serve B1 --port 0 --set first_round_turn=0 --set rows=2 --archives " +
                       test::inQuotes(m_folder->path())),
                 "");
        VERIFY_CONTAINS(opens("serve B1 --port 0 --team guest:guest --team bees:hush --set first_round_turn=0 --set "
                              "rows=2 --archives " +
                              test::inQuotes(m_folder->path())),
                        "NotImplementedError");
        write("seed = 'owls'\narchives = '.'\n[teams.guest]\npassword = 'guest'\n[servers.B1]\nport = 0\nworld = "
              "{first_round_turn = 0, rows = 2}");
        VERIFY_CONTAINS(opens(serve()), "NotImplementedError");
    }
};

BEETLEDECK_SUITE(SavedContestTest)
#include "saved_contest_test.moc"
