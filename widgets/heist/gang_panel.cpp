#include "widgets/heist/gang_panel.h"

#include "widgets/common/data_table.h"
#include "widgets/heist/map/city_map.h"
#include "widgets/heist/recruit_panel.h"
#include "widgets/heist/scene/city_texts.h"

#include <numeric>

namespace beetledeck::heist::ui {
namespace {

DataTable::Value teamValue(const Snapshot& snapshot, const QString& name, int key, int column)
{
    const Team& team = snapshot.state.teams().at(TeamId(key));
    switch (column) {
    case 0: return {static_cast<double>(key), name};
    case 1: return {static_cast<double>(team.loot), QString("%1/%2").arg(team.loot).arg(team.capacity)};
    case 2: return {static_cast<double>(team.dexterity)};
    default: return {team.held ? 0.0 : 1.0, activityText(team, snapshot)};
    }
}

DataTable::Value bankValue(const State& state, int key, int column)
{
    const Bank& bank = state.banks()[key];
    switch (column) {
    case 0: return {static_cast<double>(distance(bank.cell, state.city()->nest))};
    case 1:
        return bank.lastRobbed ? DataTable::Value{std::round(bank.moneyAt(state.turn()))} : DataTable::Value{-1, "?"};
    case 2: return {static_cast<double>(bank.leastSecurity + bank.mostSecurity), securityText(bank)};
    case 3: return {static_cast<double>(state.turn() - bank.lastVisit)};
    default: return {static_cast<double>(bank.takings)};
    }
}

} // namespace

GangPanel::GangPanel(CityMap& map)
    : m_map(map), m_teams(new DataTable({{tr("Team")},
                                         {tr("Loot"), tr("What it carries, and its capacity")},
                                         {tr("Dex."), tr("Its total dexterity")},
                                         {tr("Doing"), {}, true}})),
      m_banks(new DataTable({{tr("Steps"), tr("From the nest")},
                             {tr("Money"), tr("An estimate")},
                             {tr("Security"), tr("As far as our robberies have shown")},
                             {tr("Ago"), tr("Turns since our last visit")},
                             {tr("Taken"), tr("All that we have taken from it")}})),
      m_recruitPanel(new RecruitPanel)
{
    m_teams->setObjectName("teams");
    m_banks->setObjectName("banks");
    m_banks->sortByColumn(0, Qt::AscendingOrder);
    for (QWidget* page : std::initializer_list<QWidget*>{m_teams, m_banks, m_recruitPanel})
        addTab(page, {});

    connect(&map, &CityMap::changed, this, &GangPanel::followMap);
    connect(m_teams, &DataTable::keysSelected, this, [this] {
        std::set<TeamId> teams;
        for (const int key : m_teams->selectedKeys())
            teams.emplace(key);
        m_map.select(teams);
        if (teams.size() == 1)
            m_map.focusCell(m_snapshot->state.teams().at(*teams.begin()).cell);
    });
    connect(m_banks, &DataTable::keysSelected, this, &GangPanel::selectBanksOnMap);
    connect(m_banks, &DataTable::keyActivated, this,
            [this](int key) { emit bankActivated(m_snapshot->state.banks()[key].cell); });
}

void GangPanel::present(const std::shared_ptr<const Snapshot>& snapshot)
{
    m_snapshot = snapshot;
    const State& state = snapshot->state;
    std::vector<int> teams;
    for (const auto& [id, team] : state.teams())
        teams.push_back(id.value);
    std::vector<int> banks(state.banks().size());
    std::iota(banks.begin(), banks.end(), 0);
    setTabText(0, tr("Teams %L1").arg(teams.size()));
    setTabText(1, tr("Banks %L1").arg(banks.size()));
    setTabText(2, tr("Recruits %L1").arg(state.recruits()));
    m_teams->setRows(std::move(teams), [snapshot, names = m_map.scene().names](int key, int column) {
        return teamValue(*snapshot, names.at(TeamId(key)), key, column);
    });
    m_banks->setRows(std::move(banks),
                     [snapshot](int key, int column) { return bankValue(snapshot->state, key, column); });
    m_recruitPanel->present(snapshot);
    followMap();
}

void GangPanel::followMap()
{
    if (!m_snapshot)
        return;
    std::set<int> teams;
    for (const TeamId id : m_map.selection())
        teams.insert(id.value);
    if (teams != m_teams->selectedKeys())
        m_teams->selectKeys(teams);

    std::set<Cell> cells = m_map.scene().banks;
    if (cells.empty() && m_map.cursorCell())
        cells.insert(*m_map.cursorCell());
    std::set<int> banks;
    for (const Cell cell : cells) {
        if (const Bank* bank = m_snapshot->state.bankAt(cell))
            banks.insert(static_cast<int>(bank - m_snapshot->state.banks().data()));
    }
    if (std::exchange(m_followedBanks, banks) == banks || banks == m_banks->selectedKeys())
        return;
    m_banks->selectKeys(banks);
    m_banks->scrollTo(m_banks->selectionModel()->selectedRows().value(0));
}

void GangPanel::selectBanksOnMap()
{
    std::set<Cell> cells;
    for (const int key : m_banks->selectedKeys())
        cells.insert(m_snapshot->state.banks()[key].cell);
    if (cells.empty())
        m_map.placeCursor(std::nullopt);
    // With a team selected, Enter on a row must raid that bank, and not accept a draft.
    if (m_map.selection().empty())
        m_map.selectBanks(cells);
    if (cells.size() == 1)
        m_map.focusCell(*cells.begin());
}

} // namespace beetledeck::heist::ui
