#include "widgets/shell/server_pane.h"

#include "session/practice.h"
#include "widgets/common/canvas.h"
#include "widgets/common/marks.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/bot_panel.h"
#include "widgets/panels/command_line.h"
#include "widgets/panels/drawings.h"
#include "widgets/panels/history_chart.h"
#include "widgets/panels/order_list.h"
#include "widgets/panels/parameter_form.h"
#include "widgets/panels/plan_list.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/standings_table.h"
#include "widgets/panels/wire_log.h"
#include "widgets/shell/replay_bar.h"

#include <QAction>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QToolTip>

namespace beetledeck {
namespace {

Frame withReplayedOrders(Frame frame)
{
    ClientStatus& status = frame.status;
    for (const std::deque<Ticket>* tickets : {&status.tickets, &status.otherTickets}) {
        for (const Ticket& ticket : *tickets) {
            if (ticket.turn != status.turn || ticket.status == Ticket::Status::Refused)
                continue;
            const QString giver =
                ticket.origin == Origin::Bot ? ServerPane::tr("The bot's order") : ServerPane::tr("Your order");
            status.replayedOrders.push_back(
                {ticket.command, ticket.reason.isEmpty() && ticket.origin != Origin::Pilot ? giver : ticket.reason});
        }
    }
    return frame;
}

} // namespace

ServerPane::ServerPane(ClientHandle* client, const Task& task, GameView* view)
    : m_client(client), m_task(task), m_view(view), m_botSplitter(new QSplitter(Qt::Vertical)),
      m_sideSplitter(new QSplitter), m_column(new QSplitter(Qt::Vertical)), m_tabs(new QTabWidget),
      m_plans(new PlanList(task, *view)), m_orders(new OrderList(task)), m_wire(new WireLog(task)),
      m_chart(new HistoryChart(task.gaugeTitle())), m_bot(new BotPanel(client))
{
    m_tabs->setObjectName("panels");
    m_tabs->addTab(withFilterSwitch(m_orders), tr("Orders"));
    m_tabs->addTab(m_wire, tr("Wire"));
    m_column->addWidget(m_plans);
    m_column->addWidget(view->panel());
    m_column->addWidget(m_tabs);
    m_column->addWidget(m_chart);
    m_column->setSizes({400, 240, 260, 100});
    m_sideSplitter->addWidget(view);
    m_sideSplitter->addWidget(m_column);
    m_sideSplitter->setCollapsible(0, false);
    m_sideSplitter->setStretchFactor(0, 1);
    m_sideSplitter->setSizes({900, 36 * fontMetrics().horizontalAdvance('M')});
    m_botSplitter->addWidget(m_sideSplitter);
    m_botSplitter->addWidget(m_bot);
    m_botSplitter->setChildrenCollapsible(false);
    m_botSplitter->setStretchFactor(0, 1);
    m_botSplitter->setSizes({1000, 1});
    m_bot->hide();
    makeColumn(this, {{m_botSplitter, 1}}, {.margins = QMargins(), .spacing = 2});
    setFocusProxy(view);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ServerPane::refresh);
    connect(m_orders, &OrderList::pointedAt, view, &GameView::pointOut);
    connect(m_orders, &OrderList::pointedAtPlan, m_plans, &PlanList::pointAt);
    connect(m_chart->plot(), &Plot::picked, this, [this](double turn) {
        if (m_replay)
            m_replay->goTo(qRound(turn));
    });
    addAction(tr("To the list of orders and back"), Qt::CTRL | Qt::Key_J, this, [this] {
        m_tabs->setCurrentIndex(0);
        (m_orders->hasFocus() ? static_cast<QWidget*>(m_view) : m_orders)->setFocus();
    });
}

ServerPane::ServerPane(ClientHandle& client, GameView* view) : ServerPane(&client, *client.kind().task, view)
{
    auto* parameters = new ParameterForm(client.kind().pilotSettings(), client.settings());
    m_tabs->addTab(parameters, tr("Pilot"));
    hideWhatNeedsRules();
    auto* replay = new QAction(tr("Replay"), this);
    replay->setObjectName("replay");
    replay->setShortcut(Qt::CTRL | Qt::Key_R);
    replay->setToolTip(withKey(tr("Look back through the journal, while the game goes on"), replay->shortcut()));
    auto* replayButton = new QToolButton;
    replayButton->setDefaultAction(replay);
    m_tabs->setCornerWidget(replayButton);
    addAction(replay);

    const auto order = [this](const std::vector<Command>& commands) {
        if (!m_replay)
            m_client->order(commands);
    };
    connect(view, &GameView::ordered, this, order);
    connect(m_plans, &PlanList::ordered, this, order);
    connect(m_orders, &OrderList::ordered, this, order);
    connect(m_wire->commandLine(), &CommandLine::entered, this, [order](const Command& command) { order({command}); });
    connect(&client, &ClientHandle::updated, this, [this] {
        if (!m_replay)
            refresh();
    });
    connect(parameters, &ParameterForm::edited, &client, &ClientHandle::setSettings);
    connect(parameters, &ParameterForm::finished, view, qOverload<>(&QWidget::setFocus));
    connect(replay, &QAction::triggered, this, &ServerPane::toggleReplay);
    addAction(tr("To the command line and back"), Qt::CTRL | Qt::Key_L, this, [this] {
        m_tabs->setCurrentWidget(m_wire);
        QWidget* line = m_wire->commandLine();
        (line->hasFocus() ? m_view : line)->setFocus();
    });
}

