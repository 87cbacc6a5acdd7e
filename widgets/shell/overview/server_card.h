#pragma once

#include "client/client_handle.h"
#include "client/model/server_health.h"
#include "widgets/common/game_view.h"

#include <QAbstractButton>

class QGridLayout;
class QLabel;

namespace beetledeck {

class ElidedLabel;
class HealthBadge;
class Practice;
class Sparkline;

/// What is amiss on a server, with a button if accepting a plan would mend it.
class TroubleLine : public QWidget {
    Q_OBJECT

public:
    TroubleLine(ClientHandle& client, int lines);
    void present(const ServerHealth& health);
    const ServerHealth& health() const;

private:
    HealthBadge* m_badge;
    QAbstractButton* m_fix;
};

/// One server on the Overview: its live map, its rate and trend, its mode, and its trouble if it has one.
class ServerCard : public QAbstractButton {
    Q_OBJECT

public:
    /// `practice` is null in a contest.
    ServerCard(ClientHandle& client, const Practice* practice, ViewMaker makeView);

    void refreshFigures();
    /// Returns false if there was nothing new to draw.
    bool refreshMap();
    const ServerHealth& health() const { return m_trouble->health(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ClientHandle& m_client;
    const Practice* m_practice;
    ViewMaker m_makeView;
    QGridLayout* m_grid;
    QLabel* m_rate;
    QAbstractButton* m_mode;
    ElidedLabel* m_score;
    Sparkline* m_trend;
    TroubleLine* m_trouble;
    GameView* m_view = nullptr; ///< made when it is first shown
    bool m_mapIsStale = true;
};

} // namespace beetledeck
