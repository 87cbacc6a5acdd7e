#include "widgets/shell/help/welcome_bar.h"

#include "widgets/common/theme.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace beetledeck {

WelcomeBar::WelcomeBar(const Tasks& taught)
{
    setAccessibleName(tr("Welcome"));
    auto* ways = new QHBoxLayout(this);
    ways->setContentsMargins(12, 6, 4, 10);
    ways->setSpacing(22);
    const auto addButton = [this](QBoxLayout* row, const QString& name, const QString& text, const auto& wanted) {
        QPushButton* button = namedButton(qPrintable(name), text);
        row->insertWidget(row->count() - 1, button);
        connect(button, &QPushButton::clicked, this, wanted);
    };

    addButton(addSection(tr("Watch, or take over"),
                         tr("Autopilots are playing practice games. Press Manual to play one yourself.")),
              "watch", tr("See them all"), &WelcomeBar::overviewRequested);
    QBoxLayout* lessons =
        addSection(tr("Learn a game"), tr("Two minutes each, by playing. F1 explains whatever is on the screen."));
    for (const Task* task : taught)
        addButton(lessons, "learn-" + task->id, task->title(), [this, task] { emit lessonRequested(*task); });
    addButton(addSection(tr("Play a contest"), tr("You need its host, and your team's login and password.")), "contest",
              tr("Connect…"), &WelcomeBar::contestRequested);
    addButton(addSection(tr("Plug in a bot"), tr("Your own program plays, and the console shows it.")), "plugIn",
              tr("Read how"), &WelcomeBar::botHelpRequested);

    auto* close = new QToolButton;
    close->setObjectName("closeWelcome");
    close->setText("✕");
    close->setToolTip(tr("Close. The Help menu brings it back"));
    close->setAccessibleName(tr("Close"));
    close->setAutoRaise(true);
    ways->addWidget(close, 0, Qt::AlignTop);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
}

void WelcomeBar::markLearned(const Task& learned)
{
    findChild<QPushButton*>("learn-" + learned.id)->setText("✓ " + learned.title());
}

void WelcomeBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter(this).fillRect(rect().adjusted(0, 0, 0, -3), mixed(theme.ground, theme.ours, 0.2));
}

QBoxLayout* WelcomeBar::addSection(const QString& title, const QString& text)
{
    QLabel* about = plainLabel(text);
    about->setAlignment(Qt::AlignTop);
    about->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addStretch();
    QBoxLayout* column = makeColumn(nullptr, {headingLabel(title), about, buttons}, {.spacing = 2});
    static_cast<QBoxLayout*>(layout())->addLayout(column, 1);
    return buttons;
}

} // namespace beetledeck
