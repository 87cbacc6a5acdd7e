#pragma once

#include "session/client_manager.h"
#include "widgets/common/game_view.h"

class QBoxLayout;
class QLabel;

namespace beetledeck {

class DataTable;
class ServerCard;
class TroubleLine;

/// A live card for every server; beside them the troubles, the costliest first, and in practice the standings; and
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
    QWidget* makeSideColumn();
    QWidget* makeAlerts();
    void refreshFigures();
    void refreshNextMap();
    void refreshTroubles();
    void refreshStandings();
    void refreshAlerts();

    ClientManager& m_manager;
    std::vector<ServerCard*> m_cards;
    std::vector<TroubleLine*> m_troubles; ///< one for each card
    QBoxLayout* m_troubleList = nullptr;
    QLabel* m_allIsWell = nullptr;
    DataTable* m_standings = nullptr;
    DataTable* m_alerts = nullptr;
    std::size_t m_nextMap = 0;
    QTimer m_figureTicker;
    QTimer m_mapTicker;
};

} // namespace beetledeck
