#pragma once

#include <QDBusConnection>
#include <QObject>

#include <functional>
#include <map>
#include <set>

namespace beetledeck {

/// The desktop's notifications, by the freedesktop.org protocol. Where nothing serves it, they go nowhere.
class DesktopNotifier : public QObject {
    Q_OBJECT

public:
    explicit DesktopNotifier(const QDBusConnection& bus);

    /// Replaces the last notification about that server. The text is shown as it is.
    void notify(const QString& server, const QString& text);
    /// Closes the last notification about that server.
    void withdraw(const QString& server);

signals:
    void clicked(const QString& server);

private slots:
    void onActionInvoked(uint id);

private:
    void show(const QString& server, const QString& body);
    void call(const QString& method, const QVariantList& arguments,
              const std::function<void(const QDBusMessage&)>& onReply);

    QDBusConnection m_bus;
    std::map<QString, uint> m_ids; ///< by server
    std::set<QString> m_withdrawn; ///< servers whose last notification is to be closed, though its id may be on its way
};

} // namespace beetledeck
