#include "net/client/dialer.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace beetledeck;

class DialerTest : public QObject {
    Q_OBJECT

    struct Rig {
        Rig()
        {
            server.listen(open);
            QObject::connect(&dialer, &net::Dialer::failed, [this](const QString& reason) { outcomes << reason; });
            QObject::connect(&dialer, &net::Dialer::connected, [this](QTcpSocket* socket) {
                outcomes << socket->peerAddress().toString();
                socket->deleteLater();
            });
        }

        QHostAddress open{"127.0.0.1"};
        QHostAddress other{"127.0.0.2"};
        QTcpServer server;
        test::ManualClock clock;
        net::Dialer dialer{clock};
        QStringList outcomes;
    };

private slots:
    void anAddressThatDropsPacketsIsPassedOver()
    {
        Rig rig;
        // The system drops the packets of new connections to a listener whose backlog is full.
        QTcpServer full;
        full.setListenBacklogSize(0);
        QVERIFY(full.listen(rig.other, rig.server.serverPort()));
        full.pauseAccepting();
        QTcpSocket filler;
        filler.connectToHost(rig.other, full.serverPort());
        QVERIFY(filler.waitForConnected());

        rig.dialer.dial({rig.other, rig.open}, full.serverPort());
        rig.clock.advance(0.25);
        AWAIT(!rig.outcomes.isEmpty());
        QCOMPARE(rig.outcomes, {"127.0.0.1"});
    }

    void aRefusalLeadsToTheNextAddressAtOnceAndTheLastIsReported()
    {
        Rig rig;
        const quint16 port = rig.server.serverPort();
        rig.dialer.dial({rig.other, rig.open}, port);
        AWAIT(rig.outcomes.size() == 1);
        rig.server.close();
        rig.dialer.dial({rig.other, rig.open}, port);
        AWAIT(rig.outcomes.size() == 2);
        QCOMPARE(rig.outcomes, QStringList({"127.0.0.1", "Connection refused"}));
    }
};

BEETLEDECK_SUITE(DialerTest)
#include "dialer_test.moc"