ServerPane::ServerPane(const QString& journal, const Task& task, GameView* view) : ServerPane(nullptr, task, view)
{
    hideWhatNeedsRules();
    openReplay(journal, tr("Close"));
    // The view takes no input until the first turn has been read from the journal.
    view->setEnabled(false);
    view->panel()->setEnabled(false);
    connect(m_replay, &ReplayBar::closed, this, &ServerPane::closed);
}

void ServerPane::showRivals(const Practice& practice)
{
    m_practice = &practice;
    m_bot->showWorldWaitsSwitch();
    m_standings = new StandingsTable;
    m_tabs->addTab(m_standings, tr("Rivals"));
    connect(&practice, &Practice::truthChanged, this, [this](const QString& server) {
        if (server == m_client->name() && !m_replay)
            m_view->showTruth(truthOverlayOf(*m_practice, server));
    });
}

void ServerPane::showEssentialsOnly()
{
    m_chart->hide();
    m_tabs->cornerWidget()->hide();
    for (int index = 1; index < m_tabs->count(); ++index)
        m_tabs->setTabVisible(index, false);
    for (QAction* action : actions())
        action->setVisible(false);
}

void ServerPane::saveLayout(QSettings& settings) const
{
    settings.setValue("down", m_botSplitter->saveState());
    settings.setValue("across", m_sideSplitter->saveState());
    settings.setValue("sideColumn", m_column->saveState());
    settings.setValue("panel", m_tabs->currentIndex());
    m_chart->saveView(settings);
    m_view->saveView(settings);
}

void ServerPane::restoreLayout(const QSettings& settings)
{
    m_botSplitter->restoreState(settings.value("down").toByteArray());
    m_sideSplitter->restoreState(settings.value("across").toByteArray());
    m_column->restoreState(settings.value("sideColumn").toByteArray());
    if (const int panel = settings.value("panel").toInt(); m_tabs->isTabVisible(panel))
        m_tabs->setCurrentIndex(panel);
    m_chart->restoreView(settings);
    m_view->restoreView(settings);
}

void ServerPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ServerPane::hideWhatNeedsRules()
{
    if (m_task.hasRules())
        return;
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_view, m_plans, m_view->panel(), m_chart, m_wire->commandLine()})
        part->hide();
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabVisible(index, m_tabs->widget(index) == m_wire);
    m_bot->hidePilotSwitches();
}

void ServerPane::openReplay(const QString& journal, const QString& closeText)
{
    m_replay = new ReplayBar(journal, m_task, closeText);
    layout()->addWidget(m_replay);
    m_wire->commandLine()->hide();
    m_view->setReplaying(true);
    if (m_client)
        emit pastShown(m_client->frame().status);
    connect(m_replay, &ReplayBar::moved, this, &ServerPane::refresh);
}

void ServerPane::toggleReplay()
{
    if (m_replay) {
        m_replay->hide();
        std::exchange(m_replay, nullptr)->deleteLater();
        m_wire->clear();
        m_wire->commandLine()->show();
        hideWhatNeedsRules();
        m_view->setReplaying(false);
        emit pastShown(std::nullopt);
        m_chart->plot()->setMarker(std::nullopt);
        refresh();
        return;
    }
    try {
        openReplay(m_client->journal(), tr("Back to live"));
        connect(m_replay, &ReplayBar::closed, this, &ServerPane::toggleReplay);
    } catch (const BadInput& error) {
        QToolTip::showText(m_tabs->cornerWidget()->mapToGlobal(QPoint()), plainTip(error.message()));
    }
}

void ServerPane::refresh()
{
    if (!isVisible() || (!m_replay && !m_client))
        return;
    const Frame& frame = m_replay ? m_replay->replay().moment().frame : m_client->frame();
    if (!frame.snapshot)
        return;
    m_view->setEnabled(true);
    m_view->panel()->setEnabled(true);
    if (m_replay)
        showReplayedTurn();
    else
        showLive();
    m_plans->present(frame.status, m_replay != nullptr);
    showDrawings(*m_view, frame.status.drawings);
    m_view->canvas()->refreshTip();
    if (m_tabs->currentIndex() == 0)
        m_orders->present(frame.status);
}

void ServerPane::showLive()
{
    if (m_practice)
        m_view->showTruth(truthOverlayOf(*m_practice, m_client->name()));
    m_view->present(m_client->frame());
    const bool botWasHidden = m_bot->isHidden();
    m_bot->setVisible(m_client->frame().status.mode == Mode::External);
    if (m_bot->isVisible()) {
        m_bot->presentLive();
        if (botWasHidden)
            m_bot->focusEmptyCommand();
    }
    if (m_practice)
        m_chart->present(m_client->history(), m_practice->rivals(m_client->name()));
    else
        m_chart->present(m_client->history());
    if (m_tabs->currentWidget() == m_wire)
        m_wire->present(m_client->wire(), m_client->wireCount());
    else if (m_tabs->currentWidget() == m_standings)
        m_standings->present(m_practice->standings(m_client->name()));
}

void ServerPane::showReplayedTurn()
{
    const ReplayCursor::Moment& moment = m_replay->replay().moment();
    m_view->showTruth({});
    m_view->present(withReplayedOrders(moment.frame));
    m_chart->present(m_replay->replay().outline().history);
    m_chart->plot()->setMarker(moment.frame.status.turn);
    const Charts& charts = m_replay->replay().outline().charts;
    m_bot->setVisible(!charts.empty());
    m_bot->presentCharts(charts, moment.frame.status.turn);
    m_wire->clear();
    m_wire->present(moment.wire, std::ssize(moment.wire));
    emit pastShown(moment.frame.status);
}

} // namespace beetledeck
