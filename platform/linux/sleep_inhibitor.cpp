#include "platform/sleep_inhibitor.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QLoggingCategory>

namespace beetledeck {

SleepInhibitor::SleepInhibitor(const QString& reason)
{
    // QDBusConnection::systemBus() is avoided, because it keeps using the first address that the process saw.
    const QString address =
        qEnvironmentVariable("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=/var/run/dbus/system_bus_socket");
    const QDBusConnection bus = QDBusConnection::connectToBus(address, address);
    if (!bus.isConnected())
        return;
    auto call = QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                               "org.freedesktop.login1.Manager", "Inhibit");
    call << QString("sleep") << QString("Beetledeck") << reason << QString("block");
    // The lock is a file descriptor in the reply, which the watcher keeps open.
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(call));
    m_lock.reset(watcher);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, [](const QDBusPendingCallWatcher* answer) {
        if (answer->isError() && answer->error().type() != QDBusError::ServiceUnknown)
            QMessageLogger().warning(QLoggingCategory("beetledeck")).noquote()
                << QObject::tr("This computer cannot be kept awake: %1").arg(answer->error().message());
    });
}

} // namespace beetledeck
