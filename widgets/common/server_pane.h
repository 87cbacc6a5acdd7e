#pragma once

#include "widgets/common/game_view.h"

class QSplitter;
class QTabWidget;

namespace beetledeck {

class HistoryChart;
class OrderList;
class WireLog;

/// One server's game view, with the column of panels that serve it.
class ServerPane : public QWidget {
    Q_OBJECT

public:
    ServerPane(SeatHandle& seat, GameView* view);

    GameView* view() const { return m_view; }
    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    SeatHandle& m_seat;
    GameView* m_view;
    QSplitter* m_across;
    QSplitter* m_column;
    QTabWidget* m_tabs;
    OrderList* m_orders;
    WireLog* m_wire;
    HistoryChart* m_chart;
};

} // namespace beetledeck
