#include "platform/linux/freedesktop_notifier.h"
#include "tests/support/console/contest_rig.h"
#include "tests/support/linux/private_bus.h"
#include "tests/support/suite.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/task_tab.h"

#include <QAbstractButton>

using namespace beetledeck;

/// A mock of the desktop's notification service.
class NotificationService : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.Notifications")

public:
    explicit NotificationService(QDBusConnection bus)
    {
        if (!bus.registerService("org.freedesktop.Notifications") ||
            !bus.registerObject("/org/freedesktop/Notifications", this, QDBusConnection::ExportAllContents))
            qFatal("The mock of the desktop did not start");
    }

    QStringList capabilities{"body", "body-markup"};
    QStringList shown;
    QList<uint> closed;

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
    QStringList GetCapabilities() const { return capabilities; }
    void CloseNotification(uint id) { closed << id; }
    // NOLINTEND(readability-identifier-naming)
};

class NotificationTest : public QObject {
    Q_OBJECT

private slots:
    void anAlertReachesTheDesktopOnlyFromBehind()
    {
        test::PrivateBus bus;
        NotificationService service(bus.connect());
        FreedesktopNotifier notifier(bus.address());
        test::ConsoleRig rig({"A1", "A2"}, {{"caves", 30}});
        rig.options().notifier = &notifier;
        rig.restart();
        rig.manager().alerts().raise("A1", {Alert::Kind::Problem, "seen in the window"});
        QWidget otherProgram;
        otherProgram.show();
        QVERIFY(QTest::qWaitForWindowActive(&otherProgram));
        rig.manager().alerts().raise("A2", {Alert::Kind::Problem, "<b>from behind"});
        rig.manager().alerts().raise("A2", {Alert::Kind::Problem, "too soon again"});
        rig.manager().alerts().raise("A2", {Alert::Kind::Journal, "of another kind"});
        AWAIT(service.shown.size() == 2);
        QCOMPARE(service.shown.join(' '), "Beetledeck A2|&lt;b&gt;from behind Beetledeck A2|of another kind");

        emit service.ActionInvoked(2, "default");
        AWAIT(rig.find<TaskTab>().currentClient().name() == "A2");
    }

    void textIsEscapedOnlyForADesktopThatReadsMarkup()
    {
        test::PrivateBus bus;
        NotificationService service(bus.connect());
        FreedesktopNotifier notifier(bus.address());
        notifier.notify("A1", "<a href='x'>R&D");
        AWAIT(service.shown.size() == 1);
        service.capabilities = {"body"};
        notifier.notify("A1", "<a href='x'>R&D");
        AWAIT(service.shown.size() == 2);
        QCOMPARE(service.shown.join(' '), "Beetledeck A1|&lt;a href='x'&gt;R&amp;D Beetledeck A1|<a href='x'>R&D");
    }

    void anAlertLeavesTheBannerAndTheDesktopWithItsCause()
    {
        test::PrivateBus bus;
        NotificationService service(bus.connect());
        FreedesktopNotifier notifier(bus.address());
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        rig.options().notifier = &notifier;
        rig.restart();
        QWidget otherProgram;
        otherProgram.show();
        QVERIFY(QTest::qWaitForWindowActive(&otherProgram));
        rig.stopServer("A1");
        AWAIT(rig.find<Banner>().text().contains("A1: No link") && service.shown.size() == 1);
        rig.startServer("A1");
        rig.clock().advance(0.1);
        AWAIT(rig.find<Banner>().text().isEmpty() && service.closed == QList<uint>{1});
        QVERIFY(!rig.shows<QAbstractButton>("alertCount"));
        QCOMPARE(rig.manager().alerts().entries().size(), 1);
    }
};

BEETLEDECK_SUITE(NotificationTest)
#include "notification_test.moc"
