#include "platform/linux/freedesktop_notifier.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>

namespace beetledeck {
namespace {

constexpr char notificationService[] = "org.freedesktop.Notifications";
constexpr char notificationPath[] = "/org/freedesktop/Notifications";

QDBusConnection busAt(const QString& address)
{
    return address.isEmpty() ? QDBusConnection::sessionBus() : QDBusConnection::connectToBus(address, address);
}

} // namespace

std::unique_ptr<DesktopNotifier> DesktopNotifier::forThisDesktop()
{
    return std::make_unique<FreedesktopNotifier>();
}

FreedesktopNotifier::FreedesktopNotifier(QString busAddress) : m_busAddress(std::move(busAddress))
{
    busAt(m_busAddress)
        .connect({}, notificationPath, notificationService, "ActionInvoked", this, SLOT(onActionInvoked(uint)));
}

void FreedesktopNotifier::notify(const QString& server, const QString& text)
{
    m_withdrawn.erase(server);
    // The capabilities are asked for each time, because another program may have taken over the service.
    call("GetCapabilities", {}, [this, server, text](const QVariant& capabilities) {
        // A desktop without markup would show the escapes literally. If the desktop does not answer, we assume markup.
        const bool isPlain = capabilities.isValid() && !capabilities.toStringList().contains("body-markup");
        if (!m_withdrawn.contains(server))
            show(server, isPlain ? text : text.toHtmlEscaped());
    });
}

void FreedesktopNotifier::withdraw(const QString& server)
{
    m_withdrawn.insert(server);
    if (const auto shown = m_ids.extract(server))
        call("CloseNotification", {shown.mapped()}, [](const QVariant&) {});
}

void FreedesktopNotifier::show(const QString& server, const QString& body)
{
    constexpr int desktopsOwnTimeout = -1;
    const uint replaced = m_ids.contains(server) ? m_ids.at(server) : 0;
    call("Notify",
         {QString("Beetledeck"), replaced, QString("beetledeck"), ("Beetledeck " + server).trimmed(), body,
          QStringList{"default", DesktopNotifier::tr("Show")}, QVariantMap{{"desktop-entry", QString("beetledeck")}},
          desktopsOwnTimeout},
         [this, server](const QVariant& id) {
             if (id.isValid())
                 m_ids[server] = id.toUInt();
             if (m_withdrawn.contains(server))
                 withdraw(server);
         });
}

void FreedesktopNotifier::call(const QString& method, const QVariantList& arguments,
                               const std::function<void(const QVariant&)>& onReply)
{
    auto message = QDBusMessage::createMethodCall(notificationService, notificationPath, notificationService, method);
    message.setArguments(arguments);
    auto* watcher = new QDBusPendingCallWatcher(busAt(m_busAddress).asyncCall(message), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, onReply] {
        onReply(watcher->isError() ? QVariant() : watcher->reply().arguments().value(0));
        watcher->deleteLater();
    });
}

void FreedesktopNotifier::onActionInvoked(uint id)
{
    const auto found = std::ranges::find_if(m_ids, [id](const auto& entry) { return entry.second == id; });
    if (found != m_ids.end())
        emit clicked(found->first);
}

} // namespace beetledeck
