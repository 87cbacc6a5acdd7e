#pragma once

#include "games/heist/model/snapshot.h"
#include "widgets/common/game_view.h"
#include "widgets/common/guide.h"

namespace beetledeck::heist::ui {

class CityMap;
class GangPanel;
class TeamCard;
class WaitingCard;

class View : public GameView {
    Q_OBJECT

public:
    View();

    void present(const Frame& frame) override;
    QWidget* panel() const override;
    void pointOut(const std::optional<Command>& command) override;
    void showPlan(const Plan* plan) override;
    void choosePlan(const Plan* plan) override;
    std::optional<QRectF> screenArea(const Place& place) const override;

    CityMap* map() const { return m_map; }

private:
    void addTools();
    void addSwitches();
    void addKeys();
    void addCards();
    void fillLegend();
    QAction* onTrigger(QAction* action, const std::function<void()>& act);

    void orderSelected(const std::function<Command(const Team&)>& commandFor);
    void sendTo(Cell cell, bool queued);
    void explore(Area area);
    void draft();
    void repeatTour();
    void selectNextTeam();
    void cancel();
    void refreshTools();
    QString currentHint() const;

    std::shared_ptr<const Snapshot> m_snapshot;
    CityMap* m_map;
    GangPanel* m_panel;
    TeamCard* m_teamCard = nullptr;
    WaitingCard* m_waitingCard = nullptr;
    std::vector<QAction*> m_teamTools;
    QAction* m_tour = nullptr;
    QAction* m_explore = nullptr;
    QAction* m_cancelJobs = nullptr;
    bool m_hasPilot = true;
    bool m_triesBanks = true; ///< the explorers of the area that is being marked
};

/// The game's summary for the quick help, and its lesson.
Guide guide();

} // namespace beetledeck::heist::ui
