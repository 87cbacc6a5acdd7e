#include "net/client/reconnecting_connection.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using net::LinkState;

namespace {

struct SessionRig {
    test::ManualClock clock;
    QTcpServer server;
    net::ReconnectingConnection connection{{"127.0.0.1", listen(), "us", "hush"}, clock};
    QStringList losses;

    SessionRig()
    {
        QObject::connect(&connection, &net::ReconnectingConnection::lost,
                         [this](const QString& reason) { losses << reason; });
        connection.open();
    }

    quint16 listen()
    {
        server.listen(QHostAddress::LocalHost);
        return server.serverPort();
    }
};

} // namespace

class ReconnectingConnectionTest : public QObject {
    Q_OBJECT

private slots:
    void logsInAndPipelines()
    {
        static constexpr net::Verb turn{.name = "TURN", .shape = {1}};
        SessionRig rig;
        QStringList replies;
        connect(&rig.connection, &net::ReconnectingConnection::answered,
                [&](const net::Reply& reply) { replies << QString::fromStdString(reply.text()); });
        test::LineSocket peer(rig.server);
        QCOMPARE(peer.ask("LOGIN\r"), "us");
        QCOMPARE(peer.ask("PASS"), "hush");
        peer.send("OK\n");
        AWAIT(rig.connection.usable());

        rig.connection.send({&turn});
        rig.connection.send({&turn});
        QCOMPARE(peer.line(), "TURN");
        QCOMPARE(peer.line(), "TURN");
        for (const char byte : QByteArray("OK\r\n7\r\nFAILED 5 sorry\n")) {
            peer.send(QByteArray(1, byte));
            QCoreApplication::processEvents();
        }
        AWAIT(replies.size() == 2);
        QCOMPARE(replies, QStringList({"OK\n7\n", "FAILED 5 sorry\n"}));
    }

    void waitsForASlowGreetingAndForAReplyThatKeepsArriving()
    {
        static constexpr net::Verb turn{.name = "TURN", .shape = {1}};
        SessionRig rig;
        test::LineSocket peer(rig.server);
        const auto pass = [&](double seconds) {
            for (int round = 0; round < 5; ++round)
                QCoreApplication::processEvents();
            rig.clock.advance(seconds);
            QCoreApplication::processEvents();
        };
        pass(9);
        peer.admit();
        AWAIT(rig.connection.usable());
        rig.connection.send({&turn});
        peer.send("OK\n");
        for (int digit = 0; digit < 10; ++digit) {
            peer.send("1");
            pass(2);
        }
        QVERIFY(rig.connection.state() == LinkState::Ready && rig.losses.isEmpty());
    }

    void aForcedWaitEndsWithOrWithoutItsOk_data()
    {
        QTest::addColumn<QByteArray>("onTime");
        QTest::addColumn<QByteArray>("late");
        QTest::newRow("with") << QByteArray("OK\n") << QByteArray();
        QTest::newRow("without") << QByteArray() << QByteArray();
        QTest::newRow("with, but late") << QByteArray() << QByteArray("OK\n");
    }

    void aForcedWaitEndsWithOrWithoutItsOk()
    {
        QFETCH(QByteArray, onTime);
        QFETCH(QByteArray, late);
        static constexpr net::Verb turn{.name = "TURN", .shape = {1}};
        SessionRig rig;
        QString story;
        connect(&rig.connection, &net::ReconnectingConnection::waitBegan, [&] { story += "parked "; });
        connect(&rig.connection, &net::ReconnectingConnection::waitEnded, [&] { story += "released "; });
        connect(&rig.connection, &net::ReconnectingConnection::answered, [&](const net::Reply& reply) {
            story += reply.ok() ? QString::fromStdString(reply.lines.at(0)) : QString();
        });
        test::LineSocket peer(rig.server);
        peer.admit();
        AWAIT(rig.connection.usable());
        for (int round = 0; round < 2; ++round, story.clear()) {
            rig.connection.send({});
            peer.send("FAILED 7 commands limit reached, forced waiting activated\nFORCED_WAITING 0.5\n");
            AWAIT(story == "parked ");
            peer.send(onTime);
            rig.clock.advance(onTime.isEmpty() ? 0.8 : 0.5);
            AWAIT(story == "parked released ");
            rig.connection.send({&turn});
            peer.send(late + "OK\n7\n");
            AWAIT(story == "parked released 7");
            // A late OK shows that this server does send one, so in the next round it is expected.
            if (!late.isEmpty())
                onTime = std::exchange(late, {});
        }
        QVERIFY(rig.losses.isEmpty());
    }

