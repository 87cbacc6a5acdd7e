#pragma once

#include "session/client_manager.h"
#include "widgets/common/game_view.h"

class QCheckBox;
class QStackedWidget;

namespace beetledeck {

class Segmented;
class ServerPane;

/// One task's tab: a switch between its servers, and the chosen server's bar and pane.
class TaskTab : public QWidget {
    Q_OBJECT

public:
    /// The deck must have a client of the task. Its layout is read from `layout`, which must outlive it.
    TaskTab(ClientManager& manager, const Task& task, ViewMaker makeView, QSettings& layout);

    const Task& task() const { return m_task; }
    /// Does nothing for a server of another task, and says so.
    bool showServer(const QString& name);
    ClientHandle& currentClient() const;
    void saveLayout() const;

signals:
    void windowWanted(const QString& server);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showCurrent();
    void refresh();

    const Task& m_task;
    const Practice* m_practice;
    std::vector<ClientHandle*> m_clients;
    ViewMaker m_makeView;
    QSettings& m_layout;
    Segmented* m_servers;
    QCheckBox* m_allAutopilots;
    QStackedWidget* m_bars;
    QStackedWidget* m_stack;
    std::vector<ServerPane*> m_panes; ///< each made when first shown
};

} // namespace beetledeck
