#pragma once

#include "session/client_manager.h"
#include "widgets/shell/server_window.h"

namespace beetledeck {

/// The servers that stand in windows of their own. Which they are, and where, is kept in the layout.
class ServerWindows {
public:
    /// Opens those that were open. The deck and the layout must outlive it.
    ServerWindows(ClientManager& manager, ViewMaker makeView, QSettings& layout);

    /// Or brings it to the front.
    void open(const QString& server);
    void saveLayout() const;

private:
    ClientManager& m_manager;
    ViewMaker m_makeView;
    QSettings& m_layout;
    /// They have no parent, which would keep them over the main window.
    std::map<QString, std::unique_ptr<ServerWindow>> m_windows;
};

} // namespace beetledeck
