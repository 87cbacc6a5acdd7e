#include "widgets/roundup/roundup_view.h"

#include "client/model/frame.h"
#include "widgets/common/legend.h"
#include "widgets/common/shortcut_override.h"
#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/cave_map.h"
#include "widgets/roundup/cave_panel.h"
#include "widgets/roundup/focus_map.h"
#include "widgets/roundup/scene/hint.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QSettings>
#include <QSplitter>
#include <QToolBar>

namespace beetledeck::roundup::ui {
namespace {

int checkedIn(const QActionGroup& group)
{
    return static_cast<int>(std::max<qsizetype>(group.actions().indexOf(group.checkedAction()), 0));
}

/// True for caves whose tunnels would cross all over the map. A grid has as many tunnels, but lies flat.
bool isDense(const CaveGraph& graph)
{
    return graph.size() > 100 && 2 * std::ssize(graph.tunnels()) > 3 * graph.size() &&
           graph.exits(graph.hub()).size() > 4;
}

} // namespace

View::View()
    : GameView("roundup"), m_map(new CaveMap(m_scene)), m_focus(new FocusMap(m_scene)), m_halves(new QSplitter),
      m_caveNumber(new QLineEdit(this))
{
    addOrderTools();
    addFinders();
    addSwitches();
    m_halves->addWidget(m_map);
    m_halves->addWidget(m_focus);
    m_halves->setChildrenCollapsible(false);
    m_halves->setSizes({5500, 4500});
    setCentre(m_halves, m_map);
    connect(fitAction(), &QAction::triggered, m_focus, &Canvas::fit);
    arrange();
    addCaveMarks(*legend());
    addPanel();
    connect(&m_scene, &Scene::cavesChanged, this, &View::suitArrangement);
    connect(&m_scene, &Scene::aimChanged, this, &View::refreshHint);
    connect(m_map, &CaveMap::layoutChanged, this, &View::refreshHint);
    connect(&m_scene, &Scene::ordered, this, [this](const Command& command) { emit ordered({command}); });
    m_panel->setWindowTitle(tr("Caves"));
}

View::~View()
{
    // The maps refer to the scene, which would otherwise be destroyed before them.
    delete m_halves;
}

void View::present(const Frame& frame)
{
    if (m_map->isMiniature()) {
        m_flow->setChecked(false);
        m_motion->setChecked(false);
    }
    m_scene.present(std::static_pointer_cast<const Snapshot>(frame.snapshot), frame.status.replayedOrders,
                    frame.status.paused ? 1 : frame.status.turnLength.count());
    if (m_map->isMiniature())
        return;
    const State& state = m_scene.state();
    legend()->setText(
        0, state.cage() ? tr("Our cage: caught %L1 last turn, energy %L2").arg(state.lastCatch()).arg(state.energy())
                        : tr("Our cage: not placed, energy %L1").arg(state.energy()));
    if (!frame.status.hasPilot)
        findChild<QAction*>("funnel")->setVisible(false);
    m_panel->refresh(frame.status.mode);
    m_focus->refreshTip();
    refreshTools();
    refreshHint();
}

QWidget* View::panel() const
{
    return m_panel;
}

std::optional<QRectF> View::screenArea(const Place& place) const
{
    const Cave cave(place.first);
    const CaveCanvas* map = m_map->isHidden() ? static_cast<CaveCanvas*>(m_focus) : m_map;
    if (place.kind != Place::Kind::Number || !m_scene.graph() || !m_scene.graph()->contains(cave) || !map->shows(cave))
        return std::nullopt;
    return QRectF(map->screenPlace(cave), QSizeF(0, 0)) + (QMarginsF() + map->caveRadius() + 2);
}

void View::saveView(QSettings& settings) const
{
    GameView::saveView(settings);
    m_map->saveDraggedCaves(settings);
    settings.setValue("dense", m_isDense);
}

void View::restoreView(const QSettings& settings)
{
    // Earlier releases stored these two choices as numbers.
    for (const auto& [key, group] : {std::pair("layer", m_layers), std::pair("arrangement", m_arrangements)}) {
        if (QAction* stored = group->actions().value(settings.value(key, -1).toInt()))
            stored->setChecked(true);
    }
    GameView::restoreView(settings);
    m_map->restoreDraggedCaves(settings);
    m_isDense = settings.value("dense", m_isDense).toBool();
}

void View::addOrderTools()
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const char* name, const QString& text, Scene::Tool tool, const QString& help) {
        QAction* action = addTool(name, text, Qt::Key_1 + static_cast<int>(group->actions().size()), help,
                                  [this, tool] { m_scene.setTool(tool); });
        action->setCheckable(true);
        return group->addAction(action);
    };
    const std::pair<const char*, QString> tools[] = {
        {"cage", tr("Move the cage to a cave")},
        {"block", tr("Close a tunnel both ways for one move")},
        {"oneWay", tr("Let coors through a tunnel only toward the end that you point at")},
        {"grenade", tr("No coor enters the cave in this move")},
        {"grain", tr("No coor leaves the cave in this move")}};
    for (const auto& [name, help] : tools) {
        const auto kind = static_cast<Operation::Kind>(m_operationTools.size());
        m_operationTools.push_back(add(name, kindName(kind), {kind}, help));
    }
    add("funnel", tr("Funnel"), {.funnels = true},
        tr("Keep the cage in a cave, and herd coors into it turn after turn"));
    m_operationTools.front()->setChecked(true);
    addNamedKey("nextTunnel", tr("Next tunnel"), Qt::Key_T, tr("Aim a block at the cursor's next tunnel"),
                [this] { m_scene.nextTunnel(); });
}

