#include "widgets/shell/server_windows.h"

#include "widgets/common/widget_makers.h"
#include "widgets/shell/indicators.h"
#include "widgets/shell/panel_docks.h"
#include "widgets/shell/server_bar.h"
#include "widgets/shell/server_pane.h"

#include <QAction>
#include <QLabel>
#include <QSettings>

namespace beetledeck {
namespace {

QString groupOfWindow(const QString& server)
{
    return "window-" + server;
}

} // namespace

ServerWindow::ServerWindow(ClientHandle& client, GameView* view, const Practice* practice)
    : m_pane(new ServerPane(client, view))
{
    setWindowTitle(QString("%1 %2 - Beetledeck").arg(client.name(), client.kind().task->title()));
    setAttribute(Qt::WA_QuitOnClose, false);
    if (practice)
        m_pane->showRivals(*practice);
    auto* name = new QLabel(client.name());
    name->setTextFormat(Qt::PlainText);
    name->setFont(boldFont(font()));
    // This window shows the server's health itself, because the main window's alerts may be on another screen.
    auto* health = new TroubleLine(client);
    auto* bar = new ServerBar(client, practice);

    makeColumn(this, {makeRow(nullptr, {name, {bar, 1}}), {m_pane, 1}, health},
               {.margins = QMargins(gap::tight, gap::tight, 0, 0), .spacing = gap::tight});
    m_pane->setFocus();

    connect(m_pane, &ServerPane::pastShown, bar, &ServerBar::showPast);
    const auto showHealth = [health, &client] {
        health->present(healthOf(client.frame().status, client.history(), *client.kind().task));
    };
    connect(&client, &ClientHandle::updated, this, showHealth);
    showHealth();
    addAction(tr("Close this window"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    addAction(tr("Full screen"), Qt::Key_F11, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

PanelDocks& ServerWindow::docks() const
{
    return m_pane->docks();
}

void ServerWindow::saveLayout(QSettings& settings) const
{
    settings.setValue("geometry", saveGeometry());
    m_pane->saveLayout(settings);
}

void ServerWindow::restoreLayout(const QSettings& settings)
{
    placeWindow(*this, {1200, 720}, settings.value("geometry").toByteArray());
    m_pane->restoreLayout(settings);
}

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
        window->docks().keepIn(m_layout, groupOfWindow(server) + "/docks");
    }
    window->show();
    window->raise();
    window->activateWindow();
}

void ServerWindows::saveLayout() const
{
    for (const auto& [server, window] : m_windows) {
        window->docks().save();
        m_layout.beginGroup(groupOfWindow(server));
        m_layout.setValue("open", window->isVisible());
        window->saveLayout(m_layout);
        m_layout.endGroup();
    }
}

} // namespace beetledeck
