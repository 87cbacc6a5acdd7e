#include "widgets/roundup/cave_panel.h"

#include "games/roundup/task.h"
#include "widgets/common/data_table.h"
#include "widgets/common/game_view.h"
#include "widgets/common/widget_makers.h"
#include "widgets/roundup/scene/hint.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>

#include <ranges>

namespace beetledeck::roundup::ui {

CavePanel::CavePanel(Scene& scene, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_scene(scene),
      m_caves(new DataTable({{tr("Rank"), tr("The pilot's order, which allows for the price of energy and turns")},
                             {tr("Cave")},
                             {tr("Coors"), tr("The coors that a stay there should catch")},
                             {tr("Turns"), tr("How long that stay should last")},
                             {tr("Rival"), tr("The chance that a rival's cage is there")}}))
{
    m_caves->setObjectName("caves");
    m_caves->setSelectionMode(QAbstractItemView::SingleSelection);
    m_caves->setMinimumSize(120, 50);
    m_caves->sortByColumn(0, Qt::AscendingOrder);
    QBoxLayout* column = makeColumn(this, {}, {.margins = QMargins(4, 4, 4, 0), .spacing = 4});
    m_offer = addNotice(actions.takeOffer, tr("Go there"));
    m_funnel = addNotice(actions.lift, tr("Lift"));
    m_queue = addNotice(actions.unqueue, tr("Cancel"));
    m_hold = addNotice(actions.handBack, tr("Hand back"));
    column->addWidget(m_caves, 1);

    connect(m_caves, &DataTable::keysSelected, this, [this] {
        for (const int key : m_caves->selectedKeys())
            m_scene.choose(Cave(key));
    });
    connect(m_caves, &DataTable::keyActivated, this, [this](int key) {
        // Choosing it again would forget which of its tunnels is aimed at.
        if (m_scene.cursor() != Cave(key) || m_scene.spot() != Scene::Spot())
            m_scene.choose(Cave(key));
        if (const auto operation = m_scene.aim())
            m_scene.useTool(*operation);
    });
}

void CavePanel::refresh(Mode mode)
{
    const State& state = m_scene.state();
    m_offer.say(offerText());
    m_funnel.say(funnelText());
    m_queue.say(queueText());
    m_hold.say(state.cageHeldFor() > 0 && mode != Mode::Manual
                   ? tr("The pilot leaves your cage for %n turn(s)", nullptr, state.cageHeldFor())
                   : QString());
    refreshCaves();
}

void CavePanel::Notice::say(const QString& text) const
{
    label->setText(text);
    row->setVisible(!text.isEmpty());
    action->setEnabled(!text.isEmpty());
}

CavePanel::Notice CavePanel::addNotice(QAction* action, const QString& button)
{
    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    frame->setBackgroundRole(QPalette::Base);
    frame->setAutoFillBackground(true);
    const Notice notice{frame, plainLabel({}), action};
    notice.label->setObjectName(action->objectName());
    QBoxLayout* row = makeRow(frame, {{notice.label, 1}}, {.margins = QMargins(6, 3, 3, 3)});
    addButton(row, qPrintable(action->objectName()), withKey(button, action->shortcut()), action, &QAction::trigger)
        ->setToolTip(action->toolTip());
    layout()->addWidget(frame);
    notice.say({});
    return notice;
}

QString CavePanel::offerText() const
{
    const auto refused = m_scene.state().refusedCage();
    const Plan* next = m_scene.bestMove();
    if (!refused || !next)
        return {};
    return tr("Cave %1 is occupied. The next best is %2").arg(refused->value).arg(caveOf(*next).value);
}

QString CavePanel::funnelText() const
{
    const State& state = m_scene.state();
    if (!state.funnel())
        return {};
    const int cave = state.funnel()->value;
    if (state.funnel() == state.cage())
        return tr("Funnel into cave %1").arg(cave);
    return (state.refusedThisTurn(*state.funnel()) ? tr("The funnel waits for cave %1 to be free")
                                                   : tr("The funnel saves up for a cage in cave %1"))
        .arg(cave);
}

QString CavePanel::queueText() const
{
    const State& state = m_scene.state();
    if (state.queue().empty())
        return {};
    const QString first = tr("%1 waits: %2 of %3 energy")
                              .arg(task().texts->describe(toCommand(state.queue().front())))
                              .arg(state.energy())
                              .arg(m_scene.energyNeeded(0));
    return state.queue().size() == 1 ? first : tr("%1; %2 more behind it").arg(first).arg(state.queue().size() - 1);
}

void CavePanel::refreshCaves()
{
    std::vector<int> keys;
    std::map<int, std::array<DataTable::Value, 5>> rows;
    const std::vector<Intent::Stay> sites = m_scene.snapshot().sites();
    for (const auto& [cave, coors, turns] : sites | std::views::take(Intent::sitesShown)) {
        const double risk = m_scene.snapshot().refusalRisk(cave);
        keys.push_back(cave.value);
        rows[cave.value] = {{{static_cast<double>(keys.size())},
                             {static_cast<double>(cave.value), QString::number(cave.value)},
                             {std::round(coors)},
                             {static_cast<double>(turns)},
                             {risk, risk < notableRisk ? QString("") : QString("%L1%").arg(qRound(100 * risk))}}};
    }
    m_caves->setRows(std::move(keys), [rows = std::move(rows)](int key, int column) {
        const auto row = rows.find(key);
        return row == rows.end() ? DataTable::Value() : row->second[column];
    });
}

} // namespace beetledeck::roundup::ui
