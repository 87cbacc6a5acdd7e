#pragma once

#include <QDBusConnection>
#include <QObject>

#include <map>

namespace beetledeck {

/// The desktop's notifications, by the freedesktop.org protocol. Where nothing serves it, they go nowhere.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    explicit DesktopNotifier(const QDBusConnection& bus);

    /// Replaces the last notification about that server.
    void notify(const QString& server, const QString& text);

signals:
    void clicked(const QString& server);

private slots:
    void onActionInvoked(uint id);

private:
    QDBusConnection m_bus;
    std::map<QString, uint> m_ids; ///< by server
};

} // namespace beetledeck
