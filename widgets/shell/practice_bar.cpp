#include "widgets/shell/practice_bar.h"

#include "widgets/common/game_view.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace beetledeck {

PracticeBar::PracticeBar(Practice& practice)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    const auto addButton = [&](const char* name, const QString& text, const QKeySequence& key, const QString& help) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        action->setToolTip(withKey(help, key));
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setDefaultAction(action);
        row->addWidget(button);
        return action;
    };
    QAction* pause = addButton("pause", tr("Pause"), Qt::CTRL | Qt::Key_P, tr("Pause or resume every practice server"));
    QAction* step = addButton("step", tr("Step"), Qt::CTRL | Qt::Key_Period, tr("Play one turn, and pause"));

    QComboBox* speed = makePaceBox(practice.options().turnLength);
    speed->setObjectName("speed");
    speed->setToolTip(tr("The length of a practice turn"));
    speed->setFocusPolicy(Qt::TabFocus);
    row->addWidget(speed);
    QAction* reveal = addButton("reveal", tr("Reveal"), Qt::CTRL | Qt::Key_T,
                                tr("Show the truth: the rivals' cages and blocks in the last move, who placed each "
                                   "tile, all gangs and the banks' money. No pilot sees it"));
    reveal->setCheckable(true);
    reveal->setChecked(practice.revealing());
    connect(reveal, &QAction::toggled, &practice, &Practice::setRevealing);
    QAction* renew =
        addButton("newWorld", tr("New world…"), Qt::CTRL | Qt::Key_N, tr("Start every practice game anew"));

    connect(pause, &QAction::triggered, &practice, [&practice] { practice.setPaused(!practice.paused()); });
    connect(step, &QAction::triggered, &practice, &Practice::step);
    connect(speed, &QComboBox::activated, &practice, [&practice, speed] { practice.setTurnLength(paceIn(*speed)); });
    connect(renew, &QAction::triggered, this, &PracticeBar::newWorldRequested);
    const auto showPause = [&practice, pause] { pause->setText(practice.paused() ? tr("Resume") : tr("Pause")); };
    connect(&practice, &Practice::paceChanged, this, showPause);
    showPause();
}

} // namespace beetledeck
