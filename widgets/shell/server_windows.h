#pragma once

#include "session/client_manager.h"
#include "widgets/common/game_view.h"

namespace beetledeck {

class PanelDocks;
class ServerPane;

/// One server in a window of its own, for another screen.
class ServerWindow : public QWidget {
    Q_OBJECT

public:
    /// `practice` is null in a contest. It and the client must outlive the window.
    ServerWindow(ClientHandle& client, GameView* view, const Practice* practice);

    PanelDocks& docks() const;
    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

private:
    ServerPane* m_pane;
};

/// Owns the servers' separate windows. The layout records which of them are open, and where.
class ServerWindows {
public:
    /// Reopens the windows that were open last time. The manager and the layout must outlive this object.
    ServerWindows(ClientManager& manager, ViewMaker makeView, QSettings& layout);

    /// Opens the server's window, or brings it to the front.
    void open(const QString& server);
    void saveLayout() const;

private:
    ClientManager& m_manager;
    ViewMaker m_makeView;
    QSettings& m_layout;
    /// The windows have no Qt parent, because a parent would keep them on top of the main window.
    std::map<QString, std::unique_ptr<ServerWindow>> m_windows;
};

} // namespace beetledeck
