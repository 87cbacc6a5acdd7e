#include "widgets/heist/heist_view.h"

#include "widgets/common/legend.h"
#include "widgets/heist/city_map.h"
#include "widgets/heist/city_marks.h"
#include "widgets/heist/gang_panel.h"
#include "widgets/heist/roster.h"

#include <QLineEdit>
#include <QToolBar>

namespace beetledeck::heist::ui {

View::View() : m_map(new CityMap), m_panel(new GangPanel(*m_map))
{
    m_panel->setParent(this);
    addTools();
    setCentre(m_map, m_map);
    connect(addTool("wholeCity", tr("Whole city"), Qt::Key_W, tr("Show the whole city")), &QAction::triggered, m_map,
            &CityMap::showWholeCity);
    addLegend();
    connect(m_map, &CityMap::changed, this, &View::refreshTools);
    connect(m_map, &CityMap::cellChosen, this, &View::sendTo);
    connect(m_map, &CityMap::areaChosen, this, &View::explore);
    connect(m_panel, &GangPanel::bankActivated, this, &View::sendTo);
    connect(m_panel->roster(), &Roster::ordered, this, &GameView::ordered);
}

void View::present(const Frame& frame)
{
    const auto previous = std::exchange(m_snapshot, std::static_pointer_cast<const Snapshot>(frame.snapshot));
    m_map->present(m_snapshot, frame.status.proposals,
                   frame.status.mode != Mode::Manual &&
                       (frame.status.mode != Mode::External || frame.status.pilotStandsIn));
    m_panel->present(m_snapshot);
    // A team that the operator has just made is the one that they want to send somewhere.
    for (const auto& [id, team] : m_snapshot->state.teams()) {
        if (previous && previous->state.city() && team.held && team.trail.empty() &&
            !previous->state.teams().contains(id)) {
            m_map->select({id});
            // Typing must not turn into the map's keys.
            if (!qobject_cast<QLineEdit*>(window()->focusWidget()))
                m_map->setFocus();
        }
    }
    refreshTools();
}

QWidget* View::panel() const
{
    return m_panel;
}

void View::addTools()
{
    const auto onTrigger = [this](QAction* action, const std::function<void()>& act) {
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    const auto forEachTeam = [this](const std::function<Command(const Team&)>& commandFor) {
        return [this, commandFor] { orderSelected(commandFor); };
    };
    onTrigger(addTool("nextTeam", tr("Next team"), Qt::Key_N, tr("Select the next team; Ctrl+A selects all")),
              [this] { selectNextTeam(); });
    toolBar()->addSeparator();
    m_teamTools = {
        onTrigger(addTool("rob", tr("Rob"), Qt::Key_R, tr("Rob the bank where the team stands")),
                  forEachTeam([](const Team& team) { return teamCommand(verb::robBank, team.id); })),
        m_explore = onTrigger(addTool("explore", tr("Explore"), Qt::Key_E, tr("Mark an area to search for banks")),
                              [this] { m_map->setPickingArea(!m_map->picksArea()); }),
        onTrigger(addTool("home", tr("Go home"), Qt::Key_H, tr("Bring the loot to the nest")),
                  forEachTeam([this](const Team& team) {
                      return teamCommand(verb::send, team.id, m_snapshot->state.city()->nest);
                  })),
        onTrigger(addTool("halt", tr("Halt"), Qt::Key_S, tr("Stay where it is")), forEachTeam([](const Team& team) {
                      return teamCommand(verb::send, team.id, team.step.value_or(team.cell));
                  })),
        onTrigger(addTool("release", tr("Hand back"), Qt::Key_P, tr("Give the team back to the pilot")),
                  forEachTeam([](const Team& team) { return teamCommand(verb::release, team.id); })),
        onTrigger(addTool("dismantle", tr("Dismantle"), Qt::Key_Delete, tr("Free its thieves; only in the nest")),
                  forEachTeam([](const Team& team) { return teamCommand(verb::dismantleTeam, team.id); })),
    };
    m_explore->setCheckable(true);
    onTrigger(addKey(Qt::Key_Escape),
              [this] { m_map->picksArea() ? m_map->setPickingArea(false) : m_map->select({}); });
    onTrigger(addKey(QKeySequence::SelectAll), [this] {
        std::set<TeamId> all;
        for (const auto& [id, team] : m_snapshot->state.teams())
            all.insert(id);
        m_map->select(std::move(all));
    });
}

void View::addLegend()
{
    const auto square = [](QPointF centre) { return QRect(centre.toPoint() - QPoint(6, 6), QSize(12, 12)); };
    legend()->setScale(tr("Money in a bank"), richestBank);
    legend()->addMark(tr("Unopened bank"), [=](QPainter& painter, QPointF centre, const Theme& theme) {
        drawBank(painter, square(centre), std::nullopt, theme);
    });
    legend()->addMark(
        tr("Nest"), [](QPainter& painter, QPointF centre, const Theme& theme) { drawNest(painter, centre, 7, theme); });
    for (const bool held : {false, true}) {
        legend()->addMark(held ? tr("Under your orders") : tr("Team and its load"),
                          [held](QPainter& painter, QPointF centre, const Theme& theme) {
                              drawTeam(painter, centre, 6, held ? 0 : 0.6, held, theme);
                          });
    }
    legend()->addMark(tr("Pilot's route"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        painter.fillRect(QRectF(centre - QPointF(7, 1), QSizeF(14, 2)), theme.ghost);
    });
    legend()->addMark(tr("Explored"), [=](QPainter& painter, QPointF centre, const Theme& theme) {
        painter.fillRect(square(centre), Terrain::groundColour(theme));
    });
}

void View::orderSelected(const std::function<Command(const Team&)>& commandFor)
{
    std::vector<Command> commands;
    for (const TeamId id : m_map->selection())
        commands.push_back(commandFor(m_snapshot->state.teams().at(id)));
    if (!commands.empty())
        emit ordered(commands);
}

void View::sendTo(Cell cell)
{
    const Verb& errand = m_snapshot->state.bankAt(cell) ? verb::raid : verb::send;
    orderSelected([&](const Team& team) { return teamCommand(errand, team.id, cell); });
}

void View::explore(Area area)
{
    orderSelected([&](const Team& team) { return exploreArea(team.id, area); });
}

void View::selectNextTeam()
{
    const auto& teams = m_snapshot->state.teams();
    if (teams.empty())
        return;
    auto next = m_map->selection().empty() ? teams.begin() : teams.upper_bound(*m_map->selection().rbegin());
    if (next == teams.end())
        next = teams.begin();
    m_map->select({next->first});
    m_map->focusCell(next->second.cell);
    m_map->setFocus();
}

void View::refreshTools()
{
    const State& state = m_snapshot->state;
    const std::set<TeamId>& selection = m_map->selection();
    for (QAction* tool : m_teamTools)
        tool->setEnabled(!selection.empty());
    m_explore->setChecked(m_map->picksArea());

    const auto aim = m_map->aim();
    if (m_map->picksArea()) {
        setHint(tr("Drag over the area to explore, or mark two corners with Enter. Esc cancels."));
    } else if (state.teams().empty()) {
        setHint(tr("There is no team yet. Open Recruits on the right, train some, and make a team."));
    } else if (selection.empty()) {
        setHint(tr("Click a team to select it, or Shift+drag around several."));
    } else if (!aim) {
        setHint(tr("Click a cell to send the selected teams there, or a bank to raid it. Esc deselects."));
    } else {
        const int steps = distance(state.teams().at(*selection.begin()).cell, *aim);
        const QString action = state.bankAt(*aim)
                                   ? tr("Click or Enter: raid the bank at %1, %2, in %n turn(s)", nullptr, steps)
                                   : tr("Click or Enter: go to %1, %2, in %n turn(s)", nullptr, steps);
        setHint(action.arg(aim->row).arg(aim->column));
    }
}

} // namespace beetledeck::heist::ui
