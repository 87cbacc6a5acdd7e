#pragma once

#include "session/client_manager.h"
#include "widgets/shell/server_windows.h"

#include <QTabWidget>

class QSettings;
class QToolButton;

namespace beetledeck {

class TaskTab;

/// The tabs that show one ClientManager's servers, with the controls that apply to all of them.
class ConsoleTabs : public QTabWidget {
    Q_OBJECT

public:
    /// The manager and the layout must outlive the tabs.
    ConsoleTabs(ClientManager& manager, QSettings& layout, const QStringList& journals);

    void showServer(const QString& name);
    /// Null unless a task's tab is the current one.
    ClientHandle* currentClient() const;
    /// Opens the journal in a tab of its own. A file that cannot be read raises an alert.
    void openJournal(const QString& path);
    void saveLayout() const;
    /// The journals that are open. They depend on no server, so they outlive a new world or language.
    QStringList journals() const;

signals:
    void newWorldRequested();

private:
    void addServerTabs();
    QWidget* makeCorner();
    void refreshAlerts();

    ClientManager& m_manager;
    QSettings& m_layout;
    QToolButton* m_alerts;
    std::vector<TaskTab*> m_taskTabs;
    ServerWindows m_windows;
};

} // namespace beetledeck
