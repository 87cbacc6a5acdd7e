#include "widgets/shell/server_windows.h"

#include <QSettings>

namespace beetledeck {
namespace {

QString groupOfWindow(const QString& server)
{
    return "window-" + server;
}

} // namespace

ServerWindows::ServerWindows(ClientManager& manager, ViewMaker makeView, QSettings& layout)
    : m_manager(manager), m_makeView(std::move(makeView)), m_layout(layout)
{
    for (const ClientHandle* client : manager.clients()) {
        if (layout.value(groupOfWindow(client->name()) + "/open").toBool())
            open(client->name());
    }
}

void ServerWindows::open(const QString& server)
{
    std::unique_ptr<ServerWindow>& window = m_windows[server];
    if (!window) {
        ClientHandle& client = *m_manager.client(server);
        window = std::make_unique<ServerWindow>(client, m_makeView(*client.kind().task), m_manager.practice());
        m_layout.beginGroup(groupOfWindow(server));
        window->restoreLayout(m_layout);
        m_layout.endGroup();
    }
    window->show();
    window->raise();
    window->activateWindow();
}

void ServerWindows::saveLayout() const
{
    for (const auto& [server, window] : m_windows) {
        m_layout.beginGroup(groupOfWindow(server));
        m_layout.setValue("open", window->isVisible());
        window->saveLayout(m_layout);
        m_layout.endGroup();
    }
}

} // namespace beetledeck