void View::addFinders()
{
    toolBar()->addSeparator();
    QAction* jump = addTool("jump", tr("Go to a cave"), Qt::Key_G, tr("Type a cave's number, then Enter"));
    m_caveNumber->setObjectName("caveNumber");
    m_caveNumber->setPlaceholderText(tr("Cave number"));
    m_caveNumber->setMaxLength(8);
    m_caveNumber->setFixedWidth(fontMetrics().horizontalAdvance(m_caveNumber->placeholderText()) + 20);
    m_caveNumber->hide();
    connect(jump, &QAction::triggered, this, [this] {
        m_caveNumber->move(m_halves->pos() + QPoint(gap::normal, gap::normal));
        m_caveNumber->show();
        m_caveNumber->raise();
        m_caveNumber->setFocus();
        m_caveNumber->selectAll();
    });
    connect(m_caveNumber, &QLineEdit::returnPressed, this, &View::jumpToTypedCave);
    connect(m_caveNumber, &QLineEdit::textChanged, this, [this] {
        m_noSuchCave = false;
        refreshHint();
    });
    claimKey(m_caveNumber, Qt::Key_Escape, [this] {
        m_caveNumber->clear();
        setFocus();
        m_caveNumber->hide();
    });

    addNamedKey("centre", tr("Focus on the cursor"), Qt::Key_C, tr("Show the rings around the cursor's cave"),
                [this] { m_scene.focusOn(m_scene.spot().cave ? m_scene.spot().cave : m_scene.cursor()); });
    connect(&m_scene, &Scene::focusWanted, this, [this] {
        if (m_focus->isHidden())
            select(Arrangement::Both);
    });
    addNamedKey("deselect", tr("Let the cave go"), Qt::Key_Escape,
                tr("Drop the cursor; the focus follows the cage again"), [this] { m_scene.choose(std::nullopt); });
}

void View::addSwitches()
{
    m_layers = addChoice(
        {addSwitch("now", tr("Coors now"), {}, tr("Show the coors that are in each cave"), true),
         addSwitch("nextTurn", tr("Coors next turn"), {}, tr("Show the coors to expect after this move"), false),
         addSwitch("average", tr("Coors on average"), {}, tr("Show the coors that each cave usually has"), false)},
        addNamedKey("nextLayer", tr("Next heat layer"), Qt::Key_L, tr("What the numbers show")), &View::showLayer);
    m_arrangements = addChoice({addSwitch("wholeMap", tr("Whole map"), {}, tr("Show all the caves"), true),
                                addSwitch("mapAndFocus", tr("Map and focus"), {}, tr("Show both side by side"), false),
                                addSwitch("focusAlone", tr("Focus"), {},
                                          tr("Show the rings around the cage, the plan or the chosen cave"), false)},
                               addNamedKey("nextArrangement", tr("Map or focus"), Qt::Key_V,
                                           tr("Show all the caves, the rings around the chosen one, or both")),
                               &View::arrange);
    m_flow = addSwitch("flow", tr("Flow"), Qt::Key_W,
                       tr("Show the coors expected through the tunnels near the cage and the pointer"), true);
    m_motion = addSwitch("motion", tr("Motion"), Qt::Key_M, tr("Show where the coors went as each turn begins"), true);
    connect(m_flow, &QAction::toggled, &m_scene, &Scene::setShowsFlow);
    connect(m_motion, &QAction::toggled, &m_scene, &Scene::setAnimated);
}

