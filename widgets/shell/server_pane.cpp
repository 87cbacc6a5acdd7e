#include "widgets/shell/server_pane.h"

#include "widgets/common/canvas.h"
#include "widgets/common/marks.h"
#include "widgets/panels/command_line.h"
#include "widgets/panels/history_chart.h"
#include "widgets/panels/order_list.h"
#include "widgets/panels/parameter_form.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/wire_log.h"
#include "widgets/shell/replay_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>
#include <QToolButton>
#include <QToolTip>

namespace beetledeck {

ServerPane::ServerPane(SeatHandle* seat, const Task& task, GameView* view)
    : m_seat(seat), m_task(task), m_view(view), m_across(new QSplitter), m_column(new QSplitter(Qt::Vertical)),
      m_tabs(new QTabWidget), m_orders(new OrderList(task)), m_wire(new WireLog(task)),
      m_chart(new HistoryChart(task.gaugeTitle()))
{
    m_tabs->setObjectName("panels");
    m_tabs->addTab(m_orders, tr("Orders"));
    m_tabs->addTab(m_wire, tr("Wire"));
    m_column->addWidget(view->panel());
    m_column->addWidget(m_tabs);
    m_column->addWidget(m_chart);
    m_column->setSizes({380, 340, 280});
    m_across->addWidget(view);
    m_across->addWidget(m_column);
    m_across->setCollapsible(0, false);
    m_across->setStretchFactor(0, 1);
    m_across->setSizes({900, 36 * fontMetrics().horizontalAdvance('M')});
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->setSpacing(2);
    box->addWidget(m_across, 1);
    setFocusProxy(view);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ServerPane::refresh);
}

ServerPane::ServerPane(SeatHandle& seat, GameView* view) : ServerPane(&seat, *seat.kind().task, view)
{
    auto* parameters = new ParameterForm(seat.kind().pilotSettings(), seat.settings());
    m_tabs->addTab(parameters, tr("Pilot"));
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
            m_seat->order(commands);
    };
    connect(view, &GameView::ordered, this, order);
    connect(m_wire->commandLine(), &CommandLine::entered, this, [order](const Command& command) { order({command}); });
    connect(&seat, &SeatHandle::updated, this, [this] {
        if (!m_replay)
            refresh();
    });
    connect(parameters, &ParameterForm::edited, &seat, &SeatHandle::setSettings);
    connect(parameters, &ParameterForm::finished, view, qOverload<>(&QWidget::setFocus));
    connect(replay, &QAction::triggered, this, &ServerPane::toggleReplay);
    new QShortcut(Qt::CTRL | Qt::Key_L, this, this, [this] {
        m_tabs->setCurrentWidget(m_wire);
        QWidget* line = m_wire->commandLine();
        (line->hasFocus() ? m_view : line)->setFocus();
    });
}

ServerPane::ServerPane(const QString& journal, const Task& task, GameView* view) : ServerPane(nullptr, task, view)
{
    openReplay(journal, tr("Close"));
    m_tabs->setCurrentWidget(m_wire);
    // There is nothing to point at before the first moment has been read.
    view->setEnabled(false);
    view->panel()->setEnabled(false);
    connect(m_replay, &ReplayBar::closed, this, &ServerPane::closed);
}

void ServerPane::saveLayout(QSettings& settings) const
{
    settings.setValue("across", m_across->saveState());
    settings.setValue("column", m_column->saveState());
    settings.setValue("panel", m_tabs->currentIndex());
    m_view->saveView(settings);
}

void ServerPane::restoreLayout(const QSettings& settings)
{
    m_across->restoreState(settings.value("across").toByteArray());
    m_column->restoreState(settings.value("column").toByteArray());
    m_tabs->setCurrentIndex(settings.value("panel").toInt());
    m_view->restoreView(settings);
}

void ServerPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ServerPane::openReplay(const QString& journal, const QString& closeText)
{
    m_replay = new ReplayBar(journal, m_task, closeText);
    layout()->addWidget(m_replay);
    m_wire->commandLine()->hide();
    m_view->setReplaying(true);
    emit replayToggled(true);
    connect(m_replay, &ReplayBar::moved, this, &ServerPane::refresh);
}

void ServerPane::toggleReplay()
{
    if (m_replay) {
        m_replay->hide();
        std::exchange(m_replay, nullptr)->deleteLater();
        m_wire->clear();
        m_wire->commandLine()->show();
        m_view->setReplaying(false);
        emit replayToggled(false);
        m_chart->plot()->setMarker(std::nullopt);
        refresh();
        return;
    }
    try {
        openReplay(m_seat->journal(), tr("Back to live"));
        connect(m_replay, &ReplayBar::closed, this, &ServerPane::toggleReplay);
    } catch (const BadInput& error) {
        QToolTip::showText(m_tabs->cornerWidget()->mapToGlobal(QPoint()), plainTip(error.message()));
    }
}

void ServerPane::refresh()
{
    if (!isVisible() || (!m_replay && !m_seat))
        return;
    const Frame& frame = m_replay ? m_replay->replay().moment().frame : m_seat->frame();
    if (!frame.snapshot)
        return;
    m_view->setEnabled(true);
    m_view->panel()->setEnabled(true);
    m_view->present(frame);
    m_view->canvas()->refreshTip();
    m_orders->present(frame.status);
    m_chart->present(m_replay ? m_replay->replay().outline().history : m_seat->history());
    if (m_replay) {
        const std::deque<WireEntry>& wire = m_replay->replay().moment().wire;
        m_chart->plot()->setMarker(frame.status.turn);
        m_wire->clear();
        m_wire->present(wire, std::ssize(wire));
    } else if (m_tabs->currentWidget() == m_wire) {
        m_wire->present(m_seat->wire(), m_seat->wireCount());
    }
}

} // namespace beetledeck
