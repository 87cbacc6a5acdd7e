#include "net/client/reconnecting_connection.h"
#include "net/server/listener.h"
#include "platform/resources.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#endif

using namespace beetledeck;

class ListenerTest : public QObject {
    Q_OBJECT

    /// A team's login is its number. The game has no command but WAIT.
    struct Rig {
        explicit Rig(const QString& address = "127.0.0.1") { listener.listen("test", address, 0); }

        static net::ServerProtocol::Backend makeBackend(net::Peer& /*peer*/)
        {
            return {.countCall = [](const auto&) { return 0; },
                    .secondsLeftInTurn = [] { return 1.0; },
                    .answered = [](const auto&) {}};
        }

        test::ManualClock clock;
        net::Listener listener{[](const QString& login, const QString&) { return login.toInt(); }, makeBackend, clock};
    };

private slots:
    void initTestCase() { raiseOpenFileLimit(); }

    void teamsWithAllTheirConnectionsLockNobodyOut()
    {
        Rig rig;
        std::vector<test::LineSocket> sockets;
        for (int team = 0; team < 18; ++team) {
            for (int count = 0; count < net::mostConnectionsOfTeam; ++count)
                QCOMPARE(sockets.emplace_back(rig.listener.port()).logIn(QByteArray::number(team), "x"), "OK");
        }
        QCOMPARE(sockets.front().ask("DANCE"), "FAILED 2 unknown command");
        QCOMPARE(rig.listener.peers().size(), sockets.size());
    }

    void connectionsThatNeverLogInDisplaceOnlyTheirOwn()
    {
        Rig rig;
        test::LineSocket slowTeam(rig.listener.port());
        QCOMPARE(slowTeam.line(), "LOGIN");
        std::deque<QTcpSocket> crowd(net::mostPendingLogins + 50);
        for (QTcpSocket& socket : crowd) {
            QVERIFY(socket.bind(QHostAddress("127.0.0.2")));
            socket.connectToHost(QHostAddress::LocalHost, rig.listener.port());
            AWAIT(socket.canReadLine());
        }
        AWAIT(crowd.front().state() == QAbstractSocket::UnconnectedState);
        QCOMPARE(slowTeam.ask("1"), "PASS");
        QCOMPARE(slowTeam.ask("x"), "OK");
        QCOMPARE(test::LineSocket(rig.listener.port()).logIn("2", "x"), "OK");
    }

    void theAnyAddressOfVersion6TakesVersion4Too()
    {
        Rig rig("::");
        test::LineSocket team(rig.listener.port());
        QCOMPARE(team.logIn("1", "x"), "OK");
        QCOMPARE(rig.listener.peers().at(0)->address(), "127.0.0.1");
    }

    void aWaitingClientThatIsResetHasLeft()
    {
        SKIP_ON_WINDOWS("After a client's last byte, Windows reports a reset only when the server writes");
        Rig rig;
        test::LineSocket team(rig.listener.port());
        QCOMPARE(team.logIn("1", "x"), "OK");
        test::LineSocket other(rig.listener.port());
        QCOMPARE(team.ask("WAIT"), "OK");
        test::closeSendingSide(team.socket());
        QCOMPARE(other.logIn("2", "x"), "OK");
        QCOMPARE(rig.listener.peers().size(), 2);
        test::resetConnection(team.socket());
        AWAIT(rig.listener.peers().size() == 1);
    }

    void bothEndsProbeAQuietConnection()
    {
        SKIP_ON_WINDOWS("Windows has no /proc in which to find both ends");
#ifdef Q_OS_LINUX
        Rig rig;
        net::ReconnectingConnection connection({"localhost", rig.listener.port(), "1", "x"}, rig.clock);
        connection.open();
        AWAIT(connection.usable());
        int ends = 0;
        for (const QString& name : QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System)) {
            const auto option = [&](int level, int which) {
                int value = 0;
                socklen_t size = sizeof value;
                ::getsockopt(name.toInt(), level, which, &value, &size);
                return value;
            };
            ends += option(SOL_SOCKET, SO_KEEPALIVE) != 0 && option(IPPROTO_TCP, TCP_KEEPIDLE) == 10 ? 1 : 0;
        }
        QCOMPARE(ends, 2);
#endif
    }
};

BEETLEDECK_SUITE(ListenerTest)
#include "listener_test.moc"
