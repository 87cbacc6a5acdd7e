#pragma once

#include "session/client_manager.h"
#include "widgets/common/game_view.h"

class QLabel;

namespace beetledeck {

class DataTable;
class ElidedLabel;
class ServerCard;

/// A live card for every server. Above them are our rank in practice and the servers in trouble, the costliest first;
/// below them the alerts, if there are any.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(ClientManager& manager, const ViewMaker& makeView);

signals:
    void serverOpened(const QString& name);
    void windowRequested(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeCards(const ViewMaker& makeView);
    QWidget* makeAlerts();
    void refreshFigures();
    void refreshNextMap();
    void refreshTroubles();
    void refreshStandings();
    void refreshAlerts();

    ClientManager& m_manager;
    std::vector<ServerCard*> m_cards;
    QLabel* m_standings;
    ElidedLabel* m_troubles;
    DataTable* m_alerts = nullptr;
    std::size_t m_nextMap = 0;
    QTimer m_figureTicker;
    QTimer m_mapTicker;
};

} // namespace beetledeck
