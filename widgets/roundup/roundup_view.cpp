#include "widgets/roundup/roundup_view.h"

#include "games/roundup/model/flow.h"
#include "games/roundup/task.h"
#include "widgets/common/data_table.h"
#include "widgets/common/legend.h"
#include "widgets/common/segmented.h"
#include "widgets/common/text_line.h"
#include "widgets/roundup/cave_map.h"
#include "widgets/roundup/operation_marks.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>

namespace beetledeck::roundup::ui {
namespace {

/// How many more coors the next move should bring into our cage.
double expectedGain(const State& state, const Operation& operation)
{
    const auto haul = [&](std::optional<Cave> cage, const std::vector<Operation>& operations) {
        return cage ? expectedIn(*cage, *state.graph(), state.coors(), operations) : 0;
    };
    std::vector<Operation> after = state.operations();
    after.push_back(operation);
    return haul(operation.kind == Operation::Kind::Cage ? operation.cave : state.cage(), after) -
           haul(state.cage(), state.operations());
}

} // namespace

View::View()
    : m_map(new CaveMap), m_layers(new Segmented({tr("Now"), tr("Next turn"), tr("Average")})), m_figures(new TextLine),
      m_handBack(new QPushButton),
      m_caves(new DataTable({{tr("Cave")},
                             {tr("Now"), tr("Coors in the cave now")},
                             {tr("Next"), tr("Coors expected after this turn's move")},
                             {tr("Rival"), tr("The chance that a rival's cage is there")}})),
      m_panel(makePanel())
{
    addTools();
    setCentre(m_map, m_map);
    addLegend();
    connect(m_map, &CaveMap::aimChanged, this, &View::refreshHint);
    connect(m_map, &CaveMap::operationChosen, this, [this](const Operation& operation) {
        if (m_snapshot->state.affords(operation.kind))
            emit ordered({toCommand(operation)});
    });
}

void View::present(const Frame& frame)
{
    m_snapshot = std::static_pointer_cast<const Snapshot>(frame.snapshot);
    m_map->present(m_snapshot, frame.status.proposals);
    legend()->setScale(tr("Coors"), m_map->heatTop());
    refreshTools();
    refreshPanel(frame.status.mode);
    refreshHint();
}

void View::saveView(QSettings& settings) const
{
    GameView::saveView(settings);
    m_map->saveDraggedCaves(settings);
    settings.setValue("layer", m_layers->current());
}

void View::restoreView(const QSettings& settings)
{
    GameView::restoreView(settings);
    m_map->restoreDraggedCaves(settings);
    chooseLayer(settings.value("layer").toInt());
}

void View::addTools()
{
    const std::pair<const char*, QString> tools[] = {
        {"cage", tr("Move the cage to a cave")},
        {"block", tr("Close a tunnel both ways for one move")},
        {"oneWay", tr("Let coors through a tunnel only toward the end that you point at")},
        {"grenade", tr("No coor enters the cave in this move")},
        {"grain", tr("No coor leaves the cave in this move")}};
    auto* group = new QActionGroup(this);
    for (const auto& [name, help] : tools) {
        const auto kind = static_cast<Operation::Kind>(m_tools.size());
        QAction* tool = addTool(name, kindName(kind), Qt::Key_1 + static_cast<int>(kind), help);
        tool->setCheckable(true);
        group->addAction(tool);
        connect(tool, &QAction::triggered, this, [this, kind] { m_map->setTool(kind); });
        m_tools.push_back(tool);
    }
    m_tools.front()->setChecked(true);
    toolBar()->addSeparator();

    m_layers->setObjectName("layers");
    m_layers->setToolTip(withKey(tr("What the colours show"), Qt::Key_L));
    toolBar()->addWidget(m_layers);
    connect(m_layers, &Segmented::chosen, this, &View::chooseLayer);
    connect(addKey(Qt::Key_L), &QAction::triggered, this, [this] { chooseLayer((m_layers->current() + 1) % 3); });
    connect(addKey(Qt::Key_T), &QAction::triggered, m_map, &CaveMap::nextTunnel);
    toolBar()->addSeparator();
    connect(
        addTool("best", tr("Best cave"), Qt::Key_N, tr("Put the cursor on the next best free cave; Enter acts there")),
        &QAction::triggered, this, &View::focusNextBestCave);
}

void View::addLegend()
{
    using Kind = Operation::Kind;
    for (const Kind kind : {Kind::Cage, Kind::Block, Kind::OneWayBlock, Kind::Grenade, Kind::Grain}) {
        legend()->addMark(kindName(kind), [kind](QPainter& painter, QPointF centre, const Theme& theme) {
            const QPointF half(Operation{kind}.isBlock() ? 9 : 0, 0);
            drawOperation(painter, kind, centre + half, centre - half, kind == Kind::Grain ? 3 : 1,
                          QPen(theme.ours, 2));
        });
    }
    for (const bool known : {true, false}) {
        legend()->addMark(known ? tr("Rival's cage") : tr("Suspected"),
                          [known](QPainter& painter, QPointF centre, const Theme& theme) {
                              drawRivalCage(painter, centre, 2, known, theme);
                          });
    }
    legend()->addMark(tr("Pilot's plan"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawOperation(painter, Kind::Cage, centre, centre, 1, ghostPen(theme));
    });
}

QWidget* View::makePanel()
{
    auto* page = new QWidget(this);
    m_figures->setObjectName("figures");
    m_handBack->setObjectName("handBack");
    m_handBack->setToolTip(tr("The pilot leaves your cage alone for a while. Click to hand it back now."));
    m_handBack->setFocusPolicy(Qt::TabFocus);
    m_caves->setObjectName("caves");
    m_caves->setSelectionMode(QAbstractItemView::SingleSelection);
    m_caves->sortByColumn(2, Qt::DescendingOrder);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(m_figures);
    column->addWidget(m_handBack);
    column->addWidget(m_caves);

    connect(m_handBack, &QPushButton::clicked, this, [this] { emit ordered({{&handOverVerb}}); });
    connect(m_caves, &DataTable::keysSelected, this, [this] {
        for (const int key : m_caves->selectedKeys())
            m_map->focusCave(Cave(key));
    });
    connect(m_caves, &DataTable::keyActivated, this, [this](int key) { m_map->useToolOn(Cave(key)); });
    return page;
}

void View::chooseLayer(int index)
{
    m_layers->setCurrent(index);
    m_map->setLayer(static_cast<CaveMap::Layer>(m_layers->current()));
}

void View::refreshTools()
{
    const State& state = m_snapshot->state;
    for (std::size_t index = 0; index < m_tools.size() && state.prices(); ++index) {
        const auto kind = static_cast<Operation::Kind>(index);
        m_tools[index]->setText(QString("%1 (%2)").arg(kindName(kind)).arg(state.prices()->of(kind)));
        m_tools[index]->setEnabled(state.affords(kind));
    }
}

void View::refreshPanel(Mode mode)
{
    const State& state = m_snapshot->state;
    m_figures->setLine(tr("Energy %L1 · caught %L2, expected %3")
                           .arg(state.energy())
                           .arg(state.lastCatch())
                           .arg(formatNumber(state.lastExpectedCatch())));
    m_handBack->setText(tr("Your cage for %n turn(s): hand back", nullptr, state.cageHeldFor()));
    m_handBack->setVisible(state.cageHeldFor() > 0 && mode != Mode::Manual);

    std::vector<int> keys;
    if (state.graph())
        std::ranges::transform(state.graph()->caves(), std::back_inserter(keys), &Cave::value);
    m_caves->setRows(std::move(keys),
                     [snapshot = m_snapshot, expected = m_map->expected()](int key, int column) -> DataTable::Value {
                         const Cave cave(key);
                         const double chance = rivalCageChance(*snapshot, cave);
                         switch (column) {
                         case 0: return {static_cast<double>(key), QString::number(key)};
                         case 1: return {static_cast<double>(snapshot->state.coors()[cave])};
                         case 2: return {expected[cave]};
                         default:
                             return {chance, cave == snapshot->state.cage() ? tr("ours")
                                             : chance < 0.1                 ? QString("")
                                                                            : QString("%1%").arg(qRound(100 * chance))};
                         }
                     });
}

void View::refreshHint()
{
    const auto aim = m_map->aim();
    if (!aim || !m_snapshot->state.prices()) {
        setHint(tr("Pick a tool, then point at a cave or a tunnel to see its price and gain. Drag to pan, or to move a "
                   "cave."));
        return;
    }
    const State& state = m_snapshot->state;
    const QString what = task().describe(toCommand(*aim));
    const int price = state.prices()->of(aim->kind);
    const double gain = expectedGain(state, *aim);
    if (state.affords(aim->kind))
        setHint(tr("%1: costs %2 energy, expected catch %3")
                    .arg(what)
                    .arg(price)
                    .arg((gain < 0 ? QString() : QLocale().positiveSign()) + QLocale().toString(gain, 'f', 1)));
    else
        setHint(tr("%1: costs %2 energy, and we have only %3").arg(what).arg(price).arg(state.energy()));
}

void View::focusNextBestCave()
{
    if (!m_map->laidOut())
        return;
    const State& state = m_snapshot->state;
    std::vector<Cave> caves = state.graph()->caves();
    std::ranges::stable_sort(caves, std::greater(), [&](Cave cave) {
        return m_map->expected()[cave] * (1 - rivalCageChance(*m_snapshot, cave));
    });
    m_bestRank = std::exchange(m_bestTurn, state.turn()) == state.turn() ? m_bestRank + 1 : 0;
    m_map->focusCave(caves[m_bestRank % caves.size()]);
    m_map->setFocus();
}

} // namespace beetledeck::roundup::ui
