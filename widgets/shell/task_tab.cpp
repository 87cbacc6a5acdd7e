#include "widgets/shell/task_tab.h"

#include "widgets/common/segmented_buttons.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"
#include "widgets/shell/panel_docks.h"
#include "widgets/shell/server_bar.h"
#include "widgets/shell/server_pane.h"

#include <QAbstractButton>
#include <QAction>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>

#include <algorithm>

namespace beetledeck {
namespace {

QStringList namesOf(const std::vector<ClientHandle*>& clients)
{
    QStringList names;
    for (const ClientHandle* client : clients)
        names << client->name();
    return names;
}

} // namespace

TaskTab::TaskTab(ClientManager& manager, const Task& task, ViewMaker makeView, QSettings& layout)
    : m_task(task), m_practice(manager.practice()), m_clients(manager.clients(&task)), m_makeView(std::move(makeView)),
      m_layout(layout), m_servers(new SegmentedButtons(namesOf(m_clients))), m_bars(new QStackedWidget),
      m_stack(new QStackedWidget), m_panes(m_clients.size())
{
    m_servers->setObjectName("servers");
    m_bars->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int index = 0; index < std::ssize(m_clients); ++index) {
        m_bars->addWidget(new ServerBar(*m_clients[index], m_practice));
        connect(m_clients[index], &ClientHandle::updated, this, [this, index] {
            const ClientStatus& status = m_clients[index]->frame().status;
            const bool needsOperator = status.plans->loss() || !status.alerts.empty();
            m_servers->button(index)->setText(m_clients[index]->name() +
                                              (needsOperator ? QStringLiteral(" ⚠") : QString()));
        });
        // Its width is fixed, so that the mark of trouble moves nothing.
        m_servers->button(index)->setFixedWidth(fontMetrics().horizontalAdvance(m_clients[index]->name() + " ⚠") +
                                                2 * gap::normal);
        if (index < 9) {
            const QKeySequence key(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
            const QAction* show = addAction(tr("Show %1").arg(m_clients[index]->name()), key, m_servers->button(index),
                                            &QAbstractButton::click);
            m_servers->button(index)->setToolTip(withKey(show->text(), key));
        }
    }

    addAction(tr("Open this server in a window of its own"), Qt::CTRL | Qt::Key_E, this, [this] {
        emit windowRequested(currentClient().name());
    })->setObjectName("ownWindow");
    addAction(tr("All of this task's servers on autopilot, or back"), Qt::Key_F9, this, [this, &manager] {
        const auto flies = [](const ClientHandle* client) { return client->frame().status.mode == Mode::Autopilot; };
        manager.setMode(std::ranges::all_of(m_clients, flies) ? Mode::Manual : Mode::Autopilot, &m_task);
    })->setVisible(m_clients.front()->frame().status.hasPilot);
    QBoxLayout* top = makeRow(nullptr, {m_servers, {m_bars, 1}},
                              {.margins = QMargins(gap::tight, 0, gap::tight, 0), .spacing = 2 * gap::normal});
    makeColumn(this, {top, {m_stack, 1}}, {.margins = QMargins(0, gap::tight, 0, 0), .spacing = gap::tight});
    connect(m_servers, &SegmentedButtons::chosen, this, &TaskTab::showCurrent);
    showServer(layout.value(task.id + "/server").toString());
}

bool TaskTab::showServer(const QString& name)
{
    const auto index = namesOf(m_clients).indexOf(name);
    m_servers->setCurrent(static_cast<int>(index));
    if (isVisible())
        showCurrent();
    return index >= 0;
}

ClientHandle& TaskTab::currentClient() const
{
    return *m_clients[m_servers->current()];
}

void TaskTab::replayAt(int turn)
{
    m_panes[m_servers->current()]->replayAt(turn);
}

void TaskTab::saveLayout() const
{
    m_layout.setValue(m_task.id + "/server", currentClient().name());
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        if (!m_panes[index])
            continue;
        m_panes[index]->docks().save();
        m_layout.beginGroup("pane-" + m_clients[index]->name());
        m_panes[index]->saveLayout(m_layout);
        m_layout.endGroup();
    }
}

void TaskTab::showEvent(QShowEvent* /*event*/)
{
    showCurrent();
}

void TaskTab::showCurrent()
{
    ServerPane*& pane = m_panes[m_servers->current()];
    if (!pane) {
        pane = new ServerPane(currentClient(), m_makeView(m_task));
        if (m_practice)
            pane->showRivals(*m_practice);
        m_layout.beginGroup("pane-" + currentClient().name());
        pane->restoreLayout(m_layout);
        m_layout.endGroup();
        pane->docks().keepIn(m_layout, m_task.id + "/docks");
        pane->docks().menu()->addSeparator();
        pane->docks().menu()->addAction(findChild<QAction*>("ownWindow"));
        m_stack->addWidget(pane);
        connect(pane, &ServerPane::pastShown, static_cast<ServerBar*>(m_bars->widget(m_servers->current())),
                &ServerBar::showPast);
    }
    m_bars->setCurrentIndex(m_servers->current());
    m_stack->setCurrentWidget(pane);
    setFocusProxy(pane);
    pane->setFocus();
}

} // namespace beetledeck
