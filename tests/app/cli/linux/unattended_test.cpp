#include "tests/app/cli/program.h"
#include "tests/support/linux/mock_logind.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

using namespace beetledeck;

/// What `play`, `relay` and `serve` must outlast while nobody watches them.
class UnattendedTest : public QObject {
    Q_OBJECT

    static constexpr char serve[] =
        "serve A2 --port 0 --seed 1 --lockstep --turn-seconds 3600 --rivals 0 --set caves=20";

    /// A run of the program whose standard error, and maybe output, is a full pipe that nobody reads.
    class BlockedProgram {
    public:
        BlockedProgram(const QString& arguments, bool blocksOutput)
        {
            const QString path = m_folder.filePath("terminal");
            ::mkfifo(QFile::encodeName(path).constData(), 0600);
            m_pipe = ::open(QFile::encodeName(path).constData(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
            while (::write(m_pipe, "\n", 1) == 1) {
            }
            process.setStandardErrorFile(path, QIODevice::Append);
            if (blocksOutput)
                process.setStandardOutputFile(path, QIODevice::Append);
            process.setWorkingDirectory(m_folder.path());
            process.start("env", QStringList{"BEETLEDECK_PASSWORD=guest", "XDG_DATA_HOME=" + m_folder.path(),
                                             test::builtProgram("beetledeck-cli")} +
                                     QProcess::splitCommand(arguments));
        }
        ~BlockedProgram()
        {
            process.kill();
            process.waitForFinished();
            ::close(m_pipe);
        }
        Q_DISABLE_COPY_MOVE(BlockedProgram)

        /// Reads the pipe, and returns all that has come so far.
        QByteArray unblock()
        {
            std::array<char, 4096> bytes{};
            for (ssize_t count = 0; (count = ::read(m_pipe, bytes.data(), bytes.size())) > 0;)
                m_read.append(bytes.data(), count);
            return m_read;
        }
        bool hasEnded() const { return process.state() == QProcess::NotRunning; }

        QProcess process;

    private:
        QTemporaryDir m_folder;
        int m_pipe = -1;
        QByteArray m_read;
    };

    static void addCommandRows()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("play") << "play A2";
        QTest::newRow("relay") << "relay A2 --listen 0";
    }

private slots:
    void aBlockedTerminalCostsNoTurn_data() { addCommandRows(); }

    void aBlockedTerminalCostsNoTurn()
    {
        QFETCH(QString, command);
        test::Program host(QString{serve});
        const QString profile = test::writeFile(host.folder() + "/slow.toml", "[servers.A2]\nturn_seconds = 3600");
        BlockedProgram player(
            command + QString(" --login guest --turns 110 --port %1 --profile \"%2\"").arg(host.port()).arg(profile),
            true);
        AWAIT(host.errors().contains("guest disconnected"));
        AWAIT(player.unblock().contains("A2 turn 110 score") && player.hasEnded());
        VERIFY_CONTAINS(QString::fromUtf8(player.unblock()), "A2: connected");
        QCOMPARE(player.process.exitCode(), 0);
    }

    void aServerWithABlockedTerminalServesAndStopsOnASignal()
    {
        BlockedProgram host(QString(serve), false);
        AWAIT(host.process.canReadLine());
        test::LineSocket team(host.process.readLine().split(':').last().trimmed().toUShort());
        QCOMPARE(team.logIn("guest", "guest"), "OK");
        for (int turn = 0; turn < 5; ++turn)
            QVERIFY(team.ask("WAIT") == "OK" && team.line().startsWith("WAITING") && team.line() == "OK");
        host.process.terminate();
        AWAIT(host.hasEnded());
        QCOMPARE(host.process.exitCode(), 0);
        QVERIFY(host.process.readAllStandardOutput().contains("total guest"));
    }

    void resultsThatABlockedTerminalNeverTookFailTheRun()
    {
        test::Program host(QString{serve});
        BlockedProgram player(QString("play A2 --login guest --port %1").arg(host.port()), true);
        AWAIT(host.errors().contains("guest connected"));
        player.process.terminate();
        AWAIT(player.hasEnded());
        QVERIFY(player.process.exitStatus() == QProcess::NormalExit && player.process.exitCode() == 1);
    }

    void theComputerIsKeptAwake_data() { addCommandRows(); }

    void theComputerIsKeptAwake()
    {
        QFETCH(QString, command);
        test::Program host("serve A2 --port 0 --turn-seconds 3600");
        const test::MockLogind logind;
        test::Program player(command + QString(" --login guest --port %1").arg(host.port()), "guest");
        AWAIT(player.errors().contains("connected") && logind.locks() == QStringList{"sleep block"});
        QCOMPARE(player.stop(), 0);
        AWAIT(logind.locks().isEmpty());
    }

    void aClosedTerminalSavesTheResultsAndAClosedPipeEndsNothing()
    {
        const QTemporaryDir folder;
        const QString results = folder.filePath("signalled.json");
        // The tests themselves may run under nohup, which the server would inherit.
        const auto inherited = std::signal(SIGHUP, SIG_DFL);
        test::Program host("serve A1 --port 0 --turn-seconds 3600 --results " + results);
        std::signal(SIGHUP, inherited);
        const quint16 port = host.port();
        const auto process = static_cast<pid_t>(host.process().processId());
        kill(process, SIGPIPE);
        QCOMPARE(test::LineSocket(port).logIn("guest", "guest"), "OK");
        kill(process, SIGHUP);
        QCOMPARE(host.finish(), 0);
        QCOMPARE(QJsonDocument::fromJson(test::readFile(results))["final"], false);
        VERIFY_CONTAINS(host.errors(), "Nothing is saved");
    }
};

BEETLEDECK_SUITE(UnattendedTest)
#include "unattended_test.moc"
