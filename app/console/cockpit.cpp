#include "app/console/cockpit.h"

#include "app/console/views.h"
#include "app/product.h"
#include "engine/journal/replay.h"
#include "widgets/common/marks.h"
#include "widgets/shell/overview.h"
#include "widgets/shell/practice_bar.h"
#include "widgets/shell/server_pane.h"
#include "widgets/shell/task_tab.h"

#include <QBoxLayout>
#include <QSettings>
#include <QShortcut>
#include <QToolButton>

namespace beetledeck {

Cockpit::Cockpit(Deck& deck, QSettings& layout, const OfflineWork& work)
    : m_deck(deck), m_layout(layout), m_alerts(new QToolButton), m_drills(new drills::ui::DrillsTab(work.drills))
{
    setDocumentMode(true);
    auto* overview = new Overview(deck);
    addTab(overview, tr("Overview"));
    for (const Task* task : allTasks()) {
        if (deck.seats(task).empty())
            continue;
        m_taskTabs.push_back(new TaskTab(deck, *task, makeView, layout));
        addTab(m_taskTabs.back(), task->title());
    }
    addTab(m_drills, tr("Drills"));
    for (int index = 0; index < count(); ++index) {
        const QKeySequence key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        setTabToolTip(index, withKey(tabText(index), key));
        new QShortcut(key, this, this, [this, page = widget(index)] { setCurrentWidget(page); });
    }
    setCornerWidget(makeCorner());
    for (const QString& journal : work.journals)
        openJournal(journal);
    setCurrentIndex(std::min(layout.value("tab", 1).toInt(), count() - 1));

    connect(overview, &Overview::serverOpened, this, &Cockpit::showServer);
    connect(&deck, &Deck::alertsChanged, this, &Cockpit::refreshAlerts);
    refreshAlerts();
}

void Cockpit::showServer(const QString& name)
{
    for (TaskTab* tab : m_taskTabs) {
        if (tab->showServer(name))
            setCurrentWidget(tab);
    }
}

void Cockpit::openJournal(const QString& path)
{
    try {
        const Task& task = *kindOfJournal(path, allTasks()).task;
        auto* pane = new ServerPane(path, task, makeView(task));
        pane->setWindowFilePath(path);
        pane->setContentsMargins(6, 6, 6, 2);
        connect(pane, &ServerPane::closed, pane, &QObject::deleteLater);
        setCurrentIndex(insertTab(indexOf(m_drills), pane, QFileInfo(path).completeBaseName().replace('&', "&&")));
    } catch (const BadInput& error) {
        m_deck.raise({}, {Alert::Kind::Journal, error.message()});
    }
}

void Cockpit::saveLayout() const
{
    m_layout.setValue("tab", currentIndex());
    for (const TaskTab* tab : m_taskTabs)
        tab->saveLayout();
}

Cockpit::OfflineWork Cockpit::offlineWork() const
{
    OfflineWork work{.drills = m_drills->work()};
    for (int index = 1 + static_cast<int>(m_taskTabs.size()); index < indexOf(m_drills); ++index)
        work.journals << widget(index)->windowFilePath();
    return work;
}

QWidget* Cockpit::makeCorner()
{
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(3);
    if (m_deck.practice()) {
        auto* bar = new PracticeBar(*m_deck.practice());
        connect(bar, &PracticeBar::newWorldWanted, this, &Cockpit::newWorldWanted);
        row->addWidget(bar);
        row->addSpacing(18);
    }
    m_alerts->setObjectName("alertCount");
    connect(m_alerts, &QToolButton::clicked, this, [this] {
        setCurrentIndex(0);
        m_deck.markAlertsSeen();
    });
    row->addWidget(m_alerts);

    auto* stop = new QAction(tr("Stop all pilots (F12)"), this);
    stop->setShortcut(Qt::Key_F12);
    stop->setShortcutContext(Qt::ApplicationShortcut);
    stop->setToolTip(tr("Put every server in Manual"));
    connect(stop, &QAction::triggered, this, [this] { m_deck.setMode(Mode::Manual); });
    auto* stopButton = new QToolButton;
    stopButton->setDefaultAction(stop);
    row->addWidget(stopButton);
    return corner;
}

void Cockpit::refreshAlerts()
{
    int total = 0;
    bool unseen = false;
    for (const Deck::AlertCount& alert : m_deck.alerts()) {
        total += alert.count;
        unseen |= !alert.seen;
    }
    QPalette colours;
    if (unseen) {
        colours.setColor(QPalette::Button, Theme(palette()).warning);
        colours.setColor(QPalette::ButtonText, Qt::black);
    }
    m_alerts->setPalette(colours);
    m_alerts->setText(QString(unseen ? 1 : 0, u'⚠') + ' ' + tr("Alerts: %L1").arg(total));
    m_alerts->setToolTip(total == 0 ? QString()
                                    : plainTip(m_deck.alerts()[0].server + ": " + m_deck.alerts()[0].latest.text));
}

} // namespace beetledeck
