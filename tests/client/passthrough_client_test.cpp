#include "app/product.h"
#include "storage/journal/export.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

#include <QBuffer>

using namespace beetledeck;

class PassthroughClientTest : public QObject {
    Q_OBJECT

    /// The test itself plays the game.
    struct Rig : test::ClientRig {
        Rig() : ClientRig("A2")
        {
            game.listen(QHostAddress::LocalHost);
            clientConfig = {Profile::standard(allTasks()).server("other").kind, {"127.0.0.1", game.serverPort()}};
            clientConfig.journal = journalPath(folder.path(), "other");
            startClient();
        }

        QTcpServer game;
    };

    static QByteArray take(QTcpSocket& socket, qsizetype size)
    {
        test::eventually([&] { return socket.bytesAvailable() >= size; });
        return socket.readAll();
    }

private slots:
    void anyBytesPassUnchangedBothWays()
    {
        Rig rig;
        test::LineSocket bot(rig.status().relayPort);
        test::LineSocket server(rig.game);
        Random random(1);
        const QList<QByteArray> pieces = {"OK",        "\n",       "\n\n", "\r\n",       " ",
                                          "WAITING 1", "FAILED 7", "7 8",  {"\0\xff", 2}};
        for (int round = 0; round < 60; ++round) {
            QByteArray bytes;
            for (int count = random.between(1, round == 30 ? 200'000 : 40); count > 0; --count)
                bytes += pieces[random.below(pieces.size())];
            (round % 2 == 0 ? server : bot).send(bytes);
            QCOMPARE(take((round % 2 == 0 ? bot : server).socket(), bytes.size()), bytes);
        }
    }

    void turnsAndLinesAreJournalledWithoutThePassword()
    {
        Rig rig;
        test::LineSocket bot(rig.status().relayPort);
        test::LineSocket server(rig.game);
        const auto trade = [&](const QByteArray& up, const QByteArray& down) {
            bot.send(up);
            QCOMPARE(take(server.socket(), up.size()), up);
            server.send(down);
            QCOMPARE(take(bot.socket(), down.size()), down);
        };
        trade("ants\nTr0ub4dor\n", "LOGIN\nPASS\nOK\n");
        trade("MAP\nFLY Tr0ub4dor\n", "OK\n#.#\n\n..#\nFAILED 2 unknown command\n");
        trade("WAIT\n", "OK\nWAITING 0.5\nOK\n");
        trade("WAIT\n", "WAITING 0.5\nOK\n");
        QCOMPARE(rig.status().turn, 2);

        QBuffer log;
        log.open(QIODevice::WriteOnly);
        exportJournal(rig.clientConfig.journal, *rig.clientConfig.kind.task, ExportKind::Wire, log);
        QCOMPARE(log.data(), "0 bot > MAP\n< OK\n< #.#\n< \n< ..#\n0 bot > FLY ***\n< FAILED 2 unknown command\n"
                             "0 bot > WAIT\n< OK\n< WAITING 0.5\n< OK\n1 bot > WAIT\n< WAITING 0.5\n< OK\n");
    }

    void aHalfClosedConnectionStaysHalfOpen()
    {
        SKIP_ON_WINDOWS("Wine 8 can fail to report the end of a connection that we have half closed");
        Rig rig;
        test::LineSocket bot(rig.status().relayPort);
        test::LineSocket server(rig.game);
        QObject::connect(&server.socket(), &QTcpSocket::readyRead,
                         [&] { server.send("heard " + server.socket().readAll()); });
        bot.send("all\n");
        bot.socket().flush();
        test::closeSendingSide(bot.socket());
        QCOMPARE(bot.line(), "heard all");
        QCOMPARE(bot.line(), "<closed>");
        AWAIT(!rig.status().botConnected);
    }

    void aServerThatIsDownIsNamed()
    {
        Rig rig;
        const quint16 port = rig.game.serverPort();
        rig.game.close();
        QCOMPARE(test::LineSocket(rig.status().relayPort).line(), "<closed>");
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::LinkLost), "No link to 127.0.0.1");
        QCOMPARE(rig.status().alerts.size(), 1);
        QVERIFY(rig.game.listen(QHostAddress::LocalHost, port));
        const test::LineSocket bot(rig.status().relayPort);
        AWAIT(rig.status().alerts.empty());
    }
};

BEETLEDECK_SUITE(PassthroughClientTest)
#include "passthrough_client_test.moc"
