#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/shell/alerts/desktop_notifier.h"
#include "widgets/shell/task_tab.h"

#include <QDBusConnection>
#include <QProcess>
#include <QScopeGuard>

using namespace beetledeck;

/// What a desktop offers on its bus.
class NotificationService : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    QStringList shown;

    // The protocol gives these names.
    // NOLINTBEGIN(readability-identifier-naming)
signals:
    void ActionInvoked(uint, const QString&);

public slots:
    uint Notify(const QString&, uint, const QString&, const QString& summary, const QString& body, const QStringList&,
                const QVariantMap&, int)
    {
        shown << summary + '|' + body;
        return shown.size();
    }
    // NOLINTEND(readability-identifier-naming)
};

class NotificationTest : public QObject {
    Q_OBJECT

private slots:
    void anAlertReachesTheDesktopOnlyFromBehind()
    {
        const QTemporaryDir folder;
        const QString address = "unix:path=" + folder.filePath("bus");
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address", address});
        QVERIFY(daemon.waitForReadyRead());
        const auto hangUp = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("desktop");
            QDBusConnection::disconnectFromBus("console");
            daemon.kill();
            daemon.waitForFinished();
        });
        NotificationService service;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerService("org.freedesktop.Notifications"));
        QVERIFY(desktop.registerObject("/org/freedesktop/Notifications", &service, QDBusConnection::ExportAllContents));

        DesktopNotifier notifier(QDBusConnection::connectToBus(address, "console"));
        test::ConsoleRig rig({"A1", "A2"}, {{"caves", 30}});
        rig.options().notifier = &notifier;
        rig.restart();
        rig.deck().raise("A1", {Alert::Kind::Problem, "seen in the window"});
        QWidget otherProgram;
        otherProgram.show();
        QVERIFY(QTest::qWaitForWindowActive(&otherProgram));
        rig.deck().raise("A2", {Alert::Kind::Problem, "<b>from behind"});
        rig.deck().raise("A2", {Alert::Kind::Problem, "too soon again"});
        rig.deck().raise("A2", {Alert::Kind::Journal, "of another kind"});
        AWAIT(service.shown.size() == 2);
        QCOMPARE(service.shown.join(' '), "Beetledeck A2|&lt;b&gt;from behind Beetledeck A2|of another kind");

        emit service.ActionInvoked(2, "default");
        AWAIT(rig.find<TaskTab>().currentSeat().name() == "A2");
    }
};

BEETLEDECK_SUITE(NotificationTest)
#include "notification_test.moc"
