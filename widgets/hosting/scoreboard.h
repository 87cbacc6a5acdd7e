#pragma once

#include "host/contest/broadcast.h"
#include "widgets/common/game_view.h"

#include <QTimer>

class QLabel;
class QStackedWidget;

namespace beetledeck {

class RaceChart;
class Ranking;
class Segmented;
class TextLine;

/// For a projector: the standings, the race, the time, and each server's true map in turn.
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
    void moveOn(int steps);
    void refresh();
    void refreshMap(int index);
    QString clockText() const;

    const Broadcast& m_broadcast;
    net::Clock& m_clock;
    ViewMaker m_makeView;
    TextLine* m_title;
    QLabel* m_time;
    Ranking* m_ranking;
    Segmented* m_servers;
    TextLine* m_caption;
    QStackedWidget* m_maps;
    QLabel* m_noMap;
    RaceChart* m_race;
    std::vector<GameView*> m_views; ///< by server; each is made with its first truth
    std::unique_ptr<net::Alarm> m_nextMap;
    QTimer m_delay;
    bool m_holdsMap = false;
    bool m_hasEnded; ///< stays true while a replay goes back from the end
};

} // namespace beetledeck
