#pragma once

#include "tests/support/linux/private_bus.h"

#include <QDBusMessage>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <mutex>

namespace beetledeck::test {

/// While it lives, the system bus of new connections and new programs is a private one, on which it serves Inhibit.
class MockLogind : public QDBusVirtualObject {
public:
    MockLogind()
    {
        QDBusConnection connection = m_bus.connect();
        if (!connection.registerVirtualObject("/org/freedesktop/login1", this) ||
            !connection.registerService("org.freedesktop.login1"))
            qFatal("The mock of logind did not start");
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", m_bus.address().toUtf8());
    }
    ~MockLogind() override
    {
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        for (const auto& [descriptor, terms] : m_locks)
            ::close(descriptor);
    }

    /// "what mode" of each lock that is still held.
    QStringList locks() const
    {
        const std::scoped_lock guard(m_mutex);
        QStringList held;
        for (const auto& [descriptor, terms] : m_locks) {
            if (pollfd released{descriptor, POLLIN}; ::poll(&released, 1, 0) == 0)
                held << terms;
        }
        return held;
    }

    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override
    {
        std::array<int, 2> ends{};
        if (message.interface() != "org.freedesktop.login1.Manager" || message.member() != "Inhibit" ||
            message.signature() != "ssss" || ::pipe2(ends.data(), O_CLOEXEC) != 0)
            return false;
        connection.send(message.createReply(QVariant::fromValue(QDBusUnixFileDescriptor(ends[1]))));
        ::close(ends[1]);
        const std::scoped_lock guard(m_mutex);
        m_locks.emplace_back(ends[0],
                             message.arguments().first().toString() + ' ' + message.arguments().last().toString());
        return true;
    }

private:
    mutable std::mutex m_mutex;
    std::vector<std::pair<int, QString>> m_locks;
    PrivateBus m_bus;
};

} // namespace beetledeck::test
