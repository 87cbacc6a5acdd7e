#pragma once

#include "host/contest/broadcast.h"
#include "widgets/common/game_view.h"

#include <QTimer>

class QLabel;
class QStackedWidget;

namespace beetledeck {

class RaceChart;
class Ranking;
class SegmentedButtons;
class ElidedLabel;

/// A screen for a projector. It shows the standings, their history, the time, and each server's true map in turn.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    /// The source and the clock must outlive it.
    Scoreboard(const Broadcaster& source, net::Clock& clock, ViewMaker makeView);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addKeys();
    void showServer(int index);
    void advanceMap(int steps);
    void refresh();
    void refreshMap(int index);
    QString clockText() const;

    const Broadcast& m_broadcast;
    net::Clock& m_clock;
    ViewMaker m_makeView;
    ElidedLabel* m_title;
    QLabel* m_time;
    Ranking* m_ranking;
    SegmentedButtons* m_servers;
    ElidedLabel* m_caption;
    QStackedWidget* m_maps;
    QLabel* m_noMap;
    RaceChart* m_race;
    std::vector<GameView*> m_views; ///< by server; each is made when its first state arrives
    std::unique_ptr<net::Alarm> m_nextMap;
    QTimer m_refreshDelay;
    bool m_holdsMap = false;
    bool m_hasEnded; ///< stays true while a replay goes back from the end
};

} // namespace beetledeck
