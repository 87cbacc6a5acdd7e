#pragma once

#include "widgets/common/game_view.h"
#include "widgets/shell/indicators.h"

class QBoxLayout;

namespace beetledeck {

class ElidedLabel;
class Practice;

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
    QBoxLayout* m_mapSlot;
    ElidedLabel* m_headline;
    ModeButton* m_mode;
    ElidedLabel* m_score;
    Sparkline* m_trend;
    TroubleLine* m_trouble;
    GameView* m_view = nullptr; ///< made when it is first shown
    bool m_mapIsStale = true;
};

} // namespace beetledeck
