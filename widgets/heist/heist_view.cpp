#include "widgets/heist/heist_view.h"

#include "client/model/frame.h"
#include "games/heist/model/advice.h"
#include "widgets/common/legend.h"
#include "widgets/heist/gang_panel.h"
#include "widgets/heist/map/city_map.h"
#include "widgets/heist/map_cards.h"
#include "widgets/heist/recruit_panel.h"
#include "widgets/heist/scene/city_marks.h"
#include "widgets/heist/scene/city_texts.h"
#include "widgets/heist/tools/tools.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolBar>

namespace beetledeck::heist::ui {
namespace {

PilotRole pilotRoleIn(const ClientStatus& status)
{
    if (status.mode == Mode::Assist)
        return PilotRole::Proposing;
    const bool plays = status.mode == Mode::Autopilot || (status.mode == Mode::External && status.pilotStandsIn);
    return plays ? PilotRole::Playing : PilotRole::Off;
}

} // namespace

View::View() : GameView("heist"), m_map(new CityMap), m_panel(new GangPanel(*m_map))
{
    m_panel->setParent(this);
    m_map->addTool<MinimapTool>(*m_map);
    m_map->addTool<RubberBandTool>(*m_map);
    m_map->addTool<SelectTool>(*m_map);
    m_map->addTool<SendTool>(*m_map);
    addTeamTools();
    beginToolRow();
    addGangTools();
    setCentre(m_map, m_map);
    onTrigger(fitAction(), [this] { m_map->follow(false); });
    onTrigger(addTool("wholeCity", tr("Whole city"), Qt::Key_W, tr("Show the whole city")),
              [this] { m_map->showWholeCity(); });
    addKeys();
    addCards();
    addLegend();
    connect(m_map, &CityMap::changed, this, &View::refreshTools);
    connect(m_map, &CityMap::cellChosen, this, &View::sendTo);
    connect(m_map, &CityMap::areaChosen, this, &View::explore);
    connect(m_panel, &GangPanel::bankActivated, this, [this](Cell cell) {
        if (m_map->selection().empty())
            return;
        sendTo(cell, false);
        m_map->selectBanks({});
    });
    connect(m_panel->recruitPanel(), &RecruitPanel::ordered, this, &GameView::ordered);
}

void View::present(const Frame& frame)
{
    const auto previous = std::exchange(m_snapshot, std::static_pointer_cast<const Snapshot>(frame.snapshot));
    m_map->present(m_snapshot, frame.status.replayedOrders, pilotRoleIn(frame.status), replaying());
    if (m_map->isMiniature())
        return;
    m_panel->present(m_snapshot);
    // A team that the operator has just made by hand is the one that they want to send somewhere.
    for (const auto& [id, team] : m_snapshot->state.teams()) {
        if (previous && previous->state.city() && team.held && !team.assignment && team.trail.empty() &&
            !previous->state.teams().contains(id)) {
            m_map->select({id});
            // Do not take the focus from a text field, or the rest of the typing would trigger the map's shortcuts.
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

void View::pointOut(const std::optional<Command>& command)
{
    m_map->pointOut(command);
}

std::optional<QRectF> View::screenArea(const Place& place) const
{
    if (place.kind != Place::Kind::Pair || !m_map->scene().hasCity())
        return std::nullopt;
    return m_map->toScreen(QRectF(place.second - 1, place.first - 1, 1, 1));
}

void View::addTeamTools()
{
    const auto forEachTeam = [this](const std::function<Command(const Team&)>& commandFor) {
        return [this, commandFor] { orderSelected(commandFor); };
    };
    onTrigger(addTool("nextTeam", tr("Next team"), Qt::Key_N, tr("Select the next team; Ctrl+A selects all")),
              [this] { selectNextTeam(); });
    toolBar()->addSeparator();
    m_tour = onTrigger(
        addTool("tour", tr("Tour"), Qt::Key_T, tr("Send the selected teams round the selected banks, again and again")),
        [this] { tour(); });
    m_teamTools = {
        onTrigger(addTool("rob", tr("Rob"), Qt::Key_R, tr("Rob the bank where the team stands")),
                  forEachTeam([](const Team& team) { return teamCommand(verb::robBank, team.id); })),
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
}

void View::addGangTools()
{
    m_job = onTrigger(addTool("job", tr("Team for this job"), Qt::Key_J,
                              tr("Train and make a team for the selected banks, and send it round them")),
                      [this] { sendJob(); });
    m_explore = onTrigger(addTool("explore", tr("Explore"), Qt::Key_E,
                                  tr("Mark an area to search for banks, by the selected teams or else by new scouts")),
                          [this] { m_map->setPickingArea(!m_map->picksArea()); });
    m_tryBanks = addSwitch("tryBanks", tr("Try banks"), Qt::Key_X,
                           tr("The explorers that you send next rob the banks that they find"), true);
    toolBar()->addSeparator();
    const QAction* yield = addSwitch("yield", tr("Yield"), Qt::Key_Y,
                                     tr("Light up the banks where a raid earns most for its turns"), true);
    m_follow =
        onTrigger(addTool("follow", tr("Follow"), Qt::Key_C, tr("Keep the selected team in the middle of the map")),
                  [this] { m_map->follow(m_follow->isChecked()); });
    for (QAction* action : {m_explore, m_follow})
        action->setCheckable(true);
    connect(yield, &QAction::toggled, m_map, &CityMap::showYield);
}

void View::addKeys()
{
    onTrigger(
        addNamedKey("deselect", tr("Deselect"), Qt::Key_Escape, tr("Stop marking an area, or else select nothing")),
        [this] { cancel(); });
    onTrigger(addNamedKey("allTeams", tr("All teams"), QKeySequence::SelectAll, tr("Select every team")), [this] {
        std::set<TeamId> all;
        for (const auto& [id, team] : m_snapshot->state.teams())
            all.insert(id);
        m_map->select(std::move(all));
    });
    onTrigger(addNamedKey("nextBank", tr("Next bank"), Qt::Key_G,
                          tr("Move the cursor to the bank of the best yield, then to the next best")),
              [this] { pointAtNextBank(); });
    onTrigger(addNamedKey("selectBank", tr("Select the bank"), Qt::Key_B,
                          tr("Select the bank that is pointed at, or deselect it")),
              [this] {
                  if (const auto activeCell = m_map->scene().activeCell())
                      m_map->toggleBank(*activeCell);
              });
    onTrigger(addNamedKey("queue", tr("Queue a stop"), Qt::Key_Q,
                          tr("Add the cell that is pointed at to the selected teams' stops")),
              [this] {
                  if (const auto activeCell = m_map->scene().activeCell())
                      sendTo(*activeCell, true);
              });
    m_cancelJobs =
        onTrigger(addNamedKey("cancelJobs", tr("Call off"), Qt::SHIFT | Qt::Key_J, tr("Call off the waiting jobs")),
                  [this] { emit ordered({{&verb::cancelJobs}}); });
}

void View::addCards()
{
    m_teamCard = new TeamCard;
    m_jobCard = new JobCard(m_map->scene());
    m_waitingCard = new WaitingCard(m_cancelJobs);
    auto* corner = new QVBoxLayout(m_map);
    corner->setContentsMargins(8, 8, 8, 8);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* card : std::initializer_list<QWidget*>{m_jobCard, m_teamCard, m_waitingCard})
        corner->addWidget(card, 0, Qt::AlignLeft);
    corner->addStretch();
    connect(m_jobCard, &JobCard::confirmed, this, &View::sendJob);
}

void View::addLegend()
{
    legend()->setScale(tr("Money"), richestBank);
    const auto add = [this](const QString& text, auto draw, auto... details) {
        legend()->addMark(text, [=](QPainter& painter, QPointF centre, const Theme& theme) {
            draw(painter, centre, details..., theme);
        });
    };
    add(tr("Bank"), drawBank, 15, 70);
    add(tr("Unopened"), drawBank, 15, std::nullopt);
    add(tr("Nest"), drawNest, 7);
    add(tr("Yours, with loot"), drawTeam, 7.5, 0.4, true);
    add(tr("Pilot's"), drawTeam, 7.5, 0, false);
    add(tr("Yield"), drawGlow, 10);
    add(tr("Can open"), drawAccess, 6, Access::Opens);
    add(tr("May open"), drawAccess, 6, Access::Unsure);
    add(tr("Too hard"), drawAccess, 6, Access::Locked);
}

QAction* View::onTrigger(QAction* action, const std::function<void()>& act)
{
    connect(action, &QAction::triggered, this, [this, act] {
        if (m_snapshot)
            act();
    });
    return action;
}

void View::orderSelected(const std::function<Command(const Team&)>& commandFor)
{
    std::vector<Command> commands;
    for (const TeamId id : m_map->selection())
        commands.push_back(commandFor(m_snapshot->state.teams().at(id)));
    if (!commands.empty())
        emit ordered(commands);
}

void View::sendTo(Cell cell, bool queued)
{
    const Verb& directive = queued ? verb::queue : m_snapshot->state.bankAt(cell) ? verb::raid : verb::send;
    orderSelected([&](const Team& team) { return teamCommand(directive, team.id, cell); });
}

void View::explore(Area area)
{
    const bool tries = m_tryBanks->isChecked();
    if (m_map->selection().empty())
        emit ordered({scoutsCommand(proposeScouts(m_snapshot->state, area), area, tries)});
    else
        orderSelected([&](const Team& team) { return exploreArea(team.id, area, tries); });
}

void View::tour()
{
    orderSelected([&](const Team& team) { return tourBanks(team.id, m_jobCard->loop()); });
    m_map->selectBanks({});
}

void View::sendJob()
{
    emit ordered({jobCommand(m_jobCard->skills(), m_jobCard->loop())});
    m_map->setFocus();
    m_map->selectBanks({});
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

void View::pointAtNextBank()
{
    const std::vector<RaidOption> options = bestRaids(m_snapshot->state, m_map->scene().firstTeam());
    if (options.empty())
        return;
    const auto current = std::ranges::find(options, m_map->cursorCell().value_or(Cell()), &RaidOption::bank);
    m_map->focusCell((options.end() - current > 1 ? current[1] : options.front()).bank);
    m_map->setFocus();
}

void View::cancel()
{
    if (m_map->picksArea()) {
        m_map->setPickingArea(false);
        return;
    }
    if (m_jobCard->isAncestorOf(window()->focusWidget()))
        m_map->setFocus();
    m_map->select({});
    m_map->selectBanks({});
}

void View::refreshTools()
{
    if (!m_snapshot || m_map->isMiniature())
        return;
    const CityScene& scene = m_map->scene();
    for (QAction* tool : m_teamTools)
        tool->setEnabled(!scene.teams.empty());
    m_tour->setEnabled(!scene.teams.empty() && !scene.banks.empty());
    m_job->setEnabled(!scene.banks.empty());
    m_cancelJobs->setEnabled(!scene.state().jobs().empty());
    m_explore->setChecked(m_map->picksArea());
    m_follow->setChecked(m_map->follows());
    m_teamCard->present(scene);
    m_jobCard->present();
    m_waitingCard->present(scene.state());
    setHint(currentHint());
}

QString View::currentHint() const
{
    const CityScene& scene = m_map->scene();
    const State& state = scene.state();
    const Team* team = scene.firstTeam();
    if (m_map->picksArea()) {
        return team ? tr("Drag over the area to explore, or mark two corners with Enter. Esc cancels.")
                    : tr("Drag over an area, or mark two corners with Enter: new scouts will search it. Esc cancels.");
    }
    if (std::ssize(scene.banks) == mostAssignedStops)
        return tr("A tour takes %1 banks at most, so only those nearest to the nest are selected. Esc deselects.")
            .arg(mostAssignedStops);
    if (!scene.banks.empty()) {
        return team ? tr("T sends the selected teams round these banks; J makes a new team for them. Esc deselects.")
                    : tr("J makes a team for these banks and sends it round them. Ctrl+click adds a bank.");
    }
    int stranded = 0;
    for (const auto& [id, each] : state.teams())
        stranded += !each.assignment && !each.step && (each.held || scene.pilot != PilotRole::Playing) ? each.loot : 0;
    if (!team && stranded > 0)
        return tr("Idle teams carry %L1 in loot, which counts only at the nest. Select one, and press Go home.")
            .arg(stranded);
    if (!team && state.banks().empty()) {
        return state.teams().empty()
                   ? tr("Find banks first: press Explore and drag around the nest, and scouts will search there.")
                   : tr("No bank is known yet. Click a team to select it, or press Explore to send scouts.");
    }
    if (!team)
        return tr("Click a bank, or Ctrl+drag around several, to make a team for them. Click a team, or Shift+drag, to "
                  "command.");
    const auto activeCell = scene.activeCell();
    if (!activeCell || *activeCell == team->cell)
        return tr("Click a cell to go there, or a bank to raid it. Shift+click queues stops; Ctrl+click selects banks "
                  "for a tour.");
    const int steps = distance(team->cell, *activeCell);
    if (const Bank* bank = state.bankAt(*activeCell)) {
        return tr("Click or Enter: raid %1, %2, in %n turn(s). %3. Shift+click or Q queues it.", nullptr, steps)
            .arg(activeCell->row)
            .arg(activeCell->column)
            .arg(accessText(*bank, *team, state.turn()));
    }
    return tr("Click or Enter: go to %1, %2, in %n turn(s). Shift+click or Q queues it.", nullptr, steps)
        .arg(activeCell->row)
        .arg(activeCell->column);
}

} // namespace beetledeck::heist::ui
