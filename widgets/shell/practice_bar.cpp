#include "widgets/shell/practice_bar.h"

#include "widgets/common/game_view.h"
#include "widgets/common/theme.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QAction>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace beetledeck {

PracticeBar::PracticeBar(Practice& practice)
{
    QLabel* left = faintLabel({});
    left->setObjectName("turnsLeft");
    left->setWordWrap(false);
    QComboBox* speed = makePaceBox(practice.options().turnLength);
    speed->setObjectName("speed");
    speed->setToolTip(tr("The length of a practice turn"));
    speed->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* row = makeRow(this, {left, speed}, {.margins = QMargins(), .spacing = 3});
    QPushButton* more = namedButton("practice", tr("Practice"));
    more->setMenu(new QMenu(more));
    more->menu()->setToolTipsVisible(true);
    const auto add = [this](const char* name, const QString& text, const QKeySequence& key, const QString& help) {
        QAction* action = addAction(text, key);
        action->setObjectName(name);
        action->setToolTip(withKey(help, key));
        return action;
    };
    const auto addTool = [row](QAction* action) {
        auto* button = new QToolButton;
        button->setObjectName(action->objectName());
        button->setDefaultAction(action);
        row->addWidget(button);
        return button;
    };
    QAction* step = add("step", tr("End turn"), Qt::CTRL | Qt::Key_Return,
                        tr("End this turn on every server, and wait for me in the next"));
    step->setShortcuts({step->shortcut(), Qt::CTRL | Qt::Key_Enter, Qt::CTRL | Qt::Key_Period});
    step->setAutoRepeat(false);
    QAction* pause = add("pause", tr("Pause"), Qt::CTRL | Qt::Key_P,
                         tr("Pause, so that the turn ends when I say; or let the clock run again"));
    QAction* reveal = add("reveal", tr("Reveal the rivals"), Qt::CTRL | Qt::Key_T,
                          tr("Show the truth: the rivals' cages and blocks in the last move, who placed each "
                             "tile, all gangs and the banks' money. No pilot sees it"));
    reveal->setCheckable(true);
    reveal->setChecked(practice.revealing());
    QAction* debrief = add("debrief", tr("Debrief"), {}, tr("Debrief: our place, and the moments that cost most"));
    QAction* renew = add("newWorld", tr("New world…"), Qt::CTRL | Qt::Key_N, tr("Start every practice game anew"));
    more->menu()->addActions({renew, debrief, reveal});
    QToolButton* endTurn = addTool(step);
    addTool(pause);
    row->addWidget(more);

    connect(step, &QAction::triggered, &practice, &Practice::step);
    connect(pause, &QAction::triggered, &practice, [&practice] { practice.setPaused(!practice.paused()); });
    connect(speed, &QComboBox::activated, &practice, [&practice, speed] { practice.setTurnLength(paceIn(*speed)); });
    connect(reveal, &QAction::toggled, &practice, &Practice::setRevealing);
    connect(debrief, &QAction::triggered, this, &PracticeBar::debriefRequested);
    connect(renew, &QAction::triggered, this, &PracticeBar::newWorldRequested);
    const auto showPace = [&practice, left, speed, step, pause, endTurn] {
        pause->setText(practice.paused() ? tr("Resume") : tr("Pause"));
        const std::optional<int> turns = practice.turnsLeft();
        left->setText(!turns ? QString() : turns == 0 ? tr("Match over") : tr("%Ln left", "turns", *turns));
        speed->setHidden(practice.paused() || turns == 0);
        endTurn->setHidden(!practice.paused() || turns == 0);
        step->setEnabled(turns != 0);
        pause->setEnabled(turns != 0);
    };
    connect(&practice, &Practice::turnEnded, this, showPace);
    connect(&practice, &Practice::paceChanged, this, showPace);
    showPace();
}

} // namespace beetledeck
