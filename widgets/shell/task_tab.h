#pragma once

#include "session/client_manager.h"
#include "widgets/common/game_view.h"

class QStackedWidget;

namespace beetledeck {

class SegmentedButtons;
class ServerPane;

/// One task's tab: a switch between its servers, and the chosen server's bar and pane.
class TaskTab : public QWidget {
    Q_OBJECT

public:
    /// The manager must have a client of the task. `layout` must outlive the tab.
    TaskTab(ClientManager& manager, const Task& task, ViewMaker makeView, QSettings& layout);

    /// Returns false, and keeps the current server, if the named one belongs to another task.
    bool showServer(const QString& name);
    ClientHandle& currentClient() const;
    /// Call it while the tab is shown.
    void replayAt(int turn);
    void saveLayout() const;

signals:
    void windowRequested(const QString& server);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showCurrent();

    const Task& m_task;
    const Practice* m_practice;
    std::vector<ClientHandle*> m_clients;
    ViewMaker m_makeView;
    QSettings& m_layout;
    SegmentedButtons* m_servers;
    QStackedWidget* m_bars;
    QStackedWidget* m_stack;
    std::vector<ServerPane*> m_panes; ///< each made when first shown
};

} // namespace beetledeck
