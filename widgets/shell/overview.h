#pragma once

#include "session/client_manager.h"

#include <QWidget>

class QGridLayout;

namespace beetledeck {

class DataTable;

/// Every server at a glance, with the alerts and, in practice, the standings.
class Overview : public QWidget {
    Q_OBJECT

public:
    explicit Overview(ClientManager& manager);

signals:
    void serverOpened(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeServerGrid();
    void addServerRow(QGridLayout& grid, ClientHandle& client);
    QWidget* makeStandings();
    QWidget* makeAlerts();
    void refresh();
    void refreshStandings();
    void refreshAlerts();

    ClientManager& m_manager;
    std::vector<std::function<void()>> m_rowRefreshers;
    DataTable* m_standings = nullptr;
    DataTable* m_alerts = nullptr;
    QTimer m_refreshDelay;
};

} // namespace beetledeck
