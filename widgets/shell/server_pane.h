#pragma once

#include "widgets/common/game_view.h"

class QSplitter;
class QTabWidget;

namespace beetledeck {

class BotPanel;
class HistoryChart;
class OrderList;
class Practice;
class ReplayBar;
class StandingsTable;
class WireLog;

/// One server's game view, with the column of panels that serve it. It shows a live client or a journal's replay.
class ServerPane : public QWidget {
    Q_OBJECT

public:
    ServerPane(ClientHandle& client, GameView* view);
    /// Only a replay. Throws BadInput.
    ServerPane(const QString& journal, const Task& task, GameView* view);

    /// Adds the standings, the rivals' curves and the revealed truth. The practice must outlive the pane.
    void showRivals(const Practice& practice);
    /// Leaves the view, its own panel and the orders: enough for a lesson.
    void showEssentialsOnly();
    const Task& task() const { return m_task; }
    GameView& view() const { return *m_view; }

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

signals:
    /// A pane without a client has nothing left to show.
    void closed();
    void replayToggled(bool replaying);
    /// Empty once the pane is back to the present.
    void pastShown(const std::optional<beetledeck::ClientStatus>& past);

protected:
    void showEvent(QShowEvent* event) override;

private:
    ServerPane(ClientHandle* client, const Task& task, GameView* view);

    void openReplay(const QString& journal, const QString& closeText);
    void toggleReplay();
    void refresh();
    void showLive();
    void showMoment();

    ClientHandle* m_client;
    const Task& m_task;
    GameView* m_view;
    QSplitter* m_down;
    QSplitter* m_across;
    QSplitter* m_column;
    QTabWidget* m_tabs;
    OrderList* m_orders;
    WireLog* m_wire;
    HistoryChart* m_chart;
    BotPanel* m_bot;
    ReplayBar* m_replay = nullptr;
    const Practice* m_practice = nullptr;
    StandingsTable* m_standings = nullptr;
};

} // namespace beetledeck
