#pragma once

#include "client/model/status.h"
#include "widgets/common/game_view.h"

#include <QMainWindow>

namespace beetledeck {

class BotPanel;
class ClientHandle;
class HistoryChart;
class OrderList;
class PanelDocks;
class PlanList;
class Practice;
class ReplayBar;
class StandingsTable;
class WireLog;

/// One server's game view, with the docked panels that serve it. It shows a live client or a journal's replay.
class ServerPane : public QMainWindow {
    Q_OBJECT

public:
    ServerPane(ClientHandle& client, GameView* view);
    /// Makes a pane that only replays a journal. Throws BadInput.
    ServerPane(const QString& journal, const Task& task, GameView* view);

    ~ServerPane() override;

    /// Null if the window shows no pane.
    static ServerPane* shownIn(const QWidget& window);

    /// Adds the standings, the rivals' curves and the revealed truth. The practice must outlive the pane.
    void showRivals(const Practice& practice);
    /// Hides everything but the view, the plans, the game's panel and the orders, which are all that a lesson needs.
    void showEssentialsOnly();
    /// Shows that turn in the replay.
    void replayAt(int turn);
    const Task& task() const { return m_task; }
    GameView& view() const { return *m_view; }
    PanelDocks& docks() const { return *m_docks; }

    /// These two are for the view and the chart. The docks keep their own arrangement.
    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

signals:
    /// The user has closed the replay of a pane that has no live client.
    void closed();
    /// Gives the status of the replayed turn. It is empty once the pane shows the live game again.
    void pastShown(const std::optional<beetledeck::ClientStatus>& past);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    ServerPane(ClientHandle* client, const QString& journal, const Task& task, GameView* view);

    void addPanels();
    void openReplay(const QString& journal, const QString& closeText);
    void toggleReplay();
    void refresh();
    void showLive();
    void showReplayedTurn();

    ClientHandle* m_client;
    const Task& m_task;
    GameView* m_view;
    PanelDocks* m_docks;
    PlanList* m_plans;
    OrderList* m_orders;
    WireLog* m_wire;
    HistoryChart* m_chart;
    BotPanel* m_bot;
    ReplayBar* m_replay = nullptr;
    const Practice* m_practice = nullptr;
    StandingsTable* m_standings = nullptr;
};

} // namespace beetledeck
