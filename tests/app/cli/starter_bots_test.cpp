#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace beetledeck;

namespace {

/// A starter bot that is run by hand, from a folder that is not its own.
class StarterRun {
public:
    StarterRun(const QString& file, quint16 port, const QString& password, const QStringList& more = {})
    {
        QStringList words = file.endsWith(".py")
                                ? QStringList{test::python(), "-B", BEETLEDECK_SOURCES "/examples/" + file}
                                : QStringList(test::builtProgram("roundup_bot"));
        words << "127.0.0.1" << QString::number(port) << "ants" << more;
        process.setEnvironment(QProcess::systemEnvironment() << "BEETLEDECK_PASSWORD=" + password);
        process.setWorkingDirectory(QDir::tempPath());
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(words.front(), words.mid(1));
    }
    ~StarterRun()
    {
        process.kill();
        process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(StarterRun)

    QString errors() { return m_errors += QString::fromUtf8(process.readAllStandardError()).remove('\r'); }

    QProcess process;

private:
    QString m_errors;
};

} // namespace

class StarterBotsTest : public QObject {
    Q_OBJECT

    /// Returns the arguments that serve it. Its turns end as soon as the bot waits.
    QString contest(const QString& name, quint16 port, const QString& schedule) const
    {
        QFETCH(QString, server);
        QFETCH(QString, world);
        const QString text = QString("seed = '%1'\nresults = '%1.json'\n%2\n[teams.ants]\npassword = 'sesame'\n"
                                     "[servers.%3]\nport = %4\nturn_seconds = 3600\nworld = {%5}\n")
                                 .arg(name, schedule, server, QString::number(port), world);
        return "serve --lockstep --contest " +
               test::inQuotes(test::writeFile(m_folder.filePath(name + ".toml"), text.toUtf8()));
    }

    double scoreIn(const QString& name) const
    {
        const QJsonDocument results = QJsonDocument::fromJson(test::readFile(m_folder.filePath(name + ".json")));
        return results["servers"][0]["teams"][0]["score"].toDouble();
    }

    static void addStarters()
    {
        QTest::addColumn<QString>("bot");
        QTest::addColumn<QString>("server");
        QTest::addColumn<QString>("world");
        QTest::newRow("roundup") << "roundup_bot.py" << "A2" << "caves = 20, coors = 100";
        QTest::newRow("c++") << "roundup_bot" << "A2" << "caves = 20, coors = 100";
        QTest::newRow("jigsaw") << "jigsaw_bot.py" << "B1" << "columns = 4, rows = 3, rounds = 2, round_turns = 0";
        QTest::newRow("heist") << "heist_bot.py" << "C1" << "bank_density = 0.1";
    }

    QTemporaryDir m_folder;

private slots:
    void init() { m_folder = QTemporaryDir(); }

    void playsThroughAnEvening_data() { addStarters(); }
    void playsThroughAnEvening()
    {
        QFETCH(QString, bot);
        test::Program closed(contest("early", 0, "start_time = 2999-01-01T10:00:00"));
        const quint16 port = closed.port();
        StarterRun starter(bot, port, "sesame", {m_folder.filePath("archives")});
        AWAIT(starter.errors().contains("Trying again"));
        QCOMPARE(closed.stop(), 0);

        test::Program killed(contest("first", port, "turns = 1000000"));
        AWAIT(starter.errors().contains("Logged in"));
        killed.process().kill();
        killed.finish();
        test::Program resumed(contest("first", port, "turns = 1000000"));
        AWAIT(starter.errors().count("Logged in") == 2);
        QCOMPARE(resumed.stop(), 0);

        test::Program another(contest("second", port, "turns = 100"));
        QCOMPARE(another.finish(), 0);
        QVERIFY2(scoreIn("second") > 0, qPrintable(starter.errors()));
        QCOMPARE(starter.process.state(), QProcess::Running);
    }

    void saysThatThePasswordIsWrong_data() { addStarters(); }
    void saysThatThePasswordIsWrong()
    {
        QFETCH(QString, bot);
        test::Program host(contest("club", 0, {}));
        StarterRun starter(bot, host.port(), "open up");
        AWAIT(starter.process.state() == QProcess::NotRunning);
        QCOMPARE(starter.process.exitCode(), 1);
        QCOMPARE(starter.errors(), "The server refused the login 'ants' or the password in BEETLEDECK_PASSWORD.\n");
    }

    void refusesASettingThatItCannotUse()
    {
        for (const auto& [setting, complaint] : {std::pair{"choices=2,depth=3", "no setting called depth"},
                                                 std::pair{"choices=many", "choices must be a number"}}) {
            StarterRun starter("roundup_bot.py", 0, "sesame", {QString::fromUtf8(setting)});
            AWAIT(starter.process.state() == QProcess::NotRunning);
            VERIFY_CONTAINS(starter.errors(), QString::fromUtf8(complaint));
        }
    }
};

BEETLEDECK_SUITE(StarterBotsTest)
#include "starter_bots_test.moc"
