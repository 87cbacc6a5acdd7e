#include "widgets/shell/help/lesson_window.h"

#include "widgets/common/widget_makers.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/server_bar.h"
#include "widgets/shell/server_pane.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace beetledeck {

LessonWindow::LessonWindow(const Task& task, Guide guide, const ViewMaker& makeView, net::Clock& clock, QWidget* parent)
    : QWidget(parent, Qt::Window)
{
    setWindowTitle(tr("Lesson: %1").arg(task.title()));
    setAttribute(Qt::WA_DeleteOnClose);
    GameView* view = makeView(task);
    view->setParent(this);
    m_lesson = std::make_unique<Lesson>(task, std::move(guide), *view, clock);
    auto* pane = new ServerPane(m_lesson->client(), view);
    pane->showEssentialsOnly();
    makeColumn(this, {makeCard(), new ServerBar(m_lesson->client()), {pane, 1}},
               {.margins = QMargins(6, 6, 6, 2), .spacing = 4});
    pane->setFocus();
    placeWindow(*this, {1340, 820});

    addAction(tr("Close this window"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    connect(m_lesson.get(), &Lesson::advanced, this, &LessonWindow::showStep);
    showStep();
}

LessonWindow::~LessonWindow()
{
    // The child widgets point at the lesson's client, so they must be deleted before the lesson.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* LessonWindow::makeCard()
{
    auto* card = new QWidget;
    QPalette colours;
    colours.setColor(QPalette::Window, 0x1b5e96);
    colours.setColor(QPalette::WindowText, Qt::white);
    card->setPalette(colours);
    card->setAutoFillBackground(true);
    m_progress = headingLabel({}, 1);
    m_progress->setObjectName("lessonProgress");
    m_text = markdownLabel({});
    m_text->setObjectName("lessonText");
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.2);
    m_text->setFont(large);
    m_text->setAlignment(Qt::AlignTop);
    // The height is fixed, so that the map does not move between steps.
    m_text->setFixedHeight(3 * QFontMetrics(large).lineSpacing() + 4);

    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(12, 6, 8, 6);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_progress, 0, 0);
    grid->addWidget(m_text, 1, 0, 1, 2);
    m_readAgain = namedButton("readAgain", tr("Previous text"));
    m_readAgain->setCheckable(true);
    grid->addWidget(m_readAgain, 0, 1);
    connect(m_readAgain, &QPushButton::toggled, this,
            [this](bool back) { m_text->setText(m_shownTexts.value(m_shownTexts.size() - (back ? 2 : 1))); });
    grid->setColumnStretch(0, 1);
    auto* buttons = new QVBoxLayout;
    grid->addLayout(buttons, 0, 2, 2, 1);
    m_skip = addButton(buttons, "skipStep", tr("Skip this"), m_lesson.get(), &Lesson::advance);
    m_play = addButton(buttons, "playOn", tr("Play it in the console"), this, &LessonWindow::playRequested);
    addButton(buttons, "startAgain", tr("Start again"), this, &LessonWindow::restartRequested);
    return card;
}

void LessonWindow::showStep()
{
    const Lesson::Phase phase = m_lesson->phase();
    const int step = m_lesson->step();
    const int count = m_lesson->stepCount();
    const QString where = phase == Lesson::Phase::Preparing  ? tr("Getting ready…")
                          : phase == Lesson::Phase::Doing    ? tr("Step %1 of %2: your move").arg(step + 1).arg(count)
                          : phase == Lesson::Phase::Watching ? tr("Step %1 of %2: watch").arg(step + 1).arg(count)
                                                             : tr("Well done");
    m_progress->setText(QString(step, u'●') + QString(count - step, u'○') + "  " + where);
    m_shownTexts << m_lesson->text();
    m_readAgain->setChecked(false);
    m_readAgain->setEnabled(m_shownTexts.size() > 1);
    m_text->setText(m_shownTexts.back());
    m_skip->setVisible(phase != Lesson::Phase::Finished);
    m_play->setVisible(phase == Lesson::Phase::Finished);
    if (phase == Lesson::Phase::Finished)
        emit finished();
}

} // namespace beetledeck
