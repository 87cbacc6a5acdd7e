#pragma once

#include "session/client_manager.h"
#include "widgets/drills/drills_tab.h"
#include "widgets/shell/server_windows.h"

#include <QTabWidget>

class QSettings;
class QToolButton;

namespace beetledeck {

class TaskTab;
class Wall;

/// The tabs that show one ClientManager's servers, with the controls that apply to all of them.
class ConsoleTabs : public QTabWidget {
    Q_OBJECT

public:
    /// Open journals and drills. They depend on no server, so they are carried over when the tabs are rebuilt for a new
    /// world or language.
    struct OfflineWork {
        QStringList journals;
        drills::ui::DrillsTab::Work drills;
    };

    /// The manager and the layout must outlive the tabs.
    ConsoleTabs(ClientManager& manager, QSettings& layout, const OfflineWork& work);

    void showServer(const QString& name);
    void showWall();
    /// Null unless a task's tab is the current one.
    ClientHandle* currentClient() const;
    /// Opens the journal in a tab of its own. A file that cannot be read raises an alert.
    void openJournal(const QString& path);
    void saveLayout() const;
    OfflineWork offlineWork() const;

signals:
    void newWorldRequested();

private:
    void addServerTabs();
    QWidget* makeCorner();
    void refreshAlerts();

    ClientManager& m_manager;
    QSettings& m_layout;
    QToolButton* m_alerts;
    drills::ui::DrillsTab* m_drills;
    std::vector<TaskTab*> m_taskTabs;
    Wall* m_wall = nullptr;
    ServerWindows m_windows;
};

} // namespace beetledeck
