#include "tests/app/cli/program.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace beetledeck;

class ContestTest : public QObject {
    Q_OBJECT

    QString contestFile(const QByteArray& rest) const
    {
        return test::writeFile(m_folder.filePath("club.toml"),
                               "seed = 'owls'\r\n" + rest +
                                   "\n[teams.ants]\npassword = 'x'\n[teams.bees]\npassword = 'y'\n");
    }

    QTemporaryDir m_folder;

private slots:
    void init() { m_folder = QTemporaryDir(); }

    void archivesHandedOutAheadOpenInTheContest()
    {
        const QString file = contestFile("[servers.b1]\nport = 0\nturn_seconds = 3600\nturns = 30\n"
                                         "[servers.b1.world]\nrounds = 2\ncolumns = 4\nrows = 3\nround_turns = 0");
        test::Program preparation("serve --prepare --contest " + test::inQuotes(file));
        QCOMPARE(preparation.finish(), 0);
        QCOMPARE(preparation.output().count(".zip\n"), 2);
        const QString handout = m_folder.filePath("handout");
        QVERIFY(QDir().rename(m_folder.filePath("archives"), handout));

        test::Program host("serve --lockstep --contest " + test::inQuotes(file));
        const QString slow = test::writeFile(m_folder.filePath("slow.toml"), "[servers.B1]\nturn_seconds = 3600");
        test::Program player(QString("play B1 --login bees --port %1 --archives %2 --profile %3")
                                 .arg(host.port())
                                 .arg(test::inQuotes(handout), test::inQuotes(slow)),
                             "y");
        QCOMPARE(host.finish(), 0);
        VERIFY_CONTAINS(host.output(), "total bees points 200.0\ntotal ants points 0.0");

        const QJsonObject results = QJsonDocument::fromJson(test::readFile(m_folder.filePath("results.json"))).object();
        const QJsonValue server = results["servers"][0];
        QVERIFY(results["final"].toBool());
        QCOMPARE(results["standings"][0]["team"].toString(), "bees");
        QCOMPARE(server["turns"].toInt(), 30);
        QVERIFY(server["teams"][1]["score"].toDouble() > 12);
    }

    void aServerAdmitsNobodyBeforeItsStart()
    {
        test::Program host("serve --contest " +
                           test::inQuotes(contestFile(
                               "[servers.A1]\nport = 0\nstart_time = 2999-01-01T10:00:00\n[servers.A2]\nport = 0")));
        QCOMPARE(test::LineSocket(host.port()).line(), "<closed>");
        QCOMPARE(test::LineSocket(host.port()).logIn("ants", "x"), "OK");
        QCOMPARE(host.stop(), 0);
        VERIFY_CONTAINS(host.errors(), "A1 closes every connection until its start, at 2999-01-01 10:00");
        QVERIFY(!host.errors().contains("A2 closes"));
    }

    void aHostWithoutAWindowHoldsAWarmUpStartsAndExtends()
    {
        const QString file = contestFile("warm_up = true\nstandings_seconds = 1\nturns = 2\n"
                                         "[servers.A1]\nport = 0\nturn_seconds = 3600");
        test::Program host("serve --contest " + test::inQuotes(file));
        const quint16 port = host.port();
        test::LineSocket early(port);
        QCOMPARE(early.logIn("bees", "y"), "OK");
        AWAIT(host.line() == "warm-up bees A1 in");
        QCOMPARE(test::Program("serve --start --contest " + test::inQuotes(file)).finish(), 0);
        QCOMPARE(early.line(), "<closed>");
        QCOMPARE(test::Program("serve --extend 120 --contest " + test::inQuotes(file)).finish(), 0);
        AWAIT(host.errors().contains("The end has moved"));
        test::LineSocket bees(port);
        bees.logIn("bees", "y");
        QCOMPARE(bees.ask("TURNS_LEFT"), "OK");
        QCOMPARE(bees.line(), "4");
        QCOMPARE(test::Program("serve --start --end --contest " + test::inQuotes(file)).finish(), 2);
    }

    void aBrokenPhotographIsNamedAndReplaced()
    {
        const QTemporaryDir pictures;
        QImage photograph(200, 200, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 200 * 200; ++pixel)
            photograph.setPixel(pixel % 200, pixel / 200, pixel * 997);
        const QString path = pictures.filePath("half.jpg");
        QVERIFY(photograph.save(path) && QFile::resize(path, QFileInfo(path).size() / 2));
        test::Program preparation("serve B1 --prepare --set rounds=1 --set columns=3 --set rows=2 --pictures " +
                                  test::inQuotes(pictures.path()));
        QCOMPARE(preparation.finish(), 0);
        VERIFY_CONTAINS(preparation.errors(), "half.jpg: The JPEG is broken");
        VERIFY_CONTAINS(preparation.errors(), "a painted scene takes its place");
    }

    void playingOnAnotherTasksPortIsOneAlert()
    {
        test::Program host("serve C1 --port 0 --seed 1 --lockstep --turn-seconds 3600 --rivals 0");
        test::Program player(QString("play A1 --login guest --turns 3 --port %1").arg(host.port()), "guest");
        player.finish();
        QCOMPARE(player.errors().count("does not know TURN. Is that the port of another task?"), 1);
    }

