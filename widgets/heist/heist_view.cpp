#include "widgets/heist/heist_view.h"

#include "client/model/frame.h"
#include "widgets/common/legend.h"
#include "widgets/common/widget_makers.h"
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

View::View() : GameView("heist"), m_map(new CityMap), m_panel(new GangPanel(*m_map))
{
    m_panel->setParent(this);
    m_map->addTool<MinimapTool>(*m_map);
    m_map->addTool<RubberBandTool>(*m_map);
    m_map->addTool<SelectTool>(*m_map);
    m_map->addTool<SendTool>(*m_map);
    addTools();
    addSwitches();
    setCentre(m_map, m_map);
    onTrigger(fitAction(), [this] { m_map->follow(false); });
    addKeys();
    addCards();
    fillLegend();
    connect(m_map, &CityMap::changed, this, &View::refreshTools);
    connect(m_map, &CityMap::cellChosen, this, &View::sendTo);
    connect(m_map, &CityMap::areaChosen, this, &View::explore);
    connect(m_map, &CityMap::banksChosen, this, &View::draft);
    connect(m_panel, &GangPanel::bankActivated, this, [this](Cell cell) { sendTo(cell, false); });
    connect(m_panel->recruitPanel(), &RecruitPanel::ordered, this, &GameView::ordered);
    m_panel->setWindowTitle(tr("Gang"));
}

