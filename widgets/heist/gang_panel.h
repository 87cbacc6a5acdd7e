#pragma once

#include "widgets/heist/scene/city_scene.h"

#include <QTabWidget>

namespace beetledeck {
class DataTable;
}

namespace beetledeck::heist::ui {

class CityMap;
class RecruitPanel;

/// The tables of teams and banks, whose selection is linked to the map, and the page for recruits.
class GangPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit GangPanel(CityMap& map);

    void present(const std::shared_ptr<const Snapshot>& snapshot);
    RecruitPanel* recruitPanel() const { return m_recruitPanel; }

signals:
    void bankActivated(beetledeck::heist::Cell cell);

private:
    void followMap();
    void selectBanksOnMap();

    CityMap& m_map;
    DataTable* m_teams;
    DataTable* m_banks;
    RecruitPanel* m_recruitPanel;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::set<int> m_followedBanks;
};

} // namespace beetledeck::heist::ui
