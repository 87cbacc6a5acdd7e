#include "widgets/common/server_pane.h"

#include "widgets/common/command_line.h"
#include "widgets/common/history_chart.h"
#include "widgets/common/order_list.h"
#include "widgets/common/parameter_form.h"
#include "widgets/common/wire_log.h"

#include <QBoxLayout>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTabWidget>

namespace beetledeck {

ServerPane::ServerPane(SeatHandle& seat, GameView* view)
    : m_seat(seat), m_view(view), m_across(new QSplitter), m_column(new QSplitter(Qt::Vertical)),
      m_tabs(new QTabWidget), m_orders(new OrderList(*seat.kind().task)), m_wire(new WireLog(*seat.kind().task)),
      m_chart(new HistoryChart(seat.kind().task->gaugeTitle()))
{
    auto* parameters = new ParameterForm(seat.kind().pilotSettings(), seat.settings());
    m_tabs->setObjectName("panels");
    m_tabs->addTab(m_orders, tr("Orders"));
    m_tabs->addTab(m_wire, tr("Wire"));
    m_tabs->addTab(parameters, tr("Pilot"));
    m_column->addWidget(view->panel());
    m_column->addWidget(m_tabs);
    m_column->addWidget(m_chart);
    m_column->setSizes({380, 340, 280});
    m_across->addWidget(view);
    m_across->addWidget(m_column);
    m_across->setCollapsible(0, false);
    m_across->setStretchFactor(0, 1);
    m_across->setSizes({900, 30 * fontMetrics().horizontalAdvance('M') * 6 / 5});
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(m_across);
    setFocusProxy(view);

    connect(&seat, &SeatHandle::updated, this, &ServerPane::refresh);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ServerPane::refresh);
    connect(view, &GameView::ordered, &seat, &SeatHandle::order);
    connect(m_wire->commandLine(), &CommandLine::entered, &seat,
            [&seat](const Command& command) { seat.order({command}); });
    connect(parameters, &ParameterForm::edited, &seat, &SeatHandle::setSettings);
    new QShortcut(Qt::CTRL | Qt::Key_L, this, this, [this] {
        m_tabs->setCurrentWidget(m_wire);
        QWidget* line = m_wire->commandLine();
        (line->hasFocus() ? m_view : line)->setFocus();
    });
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

void ServerPane::refresh()
{
    if (!isVisible())
        return;
    m_view->present(m_seat.frame());
    m_orders->present(m_seat.frame().status);
    m_chart->present(m_seat.history());
    if (m_tabs->currentWidget() == m_wire)
        m_wire->present(m_seat.wire(), m_seat.wireCount());
}

} // namespace beetledeck
