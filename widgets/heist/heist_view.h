#pragma once

#include "games/heist/model/snapshot.h"
#include "widgets/common/game_view.h"

namespace beetledeck::heist::ui {

class CityMap;
class GangPanel;

class View : public GameView {
    Q_OBJECT

public:
    View();

    void present(const Frame& frame) override;
    QWidget* panel() const override;

    CityMap* map() const { return m_map; }

private:
    void addTools();
    void addLegend();
    void orderSelected(const std::function<Command(const Team&)>& commandFor);
    void sendTo(Cell cell);
    void explore(Area area);
    void selectNextTeam();
    void refreshTools();

    std::shared_ptr<const Snapshot> m_snapshot;
    CityMap* m_map;
    GangPanel* m_panel;
    std::vector<QAction*> m_teamTools;
    QAction* m_explore = nullptr;
};

} // namespace beetledeck::heist::ui
