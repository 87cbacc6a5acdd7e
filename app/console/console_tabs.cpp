#include "app/console/console_tabs.h"

#include "app/console/views.h"
#include "app/product.h"
#include "client/replay/replay.h"
#include "widgets/common/marks.h"
#include "widgets/shell/debrief.h"
#include "widgets/shell/overview/overview.h"
#include "widgets/shell/practice_bar.h"
#include "widgets/shell/server_pane.h"
#include "widgets/shell/task_tab.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QToolButton>

namespace beetledeck {

ConsoleTabs::ConsoleTabs(ClientManager& manager, QSettings& layout, const QStringList& journals)
    : m_manager(manager), m_layout(layout), m_alerts(new QToolButton(this)), m_windows(manager, makeView, layout)
{
    setDocumentMode(true);
    setElideMode(Qt::ElideRight);
    if (!manager.clients().empty()) {
        addServerTabs();
        setCornerWidget(makeCorner());
    }
    for (int index = 0; index < count(); ++index) {
        const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        setTabToolTip(index, withKey(tabText(index), key));
        addAction(tr("Tab: %1").arg(tabText(index)), key, this,
                  [this, page = widget(index)] { setCurrentWidget(page); });
    }
    for (const QString& journal : journals)
        openJournal(journal);
    setCurrentIndex(manager.clients().empty() ? 0 : std::min(layout.value("tab", 1).toInt(), count() - 1));

    connect(&manager.alerts(), &AlertLog::changed, this, &ConsoleTabs::refreshAlerts);
    refreshAlerts();
}

void ConsoleTabs::addServerTabs()
{
    const auto openWindow = [this](const QString& server) { m_windows.open(server); };
    auto* overview = new Overview(m_manager, makeView);
    addTab(overview, tr("Overview"));
    connect(overview, &Overview::serverOpened, this, &ConsoleTabs::showServer);
    connect(overview, &Overview::windowRequested, this, openWindow);
    Tasks tasks = allTasks();
    tasks.push_back(&otherGame());
    for (const Task* task : tasks) {
        if (m_manager.clients(task).empty())
            continue;
        m_taskTabs.push_back(new TaskTab(m_manager, *task, makeView, m_layout));
        addTab(m_taskTabs.back(), task->title());
        connect(m_taskTabs.back(), &TaskTab::windowRequested, this, openWindow);
    }
}

void ConsoleTabs::showServer(const QString& name)
{
    for (TaskTab* tab : m_taskTabs) {
        if (tab->showServer(name))
            setCurrentWidget(tab);
    }
}

ClientHandle* ConsoleTabs::currentClient() const
{
    const auto* tab = qobject_cast<TaskTab*>(currentWidget());
    return tab ? &tab->currentClient() : nullptr;
}

void ConsoleTabs::openJournal(const QString& path)
{
    try {
        const Task& task = *kindOfJournal(path, allTasks()).task;
        auto* pane = new ServerPane(path, task, makeView(task));
        pane->setWindowFilePath(path);
        connect(pane, &ServerPane::closed, pane, &QObject::deleteLater);
        setCurrentIndex(addTab(pane, QFileInfo(path).completeBaseName().replace('&', "&&")));
    } catch (const BadInput& error) {
        m_manager.alerts().raise({}, {Alert::Kind::Journal, error.message()});
    }
}

void ConsoleTabs::saveLayout() const
{
    if (!m_taskTabs.empty())
        m_layout.setValue("tab", currentIndex());
    m_windows.saveLayout();
    for (const TaskTab* tab : m_taskTabs)
        tab->saveLayout();
}

QStringList ConsoleTabs::journals() const
{
    QStringList paths;
    for (int index = 0; index < count(); ++index) {
        if (qobject_cast<ServerPane*>(widget(index)))
            paths << widget(index)->windowFilePath();
    }
    return paths;
}

QWidget* ConsoleTabs::makeCorner()
{
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(3);
    if (m_manager.practice()) {
        auto* bar = new PracticeBar(*m_manager.practice());
        connect(bar, &PracticeBar::newWorldRequested, this, &ConsoleTabs::newWorldRequested);
        auto* debrief = new Debrief(m_manager, [this] { return currentClient(); }, this);
        connect(bar, &PracticeBar::debriefRequested, debrief, &Debrief::present);
        connect(debrief, &Debrief::newWorldRequested, this, &ConsoleTabs::newWorldRequested);
        connect(debrief, &Debrief::replayRequested, this, [this](const QString& server, int turn) {
            showServer(server);
            static_cast<TaskTab*>(currentWidget())->replayAt(turn);
        });
        row->addWidget(bar);
        row->addSpacing(gap::normal);
    }
    m_alerts->setObjectName("alertCount");
    connect(m_alerts, &QToolButton::clicked, this, [this] {
        setCurrentIndex(0);
        m_manager.alerts().markAllSeen();
    });
    row->addWidget(m_alerts);

    auto* stop = new QAction(tr("Stop all pilots"), this);
    stop->setShortcut(Qt::Key_F12);
    stop->setShortcutContext(Qt::ApplicationShortcut);
    stop->setToolTip(withKey(tr("Stop all pilots: put every server in Manual"), stop->shortcut()));
    connect(stop, &QAction::triggered, this, [this] { m_manager.setMode(Mode::Manual); });
    auto* stopButton = new QToolButton;
    stopButton->setDefaultAction(stop);
    stopButton->setText(tr("Stop pilots"));
    row->addWidget(stopButton);
    stopButton->setVisible(m_manager.clients().front()->frame().status.hasPilot);
    return corner;
}

void ConsoleTabs::refreshAlerts()
{
    int total = 0;
    bool unseen = false;
    for (const AlertLog::Entry& alert : m_manager.alerts().entries()) {
        total += alert.ended ? 0 : alert.count;
        unseen |= !alert.seen;
    }
    QPalette colours;
    if (unseen) {
        colours.setColor(QPalette::Button, Theme(palette()).warning);
        colours.setColor(QPalette::ButtonText, Qt::black);
    }
    m_alerts->setPalette(colours);
    m_alerts->setVisible(total > 0 && !m_taskTabs.empty());
    m_alerts->setText(QString(unseen ? 1 : 0, u'⚠') + ' ' + tr("Alerts: %L1").arg(total));
    const auto latest = std::ranges::find(m_manager.alerts().entries(), false, &AlertLog::Entry::ended);
    m_alerts->setToolTip(total == 0 ? QString() : plainTip(latest->server + ": " + latest->latest.text));
}

} // namespace beetledeck