    void namesTheLineAndKeyOfAMistake_data()
    {
        QTest::addColumn<QString>("complaint");
        QTest::newRow("rivels = 3\n[servers.A1]") << "line 2: rivels: there is no such key";
        QTest::newRow("") << "servers: a contest needs at least one server";
        QTest::newRow("[servers.A1]\n[servers.A1.world]\ncaves = -3")
            << "line 4: servers.A1.world.caves: caves must be";
        QTest::newRow("[servers.A1]\nend_time = 2011-04-27T10:00:00")
            << "line 3: servers.A1.end_time: the end must be in the future";
        QTest::newRow("[servers.A1.world]\nleast_income = 90") << "line 2: servers.A1.world: least_income must not";
        QTest::newRow("[servers.C1.world]\nnest_row = 1001") << "line 2: servers.C1.world: The nest lies outside";
        QTest::newRow("[servers.B1.world]\ntile = 128\nrows = 100\ncolumns = 100")
            << "line 2: servers.B1.world: A puzzle may have";
        QTest::newRow("[servers.A1]\n[servers.A2]\nport = 20000")
            << "line 4: servers.A2.port: A1 has the port 20000 too";
        QTest::newRow("[servers.A1]\n[teams.wasps]") << "line 3: teams.wasps: a team needs a password";
        QTest::newRow("results = 'no/such/folder.json'\n[servers.A1]\nport = 0") << "Cannot write";
    }

    void namesTheLineAndKeyOfAMistake()
    {
        QFETCH(QString, complaint);
        test::Program host("serve --contest " + test::inQuotes(contestFile(QTest::currentDataTag())));
        QCOMPARE(host.finish(), 2);
        VERIFY_CONTAINS(host.errors(), complaint);
    }

    void theExampleContestIsValid()
    {
        const QString copy = test::writeFile(m_folder.filePath("example.toml"),
                                             test::readFile(BEETLEDECK_SOURCES "/examples/contest.toml"));
        test::Program preparation("serve --prepare --contest " + test::inQuotes(copy));
        QCOMPARE(preparation.finish(), 0);
        QCOMPARE(preparation.output().count("/B1."), 6);
    }

    void aKilledPlayerResumesAndASecondIsRefused()
    {
        test::Program host(
            "serve C1 --port 0 --seed 1 --lockstep --turn-seconds 3600 --rivals 0 --set bank_density=0.2");
        const QString play = QString("play C1 --login guest --port %1 --state-dir %2")
                                 .arg(host.port())
                                 .arg(test::inQuotes(m_folder.path()));
        test::Program first(play, "guest");
        AWAIT(first.errors().contains("turn 100 "));
        test::Program second(play, "guest");
        QCOMPARE(second.finish(), 2);
        VERIFY_CONTAINS(second.errors(), "is in use by process");
        const QString live = m_folder.filePath("live.journal");
        QCOMPARE(test::Program("export " + test::inQuotes(m_folder.filePath("C1.journal")) + " --copy " +
                               test::inQuotes(live))
                     .finish(),
                 0);
        QCOMPARE(test::Program("export " + test::inQuotes(m_folder.filePath("C1.journal")) + " --copy " +
                               test::inQuotes(live))
                     .finish(),
                 2);
        test::Program saved("export " + test::inQuotes(live));
        QCOMPARE(saved.finish(), 0);
        QVERIFY(saved.output().count('\n') >= 100);
        first.process().kill();
        first.finish();

        test::Program third(play + " --turns 3", "guest");
        QCOMPARE(third.finish(), 0);
        VERIFY_CONTAINS(third.errors(), "resumed from the journal");
        QVERIFY(!third.errors().contains("new world"));
        test::Program figures("export " + test::inQuotes(m_folder.filePath("C1.journal")));
        QCOMPARE(figures.finish(), 0);
        QCOMPARE(figures.line(), "turn,time,score,gauge,calls");
        QVERIFY(figures.output().count('\n') > 100);
    }

    void polishChangesTheMessagesAndNotTheResults()
    {
        SKIP_ON_WINDOWS("A Windows process cannot have a language of its own");
        const auto runInPolish = [](const QStringList& arguments) {
            QProcess process;
            process.setEnvironment(QProcess::systemEnvironment() << "LANGUAGE=pl" << "LC_ALL=pl_PL.UTF-8");
            process.setProcessChannelMode(QProcess::MergedChannels);
            process.start(test::builtProgram("beetledeck-cli"), arguments);
            process.waitForFinished();
            return QString::fromUtf8(process.readAll());
        };
        VERIFY_CONTAINS(runInPolish({"play", "Z9"}), "Nie ma serwera");
        VERIFY_CONTAINS(runInPolish({"checkers", "--white", "1", "--move", "1-3"}), "illegal: sideways");
        VERIFY_CONTAINS(runInPolish({"serve", "A1", "--port", "0", "--turn-seconds", "0.001", "--turns", "1"}),
                        "A1 guest score 0 points 0.0");
    }
};

BEETLEDECK_SUITE(ContestTest)
#include "contest_test.moc"
