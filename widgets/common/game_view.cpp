#include "widgets/common/game_view.h"

#include "widgets/common/canvas.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/icons.h"
#include "widgets/common/legend.h"
#include "widgets/common/widget_makers.h"

#include <QAbstractButton>
#include <QSettings>
#include <QToolBar>

namespace beetledeck {

GameView::GameView(QString iconFolder)
    : m_iconFolder(std::move(iconFolder)), m_hint(new ElidedLabel(this)), m_legend(new Legend(this))
{
    m_hint->setContentsMargins(8, 4, 8, 0);
    makeColumn(this, {m_hint, m_legend}, {.margins = QMargins(), .spacing = 0});
    beginToolRow();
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

QString GameView::hint() const
{
    return m_hint->text();
}

void GameView::setCentre(QWidget* centre, Canvas* canvas)
{
    m_canvas = canvas;
    setFocusProxy(canvas);
    static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_hint), centre, 1);
    m_toolBar->addSeparator();
    m_fitAction = addTool("fit", tr("Fit"), Qt::Key_F, tr("Show everything that matters"));
    m_fitAction->setIcon(toolIcon("fit"));
    connect(m_fitAction, &QAction::triggered, canvas, &Canvas::fit);
}

QAction* GameView::addTool(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                           const std::function<void()>& act)
{
    QAction* action = addNamedKey(name, text, key, help, act);
    action->setIcon(toolIcon(m_iconFolder + '/' + action->objectName()));
    m_toolBar->addAction(action);
    highlightWhenChecked(*static_cast<QAbstractButton*>(m_toolBar->widgetForAction(action)));
    return action;
}

QAction* GameView::addSwitch(const char* name, const QString& text, const QKeySequence& key, const QString& help,
                             bool on)
{
    QAction* action = m_switches.emplace_back(addTool(name, text, key, help));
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

void GameView::beginToolRow()
{
    m_toolBar = new QToolBar(this);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize({16, 16});
    static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_hint), m_toolBar);
}

void GameView::setHint(const QString& hint)
{
    m_hint->setLine(hint);
}

void highlightWhenChecked(QAbstractButton& button)
{
    const auto highlight = [&button](bool on) {
        QPalette colours;
        if (on) {
            colours.setColor(QPalette::Button, colours.color(QPalette::Highlight));
            colours.setColor(QPalette::ButtonText, colours.color(QPalette::HighlightedText));
            colours.setColor(QPalette::Disabled, QPalette::Button, Qt::gray);
        }
        button.setPalette(colours);
    };
    QObject::connect(&button, &QAbstractButton::toggled, highlight);
    highlight(button.isChecked());
}

QString withKey(const QString& help, const QKeySequence& key)
{
    return key.isEmpty() ? help : QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText));
}

} // namespace beetledeck
