#include "widgets/shell/server_windows.h"

#include <QSettings>

namespace beetledeck {
namespace {

QString groupOfWindow(const QString& server)
{
    return "window-" + server;
}

} // namespace

ServerWindows::ServerWindows(Deck& deck, ViewMaker makeView, QSettings& layout)
    : m_deck(deck), m_makeView(std::move(makeView)), m_layout(layout)
{
    for (const SeatHandle* seat : deck.seats()) {
        if (layout.value(groupOfWindow(seat->name()) + "/open").toBool())
            open(seat->name());
    }
}

void ServerWindows::open(const QString& server)
{
    std::unique_ptr<ServerWindow>& window = m_windows[server];
    if (!window) {
        SeatHandle& seat = *m_deck.seat(server);
        window = std::make_unique<ServerWindow>(seat, m_makeView(*seat.kind().task), m_deck.practice());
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
