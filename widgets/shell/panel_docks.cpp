#include "widgets/shell/panel_docks.h"

#include "widgets/common/icons.h"

#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QTabWidget>

namespace beetledeck {

PanelDocks::PanelDocks(QMainWindow& pane)
    : QObject(&pane), m_pane(pane), m_menu(new QMenu(tr("Panels"), &pane)), m_endOfPanels(m_menu->addSeparator())
{
    pane.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    pane.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    pane.setDocumentMode(true);
    m_menu->setIcon(toolIcon("panels"));
    m_menu->addAction(tr("Reset layout"), this, &PanelDocks::reset)->setObjectName("resetLayout");
}

void PanelDocks::add(const char* name, const QString& title, QWidget* panel, Place place)
{
    auto* dock = new QDockWidget(title, &m_pane);
    dock->setObjectName(name);
    dock->setWidget(panel);
    m_docks.emplace_back(dock, place);
    if (place == Place::Bottom)
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    else
        m_menu->insertAction(m_endOfPanels, dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, panel, [panel](bool opens) {
        if (opens)
            reveal(panel);
    });
    connect(dock, &QDockWidget::visibilityChanged, this, &PanelDocks::panelCameIntoSight, Qt::QueuedConnection);
    reset();
}

void PanelDocks::reset()
{
    m_column.clear();
    for (const auto& [dock, place] : m_docks) {
        dock->setFloating(false);
        m_pane.addDockWidget(place == Place::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, dock);
        if (place == Place::Bottom)
            continue;
        if (m_column.size() < 2)
            m_column << dock;
        else
            m_pane.tabifyDockWidget(m_column.back(), dock);
        dock->setVisible(place != Place::Closed);
    }
    if (m_column.size() == 2)
        reveal(m_column.back()->widget());
    sizeColumn();
}

void PanelDocks::sizeColumn()
{
    if (m_column.size() < 2)
        return;
    // At this width the map has two thirds of a laptop's screen.
    constexpr int lettersInColumn = 21;
    m_pane.resizeDocks({m_column.front()}, {lettersInColumn * m_pane.fontMetrics().height()}, Qt::Horizontal);
    m_pane.resizeDocks(m_column, {640, 360}, Qt::Vertical);
}

void PanelDocks::keepIn(QSettings& settings, const QString& key)
{
    m_settings = &settings;
    m_key = key;
}

void PanelDocks::save() const
{
    if (m_settings && m_isShown)
        m_settings->setValue(m_key, m_pane.saveState());
}

void PanelDocks::show()
{
    // Without a stored arrangement, the column is divided once the pane has its size.
    if (!std::exchange(m_isShown, true) &&
        !m_pane.restoreState(m_settings ? m_settings->value(m_key).toByteArray() : m_stateWhenHidden))
        QMetaObject::invokeMethod(this, &PanelDocks::sizeColumn, Qt::QueuedConnection);
}

void PanelDocks::hide()
{
    save();
    if (std::exchange(m_isShown, false))
        m_stateWhenHidden = m_pane.saveState();
    for (const auto& [dock, place] : m_docks) {
        if (dock->isFloating())
            dock->hide();
    }
}

void PanelDocks::reveal(QWidget* panel)
{
    QWidget* dock = panel->parentWidget();
    dock->show();
    // Qt switches to a dock's tab only if raising it changes the order of the siblings.
    dock->lower();
    dock->raise();
}

bool PanelDocks::isInSight(const QWidget* panel)
{
    // A dock behind another tab is not hidden, but moved out of the window.
    return panel && panel->isVisible() &&
           panel->window()->rect().contains(panel->mapTo(panel->window(), panel->rect().center()));
}

} // namespace beetledeck
