#include "widgets/shell/alerts/desktop_notifier.h"

#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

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
    constexpr int desktopsOwnTimeout = -1;
    auto call = QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, "Notify");
    // The body is markup.
    call << QString("Beetledeck") << m_ids[server] << QString("beetledeck") << ("Beetledeck " + server).trimmed()
         << text.toHtmlEscaped() << QStringList{"default", tr("Show")}
         << QVariantMap{{"desktop-entry", QString("beetledeck")}} << desktopsOwnTimeout;
    auto* watcher = new QDBusPendingCallWatcher(m_bus.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, server, watcher] {
        if (const QDBusPendingReply<uint> reply = *watcher; reply.isValid())
            m_ids[server] = reply.value();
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