void View::present(const Frame& frame)
{
    const auto previous = std::exchange(m_snapshot, std::static_pointer_cast<const Snapshot>(frame.snapshot));
    m_map->present(m_snapshot, frame.status.replayedOrders, replaying(),
                   frame.status.mode == Mode::Manual || frame.status.mode == Mode::Assist);
    if (m_map->isMiniature())
        return;
    m_hasPilot = frame.status.hasPilot;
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

void View::showPlan(const Plan* plan)
{
    m_map->showPlan(plan);
}

void View::choosePlan(const Plan* plan)
{
    m_map->choosePlan(plan);
}

std::optional<QRectF> View::screenArea(const Place& place) const
{
    if (place.kind != Place::Kind::Pair || !m_map->scene().hasCity())
        return std::nullopt;
    return m_map->toScreen(QRectF(place.second - 1, place.first - 1, 1, 1));
}

void View::addTools()
{
    const auto forEachTeam = [this](const std::function<Command(const Team&)>& commandFor) {
        return [this, commandFor] { orderSelected(commandFor); };
    };
    m_explore = onTrigger(addTool("explore", tr("Explore"), Qt::Key_E,
                                  tr("Mark an area to search for banks, by the selected teams or else by new scouts")),
                          [this] {
                              m_triesBanks = true;
                              m_map->setPickingArea(!m_map->picksArea());
                          });
    m_explore->setCheckable(true);
    onTrigger(addTool("nextTeam", tr("Next team"), Qt::Key_Y, tr("Select the next team; Ctrl+A selects all")),
              [this] { selectNextTeam(); });
    m_tour = onTrigger(addTool("tour", tr("Repeat the tour"), Qt::Key_J,
                               tr("Rob the chosen plan's banks again and again, with the selected teams or a new one")),
                       [this] { repeatTour(); });
    m_teamTools = {
        onTrigger(addTool("rob", tr("Rob"), Qt::Key_1, tr("Rob the bank where the team stands")),
                  forEachTeam([](const Team& team) { return teamCommand(verb::robBank, team.id); })),
        onTrigger(addTool("home", tr("Go home"), Qt::Key_2, tr("Bring the loot to the nest")),
                  forEachTeam([this](const Team& team) {
                      return teamCommand(verb::send, team.id, m_snapshot->state.city()->nest);
                  })),
        onTrigger(addTool("halt", tr("Halt"), Qt::Key_3, tr("Stay where it is")), forEachTeam([](const Team& team) {
                      return teamCommand(verb::send, team.id, team.step.value_or(team.cell));
                  })),
        onTrigger(addTool("handBack", tr("Hand back"), Qt::Key_H, tr("Give the team back to the pilot")),
                  forEachTeam([](const Team& team) { return teamCommand(verb::release, team.id); })),
        onTrigger(addTool("dismantle", tr("Dismantle"), Qt::Key_Delete, tr("Free its thieves; only in the nest")),
                  forEachTeam([](const Team& team) { return teamCommand(verb::dismantleTeam, team.id); })),
    };
}

void View::addSwitches()
{
    const QAction* security =
        addSwitch("security", tr("Security"), {}, tr("Label the banks with what is known of their security"), false);
    const QAction* routes = addSwitch("routes", tr("Routes"), {}, tr("Draw where the pilot's teams go next"), true);
    for (const QAction* action : {security, routes})
        connect(action, &QAction::toggled, this,
                [=, this] { m_map->showLayers(security->isChecked(), routes->isChecked()); });
}

void View::addKeys()
{
    onTrigger(
        addNamedKey("deselect", tr("Deselect"), Qt::Key_Escape, tr("Stop marking an area, or else select nothing")),
        [this] { cancel(); });
    onTrigger(addNamedKey("selectAll", tr("All teams"), QKeySequence::SelectAll, tr("Select every team")), [this] {
        std::set<TeamId> all;
        for (const auto& [id, team] : m_snapshot->state.teams())
            all.insert(id);
        m_map->select(std::move(all));
    });
    onTrigger(addNamedKey("survey", tr("Explore without robbing"), Qt::SHIFT | Qt::Key_E,
                          tr("Mark an area whose banks are to be found, but not tried")),
              [this] {
                  m_triesBanks = false;
                  m_map->setPickingArea(true);
              });
    onTrigger(addNamedKey("follow", tr("Follow"), Qt::SHIFT | Qt::Key_Y,
                          tr("Keep the selected team in the middle of the map")),
              [this] { m_map->follow(!m_map->follows()); });
    onTrigger(addNamedKey("wholeCity", tr("Whole city"), Qt::SHIFT | Qt::Key_F, tr("Show the whole city")),
              [this] { m_map->showWholeCity(); });
    onTrigger(addNamedKey("selectBank", tr("Include the bank"), Qt::Key_I,
                          tr("Put the bank that is pointed at into the chosen tour, or take it out")),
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
    m_cancelJobs = onTrigger(addNamedKey("cancelJobs", tr("Call off"), Qt::Key_X, tr("Call off the waiting jobs")),
                             [this] { emit ordered({{&verb::cancelJobs}}); });
}

void View::addCards()
{
    m_teamCard = new TeamCard;
    m_waitingCard = new WaitingCard(m_cancelJobs);
    auto* corner = new QVBoxLayout(m_map);
    corner->setContentsMargins(8, 8, 8, 8);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* card : std::initializer_list<QWidget*>{m_teamCard, m_waitingCard})
        corner->addWidget(card, 0, Qt::AlignLeft);
    corner->addStretch();
}

void View::fillLegend()
{
    const auto add = [&](const QString& text, auto draw, auto... details) {
        legend()->addMark(text, [=](QPainter& painter, QPointF centre, const Theme& theme) {
            draw(painter, centre, details..., theme);
        });
    };
    add(tr("Our nest"), drawNest, 8);
    add(tr("Our team, with its loot"), drawTeam, 9, 0.6, false, 1);
    add(tr("Bank, with its likely coins"), drawBank, 18, 70);
    add(tr("Nearly empty"), drawBank, 18, 0);
    add(tr("Unopened"), drawBank, 18, std::nullopt);
    legend()->addMark(tr("Explored"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        painter.setPen(theme.line);
        painter.setBrush(Terrain::groundColour(theme));
        painter.drawRect(QRectF(centre, centre) + (QMarginsF() + 7));
    });
    legend()->endMainMarks();
    add(tr("Under your orders"), drawTeam, 9, 0, true, 1);
    add(tr("Several teams"), drawTeam, 9, 0, false, 3);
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
    const int hands = ThiefPool(m_snapshot->state.thieves(), m_snapshot->state.recruits()).size();
    if (m_map->selection().empty())
        emit ordered({scoutsCommand(scoutsFor(area, hands), area, m_triesBanks)});
    else
        orderSelected([&](const Team& team) { return exploreArea(team.id, area, m_triesBanks); });
}

void View::draft()
{
    const std::set<Cell>& banks = m_map->scene().banks;
    if (!banks.empty() && m_hasPilot)
        emit ordered({draftCommand(plan::tour, targetOf({banks.begin(), banks.end()}))});
    else if (const Plan* draft = m_snapshot->state.plans().draft())
        emit ordered({{&rejectPlanVerb, {draft->id}}});
}

void View::repeatTour()
{
    if (const std::set<Cell>& banks = m_map->scene().banks; !m_hasPilot) {
        orderSelected([&](const Team& team) { return tourBanks(team.id, std::vector(banks.begin(), banks.end())); });
        return;
    }
    const Plan tour = m_map->chosenPlan().value_or(Plan());
    const Skills skills{qRound(tour.figure(figure::dexterity)),
                        std::min(qRound(tour.figure(figure::capacity)), largestJobCapacity)};
    if (m_map->selection().empty())
        emit ordered({jobCommand(skills, cellsOf(tour))});
    else
        orderSelected([&](const Team& team) { return tourBanks(team.id, cellsOf(tour)); });
    // The plan's banks now have their team, so it must not set out too.
    emit ordered({{&rejectPlanVerb, {tour.id}}});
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

void View::cancel()
{
    if (m_map->picksArea()) {
        m_map->setPickingArea(false);
        return;
    }
    m_map->select({});
    m_map->selectBanks({});
}

void View::refreshTools()
{
    if (!m_snapshot || m_map->isMiniature())
        return;
    const CityScene& scene = m_map->scene();
    // Only the button goes. A hidden action would be missing from the list of keys too.
    const auto offer = [this](QAction* tool, bool usable) {
        tool->setEnabled(usable);
        if (!usable)
            toolBar()->removeAction(tool);
        else if (!toolBar()->widgetForAction(tool))
            toolBar()->addAction(tool);
    };
    for (QAction* tool : m_teamTools)
        offer(tool, !scene.teams.empty());
    const std::optional<Plan>& chosen = m_map->chosenPlan();
    offer(m_tour, m_hasPilot ? chosen && chosen->kind == plan::tour && !chosen->figures.empty() && chosen->started < 0
                             : !scene.banks.empty() && !scene.teams.empty());
    m_cancelJobs->setEnabled(!scene.state().jobs().empty());
    m_explore->setChecked(m_map->picksArea());
    m_teamCard->present(scene);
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
    if (!team && !m_hasPilot)
        return tr("E sends scouts to find banks. Make a team in the Gang panel, then click it to command it.");
    if (!scene.banks.empty()) {
        return team
                   ? tr("J sends the selected teams round these banks, again and again. Esc cancels.")
                   : tr("Click a bank to add it to this tour or to take it out. J repeats the tour until you stop it.");
    }
    if (!team && scene.needsConsent && state.banks().empty())
        return tr("Find banks first: press N and Enter to send scouts, or E to choose where they search.");
    if (!team)
        return tr("Click a team to command it yourself, or banks to draft a tour of your own.");
    const auto activeCell = scene.activeCell();
    if (!activeCell || *activeCell == team->cell)
        return tr(
            "Click a cell to go there, or a bank to raid it. Shift+click queues stops; Ctrl+click drafts a tour.");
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
