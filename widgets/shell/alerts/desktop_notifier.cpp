#include "widgets/shell/alerts/desktop_notifier.h"

#include <QDBusPendingCallWatcher>
#include <QDBusReply>

namespace beetledeck {
namespace {

constexpr char notificationService[] = "org.freedesktop.Notifications";
constexpr char notificationPath[] = "/org/freedesktop/Notifications";

} // namespace

DesktopNotifier::DesktopNotifier(const QDBusConnection& bus) : m_bus(bus)
{
    m_bus.connect({}, notificationPath, notificationService, "ActionInvoked", this, SLOT(onActionInvoked(uint)));
}

void DesktopNotifier::notify(const QString& server, const QString& text)
{
    m_withdrawn.erase(server);
    // Asked each time, because another program may have taken over the service.
    call("GetCapabilities", {}, [this, server, text](const QDBusMessage& message) {
        // A desktop that reads no markup would show the escapes themselves. One that does not say may read it.
        const QDBusReply<QStringList> capabilities = message;
        const bool isPlain = capabilities.isValid() && !capabilities.value().contains("body-markup");
        if (!m_withdrawn.contains(server))
            show(server, isPlain ? text : text.toHtmlEscaped());
    });
}

void DesktopNotifier::withdraw(const QString& server)
{
    m_withdrawn.insert(server);
    if (const auto shown = m_ids.extract(server))
        call("CloseNotification", {shown.mapped()}, [](const QDBusMessage&) {});
}

void DesktopNotifier::show(const QString& server, const QString& body)
{
    constexpr int desktopsOwnTimeout = -1;
    const uint replaced = m_ids.contains(server) ? m_ids.at(server) : 0;
    call("Notify",
         {QString("Beetledeck"), replaced, QString("beetledeck"), ("Beetledeck " + server).trimmed(), body,
          QStringList{"default", tr("Show")}, QVariantMap{{"desktop-entry", QString("beetledeck")}},
          desktopsOwnTimeout},
         [this, server](const QDBusMessage& message) {
             if (const QDBusReply<uint> id = message; id.isValid())
                 m_ids[server] = id.value();
             if (m_withdrawn.contains(server))
                 withdraw(server);
         });
}

void DesktopNotifier::call(const QString& method, const QVariantList& arguments,
                           const std::function<void(const QDBusMessage&)>& onReply)
{
    auto message = QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, method);
    message.setArguments(arguments);
    auto* watcher = new QDBusPendingCallWatcher(m_bus.asyncCall(message), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, onReply] {
        onReply(watcher->reply());
        watcher->deleteLater();
    });
}

void DesktopNotifier::onActionInvoked(uint id)
{
    const auto found = std::ranges::find_if(m_ids, [id](const auto& entry) { return entry.second == id; });
    if (found != m_ids.end())
        emit clicked(found->first);
}

} // namespace beetledeck
