#pragma once

#include "engine/deck.h"

#include <QWidget>

class QGridLayout;

namespace beetledeck {

class DataTable;

/// Every server at a glance, with the alerts and, in practice, the standings.
class Overview : public QWidget {
    Q_OBJECT

public:
    explicit Overview(Deck& deck);

signals:
    void serverOpened(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeServerGrid();
    void addServerRow(QGridLayout& grid, SeatHandle& seat);
    QWidget* makeStandings();
    QWidget* makeAlerts();
    void refresh();
    void refreshStandings();
    void refreshAlerts();

    Deck& m_deck;
    std::vector<std::function<void()>> m_rowRefreshers;
    DataTable* m_standings = nullptr;
    DataTable* m_alerts = nullptr;
    QTimer m_delay;
};

} // namespace beetledeck
