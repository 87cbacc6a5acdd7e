#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <csignal>

using namespace beetledeck;

class BotLifetimeTest : public QObject {
    Q_OBJECT

    /// The wrapper starts two bots. One stays in its process group; the other has a session of its own, and no parent.
    QString wrappedBot() const
    {
        const QString bot = test::writeFile(m_folder.filePath("bot"), "sleep 600 &\n"
                                                                      "trap 'sleep 0.1; touch $1.saved; exit' TERM\n"
                                                                      "echo $$ $! > $1.new; mv $1.new $1\n"
                                                                      "wait\n");
        const QString wrapper = QString("echo $PPID > parent\n(setsid sh %1 orphan &)\nsh %1 child\nexit\n").arg(bot);
        return "sh " + test::writeFile(m_folder.filePath("wrapper"), wrapper.toUtf8());
    }

    QString commandLine(const QString& command)
    {
        if (command == "arena")
            return QString("arena A1 --seeds 1 --bot-timeout 600 --entrant \"bot:%1\"").arg(wrappedBot());
        return QString("relay A1 --port %1 --login guest --listen 0 --bot \"%2\"").arg(m_port).arg(wrappedBot());
    }

    static bool hasStarted(const test::Program& program)
    {
        return QFile::exists(program.folder() + "/child") && QFile::exists(program.folder() + "/orphan");
    }

    static bool isAlive(const test::Program& program, const QString& bot)
    {
        return std::ranges::any_of(test::readFile(program.folder() + '/' + bot).trimmed().split(' '),
                                   [](const QByteArray& id) { return test::isAlive(id.toLongLong()); });
    }

    static void addCommands()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("arena") << "arena";
        QTest::newRow("relay") << "relay";
    }

    QTemporaryDir m_folder;
    std::optional<test::Program> m_host;
    quint16 m_port = 0;

private slots:
    void initTestCase() { m_port = m_host.emplace("serve --port 0 --seed 1 A1").port(); }
    void cleanupTestCase() { m_host.reset(); }

    void noDescendantOutlivesAKill_data() { addCommands(); }
    void noDescendantOutlivesAKill()
    {
        QFETCH(QString, command);
        test::Program program(commandLine(command), "guest");
        AWAIT(hasStarted(program));
        program.process().kill();
        AWAIT(!isAlive(program, "child") && !isAlive(program, "orphan"));
    }

    void anOrderlyStopLetsEachSave_data() { addCommands(); }
    void anOrderlyStopLetsEachSave()
    {
        QFETCH(QString, command);
        test::Program program(commandLine(command), "guest");
        AWAIT(hasStarted(program));
        QCOMPARE(program.stop(), command.startsWith("arena") ? 1 : 0);
        for (const QString& bot : QStringList{"child", "orphan"})
            QVERIFY(QFile::exists(program.folder() + '/' + bot + ".saved") && !isAlive(program, bot));
    }

    void theProcessGroupDiesWithItsSupervisor()
    {
        test::Program program(commandLine("arena"));
        AWAIT(hasStarted(program));
        const auto firstIdIn = [&](const char* file) {
            return test::readFile(program.folder() + '/' + QString::fromUtf8(file))
                .trimmed()
                .split(' ')
                .front()
                .toInt();
        };
        const int supervisor = firstIdIn("parent");
        const int orphan = firstIdIn("orphan");
        QVERIFY(supervisor > 1 && orphan > 1);
        ::kill(supervisor, SIGKILL);
        ::kill(-orphan, SIGKILL);
        AWAIT(!isAlive(program, "child"));
    }
};

BEETLEDECK_SUITE(BotLifetimeTest)
#include "bot_lifetime_test.moc"
