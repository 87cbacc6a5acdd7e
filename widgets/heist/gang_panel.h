#pragma once

#include "widgets/heist/city_scene.h"

#include <QTabWidget>

namespace beetledeck {
class DataTable;
}

namespace beetledeck::heist::ui {

class CityMap;
class Roster;

/// The tables of teams and banks, linked to the map, and the roster.
class GangPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit GangPanel(CityMap& map);

    void present(const std::shared_ptr<const Snapshot>& snapshot);
    Roster* roster() const { return m_roster; }

signals:
    void bankActivated(beetledeck::heist::Cell cell);

private:
    void followMap();
    void selectBanksOnMap();

    CityMap& m_map;
    DataTable* m_teams;
    DataTable* m_banks;
    Roster* m_roster;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::set<int> m_followedBanks;
};

} // namespace beetledeck::heist::ui
