#include "widgets/common/game_view.h"

#include "widgets/common/canvas.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/icons.h"
#include "widgets/common/legend.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"

#include <QMenu>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace beetledeck {

GameView::GameView(QString iconFolder)
    : m_iconFolder(std::move(iconFolder)), m_toolBar(new QToolBar), m_viewBar(new QToolBar),
      m_layers(new QMenu(tr("Layers"), this)), m_hint(new ElidedLabel(this)), m_legend(new Legend(this))
{
    for (QToolBar* bar : {m_toolBar, m_viewBar}) {
        bar->setOrientation(Qt::Vertical);
        bar->setIconSize(QSize(1, 1) * (fontMetrics().height() + gap::tight));
    }
    m_hint->setContentsMargins(gap::tight, 2, 0, 3);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_column = makeColumn(nullptr, {m_legend, m_hint}, {.spacing = 0});
    QBoxLayout* strip = makeColumn(nullptr, {{m_toolBar, 1}, m_viewBar}, {.spacing = 0});
    strip->insertStretch(1);
    makeRow(this, {strip, {m_column, 1}}, {.margins = QMargins(), .spacing = 0});

    m_fitAction = addNamedKey("fit", tr("Fit"), Qt::Key_F, tr("Show everything that matters"));
    m_fitAction->setIcon(toolIcon("fit"));
    addToStrip(m_fitAction);
    m_layers->setIcon(toolIcon("layers"));
    m_layers->setToolTipsVisible(true);
    addToStrip(m_layers->menuAction());
    connect(addSwitch("legend", tr("Legend"), {}, tr("Explain all the marks on the map"), false), &QAction::toggled,
            m_legend, &Legend::showAll);
    m_layers->addSeparator();
}

void GameView::saveView(QSettings& settings) const
{
    m_canvas->saveView(settings);
    for (const QAction* action : m_switches)
        settings.setValue(action->objectName(), action->isChecked());
}

void GameView::restoreView(const QSettings& settings)
{
    m_canvas->restoreView(settings);
    for (QAction* action : m_switches)
        action->setChecked(settings.value(action->objectName(), action->isChecked()).toBool());
}

void GameView::showTruth(const TruthOverlay& truthOverlay)
{
    for (Canvas* map : findChildren<Canvas*>())
        map->setTruthOverlay(truthOverlay);
}

void GameView::setReplaying(bool replaying)
{
    m_replaying = replaying;
    m_hint->setVisible(!replaying);
    m_toolBar->setVisible(!replaying);
}

void GameView::showMapAlone()
{
    for (QWidget* kept = m_canvas; kept != this; kept = kept->parentWidget()) {
        for (QWidget* other : kept->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            other->setHidden(other != kept);
    }
    panel()->setParent(this);
    panel()->hide();
    m_canvas->setMiniature();
    setEnabled(false);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void GameView::addToStrip(QAction* action)
{
    m_viewBar->addAction(action);
    static_cast<QToolButton*>(m_viewBar->widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
}

QString GameView::hint() const
{
    return m_hint->text();
}

void GameView::setCentre(QWidget* centre, Canvas* canvas)
{
    m_canvas = canvas;
    setFocusProxy(canvas);
    m_column->insertWidget(1, centre, 1);
    connect(m_fitAction, &QAction::triggered, canvas, &Canvas::fit);
}

QAction* GameView::addTool(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                           const std::function<void()>& act)
{
    QAction* action = addNamedKey(name, text, key, help, act);
    action->setIcon(toolIcon(m_iconFolder + '/' + action->objectName()));
    m_toolBar->addAction(action);
    // The button shows only its icon, so the tooltip names it.
    action->setToolTip(help.isEmpty() ? withKey(text, key) : text + ": " + action->toolTip());
    return action;
}

QAction* GameView::addSwitch(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                             bool on)
{
    QAction* action = m_switches.emplace_back(addNamedKey(name, text, key, help));
    m_layers->addAction(action);
    action->setCheckable(true);
    action->setChecked(on);
    return action;
}

QAction* GameView::addNamedKey(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                               const std::function<void()>& act)
{
    QAction* action = addAction(text, key);
    action->setObjectName(name);
    if (!help.isEmpty())
        action->setToolTip(withKey(help, key));
    if (act)
        connect(action, &QAction::triggered, this, act);
    return action;
}

void GameView::setHint(const QString& hint)
{
    m_hint->setLine(hint);
}

QString withKey(const QString& help, const QKeySequence& key)
{
    return key.isEmpty() ? help : QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText));
}

} // namespace beetledeck