QActionGroup* View::addChoice(const QList<QAction*>& switches, QAction* next, void (View::*apply)())
{
    auto* group = new QActionGroup(this);
    for (QAction* each : switches) {
        connect(group->addAction(each), &QAction::toggled, this, [this, apply](bool on) {
            if (on)
                (this->*apply)();
        });
    }
    connect(next, &QAction::triggered, this,
            [group, switches] { switches[(checkedIn(*group) + 1) % switches.size()]->setChecked(true); });
    return group;
}

void View::addPanel()
{
    const CavePanel::Actions buttons{
        addNamedKey("takeOffer", tr("Take the next best cave"), {}, tr("Accept the pilot's best stay elsewhere"),
                    [this] { emit ordered({{&acceptPlanVerb, {m_scene.bestMove()->id}}}); }),
        addNamedKey("lift", tr("Lift the funnel"), Qt::Key_U, tr("Stop herding; the cage stays where it is"),
                    [this] { emit ordered({{&verb::lift}}); }),
        addNamedKey("unqueue", tr("Cancel the waiting orders"), Qt::Key_X, tr("Drop every order that waits for energy"),
                    [this] { emit ordered({{&verb::unqueue}}); }),
        addNamedKey("handBack", tr("Hand the cage back"), Qt::Key_H, tr("Let the pilot move the cage again now"),
                    [this] { emit ordered({{&handOverVerb}}); })};
    m_panel = new CavePanel(m_scene, buttons, this);
}

void View::showLayer()
{
    m_scene.setLayer(static_cast<HeatModel::Layer>(checkedIn(*m_layers)));
}

void View::suitArrangement()
{
    const CaveGraph* graph = m_scene.graph();
    // The operator's own choice stands for as long as the worlds are of one sort.
    if (graph && !m_map->isMiniature() && std::exchange(m_isDense, isDense(*graph)) != isDense(*graph))
        select(m_isDense ? Arrangement::Focus : Arrangement::Map);
}

void View::select(Arrangement arrangement)
{
    m_arrangements->actions()[static_cast<int>(arrangement)]->setChecked(true);
}

void View::arrange()
{
    const auto arrangement = static_cast<Arrangement>(checkedIn(*m_arrangements));
    const bool hadFocus = m_map->hasFocus() || m_focus->hasFocus();
    m_map->setHidden(arrangement == Arrangement::Focus);
    m_focus->setHidden(arrangement == Arrangement::Map);
    setFocusProxy(arrangement == Arrangement::Focus ? static_cast<QWidget*>(m_focus) : m_map);
    if (hadFocus)
        setFocus();
    refreshHint();
}

void View::refreshTools()
{
    const auto& prices = m_scene.state().prices();
    for (std::size_t index = 0; index < m_operationTools.size() && prices; ++index) {
        const auto kind = static_cast<Operation::Kind>(index);
        m_operationTools[index]->setText(QString("%1 (%2)").arg(kindName(kind)).arg(prices->of(kind)));
    }
}

void View::refreshHint()
{
    const auto aim = m_scene.aim();
    if (m_noSuchCave && m_caveNumber->hasFocus() && m_scene.graph())
        setHint(tr("There is no such cave: they are numbered from 1 to %1").arg(m_scene.graph()->size()));
    else if (aim && m_scene.state().prices())
        setHint(hintOn(m_scene, *aim));
    else if (m_map->refining())
        setHint(tr("This is a first sketch of the caves. You can play on it while a better layout is found."));
    else if (m_scene.tool().funnels)
        setHint(tr("Click a cave with many tunnels, and the herding is done for you."));
    else if (m_map->isHidden())
        setHint(tr("Only the caves around the cage or the plan are shown. V shows them all."));
    else
        setHint(tr("Point at a cave to see what the chosen tool would cost and gain there."));
}

void View::jumpToTypedCave()
{
    const Cave cave(m_caveNumber->text().remove('#').toInt());
    m_noSuchCave = !m_scene.graph() || !m_scene.graph()->contains(cave);
    if (m_noSuchCave) {
        m_caveNumber->selectAll();
        refreshHint();
        return;
    }
    m_caveNumber->clear();
    m_scene.choose(cave);
    setFocus();
    m_caveNumber->hide();
}

} // namespace beetledeck::roundup::ui
