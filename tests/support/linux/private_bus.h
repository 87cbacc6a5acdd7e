#pragma once

#include "tests/support/checks.h"

#include <QDBusConnection>
#include <QProcess>
#include <QTemporaryDir>

namespace beetledeck::test {

/// A D-Bus daemon of the test's own. It starts no service, so only the test's mocks answer on it.
class PrivateBus {
public:
    PrivateBus()
    {
        const QString config = "<busconfig><listen>" + address() +
                               "</listen><policy context='default'><allow own='*'/><allow send_destination='*'/>"
                               "<allow receive_sender='*'/></policy></busconfig>";
        m_daemon.start("dbus-daemon", {"--nofork", "--print-address", "--config-file",
                                       writeFile(m_folder.filePath("bus.conf"), config.toUtf8())});
        if (!m_daemon.waitForReadyRead())
            qFatal("dbus-daemon did not start");
    }
    ~PrivateBus()
    {
        for (const QString& name : m_connections)
            QDBusConnection::disconnectFromBus(name);
        m_daemon.kill();
        m_daemon.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(PrivateBus)

    QString address() const { return "unix:path=" + m_folder.filePath("bus"); }
    QDBusConnection connect()
    {
        m_connections << m_folder.filePath(QString::number(m_connections.size()));
        return QDBusConnection::connectToBus(address(), m_connections.last());
    }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
    QStringList m_connections;
};

} // namespace beetledeck::test