    void backsOffUntilTheServerIsBack()
    {
        SessionRig rig;
        const quint16 port = rig.server.serverPort();
        test::LineSocket(rig.server).socket().abort();
        rig.server.close();
        int attempts = 0;
        for (const double delay : {0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.0, 1.0}) {
            ++attempts;
            AWAIT(rig.losses.size() == attempts);
            rig.clock.advance(delay * 0.9);
            QCoreApplication::processEvents();
            QCOMPARE(rig.connection.state(), LinkState::Retrying);
            QCOMPARE(rig.losses.size(), attempts);
            if (attempts == 8)
                QVERIFY(rig.server.listen(QHostAddress::LocalHost, port));
            rig.clock.advance(delay * 0.11);
        }
        test::LineSocket peer(rig.server);
        peer.admit();
        AWAIT(rig.connection.usable());
    }

    void stopsAfterAWrongPassword()
    {
        SessionRig rig;
        test::LineSocket peer(rig.server);
        peer.ask("LOGIN");
        peer.ask("PASS");
        peer.send("FAILED 1 bad login or password\n");
        AWAIT(rig.connection.state() == LinkState::Rejected);
        VERIFY_CONTAINS(rig.losses.join(' '), "refused the login or password");
        rig.clock.advance(100);
        QCoreApplication::processEvents();
        QCOMPARE(rig.connection.state(), LinkState::Rejected);
    }

    void keepsAnEchoedPasswordOutOfMessages()
    {
        SessionRig rig;
        test::LineSocket peer(rig.server);
        peer.ask("LOGIN");
        peer.send(peer.ask("PASS").toUtf8() + '\n');
        AWAIT(!rig.losses.isEmpty());
        QCOMPARE(rig.losses[0], "The server broke the protocol: the password got neither OK nor FAILED 1");
    }

    void tellsSilenceFromAnnouncedWaiting()
    {
        SessionRig rig;
        bool parked = false;
        connect(&rig.connection, &net::ReconnectingConnection::waitBegan, [&] { parked = true; });
        test::LineSocket peer(rig.server);
        peer.admit();
        AWAIT(rig.connection.usable());
        rig.connection.send({});
        peer.send("OK\nWAITING 15\n");
        AWAIT(parked);
        rig.clock.advance(17);
        QCoreApplication::processEvents();
        QCOMPARE(rig.connection.state(), LinkState::Ready);
        rig.clock.advance(2);
        AWAIT(rig.connection.state() == LinkState::Silent);
        rig.clock.advance(3.1);
        AWAIT(rig.connection.state() == LinkState::Retrying);
        VERIFY_CONTAINS(rig.losses[0], "does not answer");
    }

    void dropsAServerThatSendsAnEndlessLine()
    {
        SessionRig rig;
        test::LineSocket peer(rig.server);
        peer.admit();
        peer.send(QByteArray(net::longestReplyLine + 1, 'x'));
        AWAIT(!rig.losses.isEmpty());
        VERIFY_CONTAINS(rig.losses[0], "a line is longer than 8388608 bytes");
    }
};

BEETLEDECK_SUITE(ReconnectingConnectionTest)
#include "reconnecting_connection_test.moc"
