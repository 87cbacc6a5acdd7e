#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

#include <QTcpServer>
#include <QTcpSocket>

using namespace beetledeck;

class CheckTest : public QObject {
    Q_OBJECT

    static constexpr char serve[] = "serve --port 0 --seed 1 --lockstep ";

private slots:
    void aSoundServerPasses_data()
    {
        QTest::addColumn<QString>("server");
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("line");
        QTest::newRow("Roundup") << "A1" << "--turn-seconds 30" << "note A1: Turns last 30 s, not the profile's 1 s";
        QTest::newRow("Jigsaw") << "B1" << "--set columns=4 --set rows=3 --set first_round_turn=0"
                                << "ok   B1: This round's archive";
        QTest::newRow("Heist") << "C1" << "" << "ok   C1: Turns last 10 s";
    }

    void aSoundServerPasses()
    {
        QFETCH(QString, server);
        QFETCH(QString, world);
        QFETCH(QString, line);
        test::Program host(serve + server + ' ' + world);
        test::Program check(QString("check %1 --port %2 --login guest --archives \"%3\"")
                                .arg(server)
                                .arg(host.port())
                                .arg(host.folder()),
                            "guest");
        const int status = check.finish();
        const QString report = check.output();
        QVERIFY2(status == 0, qPrintable(report + check.errors()));
        for (const QString& part : QStringList{line, "Reached at", "is accepted", "The task is", "round trip", "Disk"})
            VERIFY_CONTAINS(report, part);
        QVERIFY(QDir(check.folder()).isEmpty());
        QCOMPARE(host.stop(), 0);
        QCOMPARE(host.line().section(' ', 3, 3).toDouble(), 0);
    }

    void eachFaultIsNamed_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("password");
        QTest::addColumn<QString>("line");
        QTest::newRow("password") << "B1" << "Tr0ub4dor" << "FAIL B1: The server refused the login";
        QTest::newRow("task") << "C1" << "guest" << "FAIL C1: It does not know";
        QTest::newRow("archive") << "B1" << "guest" << "FAIL B1: The archive is missing";
        QTest::newRow("folder") << "B1" << "guest" << "FAIL Archives: There are none";
        QTest::newRow("disk") << "B1 --state-dir /dev/null/journals" << "guest" << "FAIL Disk";
    }

    void eachFaultIsNamed()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, password);
        QFETCH(QString, line);
        test::Program host(QString(serve) + "B1 --set columns=4 --set rows=3 --set first_round_turn=0");
        test::Program check(QString("check %1 --port %2 --login guest").arg(arguments).arg(host.port()), password);
        QCOMPARE(check.finish(), 1);
        const QString report = check.output();
        VERIFY_CONTAINS(report, line);
        QVERIFY(!report.contains("Tr0ub4dor"));
    }

    void aServerThatHangsUpIsAFault()
    {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        connect(&closed, &QTcpServer::newConnection, this, [&] { closed.nextPendingConnection()->close(); });
        test::Program check(QString("check A1 --port %1 --login guest").arg(closed.serverPort()), "guest");
        QCOMPARE(check.finish(), 1);
        VERIFY_CONTAINS(check.output(), "hangs up at once");
    }
};

BEETLEDECK_SUITE(CheckTest)
#include "check_test.moc"
