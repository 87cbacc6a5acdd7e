#include "widgets/shell/task_tab.h"

#include "widgets/common/icons.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"
#include "widgets/shell/server_bar.h"
#include "widgets/shell/server_pane.h"

#include <QAction>
#include <QCheckBox>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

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
      m_layout(layout), m_servers(new SegmentedButtons(namesOf(m_clients))),
      m_allAutopilots(new QCheckBox(tr("All on autopilot"))), m_bars(new QStackedWidget), m_stack(new QStackedWidget),
      m_panes(m_clients.size())
{
    m_servers->setObjectName("servers");
    m_allAutopilots->setObjectName("allAutopilots");
    m_allAutopilots->setToolTip(
        withKey(tr("Hand every server of this task to its pilot, or take them all back"), Qt::Key_F9));
    m_allAutopilots->setFocusPolicy(Qt::TabFocus);
    m_bars->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    for (int index = 0; index < std::ssize(m_clients); ++index) {
        m_bars->addWidget(new ServerBar(*m_clients[index]));
        connect(m_clients[index], &ClientHandle::updated, this, &TaskTab::refresh);
        if (index < 9) {
            const QKeySequence key(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
            const QAction* show = addAction(tr("Show %1").arg(m_clients[index]->name()), key, m_servers->button(index),
                                            &QAbstractButton::click);
            m_servers->button(index)->setToolTip(withKey(show->text(), key));
        }
    }

    QAction* detach = addAction(tr("Open this server in a window of its own"), Qt::CTRL | Qt::Key_E, this,
                                [this] { emit windowRequested(currentClient().name()); });
    detach->setObjectName("ownWindow");
    detach->setIcon(toolIcon("window"));
    detach->setToolTip(withKey(detach->text(), detach->shortcut()));
    auto* detachButton = new QToolButton;
    detachButton->setDefaultAction(detach);
    detachButton->setAutoRaise(true);

    QBoxLayout* top = makeRow(nullptr, {m_servers, detachButton, m_allAutopilots, m_bars}, {.spacing = 8});
    makeColumn(this, {top, {m_stack, 1}}, {.margins = QMargins(6, 6, 6, 2), .spacing = 4});
    tintCheckBoxes(*this);
    m_allAutopilots->setHidden(!task.hasRules());

    connect(m_servers, &SegmentedButtons::chosen, this, &TaskTab::showCurrent);
    connect(m_allAutopilots, &QCheckBox::clicked, this,
            [&manager, &task](bool on) { manager.setMode(on ? Mode::Autopilot : Mode::Manual, &task); });
    addAction(tr("All of this task's servers on autopilot, or back"), Qt::Key_F9, m_allAutopilots, &QCheckBox::click);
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

void TaskTab::saveLayout() const
{
    m_layout.setValue(m_task.id + "/server", currentClient().name());
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        if (!m_panes[index])
            continue;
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
        m_stack->addWidget(pane);
        connect(pane, &ServerPane::pastShown, static_cast<ServerBar*>(m_bars->widget(m_servers->current())),
                &ServerBar::showPast);
    }
    m_bars->setCurrentIndex(m_servers->current());
    m_stack->setCurrentWidget(pane);
    setFocusProxy(pane);
    pane->setFocus();
    refresh();
}

void TaskTab::refresh()
{
    m_allAutopilots->setChecked(std::ranges::all_of(
        m_clients, [](const ClientHandle* client) { return client->frame().status.mode == Mode::Autopilot; }));
}

} // namespace beetledeck
