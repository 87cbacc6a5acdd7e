#include "widgets/shell/server_pane.h"

#include "session/practice.h"
#include "widgets/common/canvas.h"
#include "widgets/common/icons.h"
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
#include "widgets/shell/panel_docks.h"
#include "widgets/shell/replay_bar.h"

#include <QAction>
#include <QMenu>
#include <QSettings>
#include <QToolTip>

namespace beetledeck {
namespace {

/// A plan's orders are left out, since the map shows the plan.
Frame withReplayedOrders(Frame frame)
{
    ClientStatus& status = frame.status;
    for (const std::deque<Ticket>* tickets : {&status.tickets, &status.otherTickets}) {
        for (const Ticket& ticket : *tickets) {
            if (ticket.turn != status.turn || ticket.plan != 0 || ticket.status == Ticket::Status::Refused)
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

ServerPane::ServerPane(ClientHandle* client, const QString& journal, const Task& task, GameView* view)
    : m_client(client), m_task(task), m_view(view), m_docks(new PanelDocks(*this)), m_plans(new PlanList(task, *view)),
      m_orders(new OrderList(task)), m_wire(new WireLog(task)), m_chart(new HistoryChart(task.gaugeTitle())),
      m_bot(new BotPanel(client, journal, task))
{
    setWindowFlags(Qt::Widget);
    setCentralWidget(new QWidget);
    makeColumn(centralWidget(), {{view, 1}}, {.margins = QMargins(), .spacing = 0});
    addPanels();
    setFocusProxy(view);
    view->addToStrip(m_docks->menu()->menuAction());
    connect(m_docks, &PanelDocks::panelCameIntoSight, this, &ServerPane::refresh);
    connect(m_bot, &BotPanel::emptied, this, &ServerPane::refresh);
    connect(m_bot, &BotPanel::replayRequested, this, &ServerPane::replayAt);
    connect(m_orders, &OrderList::pointedAt, view, &GameView::pointOut);
    connect(m_orders, &OrderList::pointedAtPlan, m_plans, &PlanList::pointAt);
    connect(m_chart->plot(), &Plot::picked, this, [this](double turn) {
        if (m_replay)
            m_replay->goTo(qRound(turn));
    });
}

ServerPane::ServerPane(ClientHandle& client, GameView* view)
    : ServerPane(&client, client.journal(), *client.kind().task, view)
{
    QAction* replay =
        addAction(toolIcon("replay"), tr("Replay"), Qt::CTRL | Qt::Key_R, this, &ServerPane::toggleReplay);
    replay->setObjectName("replay");
    replay->setToolTip(
        withKey(tr("Replay: look back through the journal, while the game goes on"), replay->shortcut()));
    view->addToStrip(replay);
    connect(&client, &ClientHandle::updated, this, [this] {
        if (!m_replay)
            refresh();
    });
    if (!m_task.hasRules())
        return;

    if (client.frame().status.hasPilot) {
        auto* parameters = new ParameterForm(client.kind().pilotSettings(), client.settings());
        m_docks->add("pilot", tr("Pilot"), parameters, PanelDocks::Place::Tab);
        connect(parameters, &ParameterForm::edited, &client, &ClientHandle::setSettings);
        connect(parameters, &ParameterForm::finished, view, qOverload<>(&QWidget::setFocus));
    }
    const auto order = [this](const std::vector<Command>& commands) {
        if (!m_replay)
            m_client->order(commands);
    };
    connect(view, &GameView::ordered, this, order);
    connect(m_plans, &PlanList::ordered, this, order);
    connect(m_orders, &OrderList::ordered, this, order);
    connect(m_wire->commandLine(), &CommandLine::entered, this, [order](const Command& command) { order({command}); });
    addAction(tr("To the command line and back"), Qt::CTRL | Qt::Key_L, this, [this] {
        PanelDocks::reveal(m_wire);
        QWidget* line = m_wire->commandLine();
        (line->hasFocus() ? m_view : line)->setFocus();
    });
}

ServerPane::ServerPane(const QString& journal, const Task& task, GameView* view)
    : ServerPane(nullptr, journal, task, view)
{
    openReplay(journal, tr("Close"));
    // The view takes no input until the first turn has been read from the journal.
    view->setEnabled(false);
    view->panel()->setEnabled(false);
    connect(m_replay, &ReplayBar::closed, this, &ServerPane::closed);
}

ServerPane::~ServerPane()
{
    // The list points at the view, which would otherwise be deleted first.
    delete m_plans;
}

ServerPane* ServerPane::shownIn(const QWidget& window)
{
    for (ServerPane* pane : window.findChildren<ServerPane*>()) {
        if (pane->isVisible() && pane->window() == &window)
            return pane;
    }
    return nullptr;
}

void ServerPane::showRivals(const Practice& practice)
{
    m_practice = &practice;
    m_bot->showWorldWaitsSwitch();
    m_standings = new StandingsTable(practice);
    m_docks->add("rivals", tr("Rivals"), m_standings, PanelDocks::Place::Closed);
    connect(&practice, &Practice::truthChanged, this, [this](const QString& server) {
        if (server == m_client->name() && !m_replay)
            m_view->showTruth(truthOverlayOf(*m_practice, server));
    });
}

void ServerPane::showEssentialsOnly()
{
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dock->widget() != m_plans && dock->widget() != m_view->panel() && !dock->isAncestorOf(m_orders))
            dock->hide();
    }
    m_docks->menu()->menuAction()->setVisible(false);
    for (QAction* action : actions())
        action->setVisible(false);
}

void ServerPane::replayAt(int turn)
{
    if (!m_client) {
        m_replay->goTo(turn);
        return;
    }
    // A replay that is open may not know that turn yet. A new one can go there once it has read the journal.
    if (m_replay)
        toggleReplay();
    toggleReplay();
    if (ReplayBar* bar = m_replay)
        connect(bar, &ReplayBar::moved, bar, [bar, turn] { bar->goTo(turn); }, Qt::SingleShotConnection);
}

void ServerPane::saveLayout(QSettings& settings) const
{
    m_chart->saveView(settings);
    m_view->saveView(settings);
}

void ServerPane::restoreLayout(const QSettings& settings)
{
    m_chart->restoreView(settings);
    m_view->restoreView(settings);
}

void ServerPane::showEvent(QShowEvent* /*event*/)
{
    m_docks->show();
    refresh();
}

void ServerPane::changeEvent(QEvent* event)
{
    // The lists keep the colours that they were filled with.
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &ServerPane::refresh, Qt::QueuedConnection);
    QMainWindow::changeEvent(event);
}

void ServerPane::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_docks->hide();
}

void ServerPane::addPanels()
{
    using enum PanelDocks::Place;
    m_docks->add("bot", tr("Bot"), m_bot, Bottom);
    m_bot->parentWidget()->hide();
    if (!m_task.hasRules()) {
        // Of a game whose rules the console does not know, there is only the wire log to show, and the bot's controls.
        for (QWidget* part : std::initializer_list<QWidget*>{m_view->panel(), m_plans, m_orders, m_chart}) {
            part->setParent(this);
            part->hide();
        }
        m_view->hide();
        m_wire->commandLine()->hide();
        m_bot->hidePilotSwitches();
        centralWidget()->layout()->addWidget(m_wire);
        return;
    }
    QWidget* orders = withHeading(m_orders);
    const bool hasPilot = !m_client || m_client->frame().status.hasPilot;
    if (!hasPilot) {
        m_plans->showThatThereIsNoPilot();
        m_bot->hidePilotSwitches();
    }
    // Under another name, the one line's height is not remembered for the list.
    m_docks->add(hasPilot ? "plans" : "noPlans", tr("Plans"), m_plans, Top);
    m_docks->add("orders", tr("Orders"), orders, Tab);
    m_docks->add("game", m_view->panel()->windowTitle(), m_view->panel(), Tab);
    m_docks->add("chart", tr("Chart"), m_chart, Tab);
    m_docks->add("wire", tr("Wire"), m_wire, Tab);
    addAction(tr("To the list of orders and back"), Qt::CTRL | Qt::Key_J, this, [this, orders] {
        PanelDocks::reveal(orders);
        refresh();
        (m_orders->hasFocus() ? static_cast<QWidget*>(m_view) : m_orders)->setFocus();
    });
}

void ServerPane::openReplay(const QString& journal, const QString& closeText)
{
    m_replay = new ReplayBar(journal, m_task, closeText);
    centralWidget()->layout()->addWidget(m_replay);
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
        m_wire->commandLine()->setVisible(m_task.hasRules());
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
        QToolTip::showText(mapToGlobal(rect().center()), plainTip(error.message()));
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
    if (PanelDocks::isInSight(m_orders))
        m_orders->present(frame.status);
}

void ServerPane::showLive()
{
    if (m_practice)
        m_view->showTruth(truthOverlayOf(*m_practice, m_client->name()));
    m_view->present(m_client->frame());
    const bool botWasHidden = m_bot->parentWidget()->isHidden();
    m_bot->parentWidget()->setVisible(m_client->frame().status.mode == Mode::External);
    if (m_bot->isVisible()) {
        m_bot->presentLive();
        if (botWasHidden)
            m_bot->focusEmptyCommand();
    }
    if (PanelDocks::isInSight(m_chart))
        m_chart->present(m_client->history(), m_practice ? rivalCharts(*m_practice, m_client->name()) : Charts());
    if (PanelDocks::isInSight(m_wire))
        m_wire->present(m_client->wire(), m_client->wireCount());
    if (PanelDocks::isInSight(m_standings))
        m_standings->present(m_practice->standings(m_client->name()));
}

void ServerPane::showReplayedTurn()
{
    const ReplayCursor::Moment& moment = m_replay->replay().moment();
    m_view->showTruth({});
    m_view->present(withReplayedOrders(moment.frame));
    m_chart->present(m_replay->replay().outline().history, m_replay->replay().outline().rivals);
    if (m_standings)
        m_standings->present(
            standingsIn(moment.frame.status.turn, moment.frame.status.score, m_practice->rivals(m_client->name())));
    m_chart->plot()->setMarker(moment.frame.status.turn);
    m_bot->parentWidget()->setVisible(m_replay->replay().outline().hasBot);
    m_bot->presentPast(m_replay->replay());
    m_wire->clear();
    m_wire->present(moment.wire, std::ssize(moment.wire));
    emit pastShown(moment.frame.status);
}

} // namespace beetledeck
