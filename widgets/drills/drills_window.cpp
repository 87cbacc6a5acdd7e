#include "widgets/drills/drills_window.h"

#include "widgets/common/legend.h"
#include "widgets/common/marks.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/common/widget_makers.h"
#include "widgets/drills/checkers_board.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace beetledeck::drills::ui {

DrillsWindow::DrillsWindow(const Work& earlier, QWidget* parent)
    : QWidget(parent, Qt::Window), m_choice(new SegmentedButtons({tr("Robots"), tr("Checkers")})),
      m_robots(new RobotsView(earlier.robots)), m_board(new CheckersBoard)
{
    setWindowTitle(tr("Drills"));
    placeWindow(*this, {1200, 720});
    m_choice->setObjectName("drill");
    auto* pages = new QStackedWidget;
    pages->addWidget(m_robots);
    pages->addWidget(makeCheckers(m_board));
    m_board->setPosition(earlier.checkers);
    m_choice->setCurrent(earlier.drill);
    pages->setCurrentIndex(earlier.drill);
    QLabel* about = faintLabel(
        tr("Two offline problems to warm up on, apart from the three games. They need no server and earn no points."));
    about->setObjectName("aboutDrills");
    QBoxLayout* top = makeRow(nullptr, {m_choice, {about, 1}}, {.spacing = 12});
    makeColumn(this, {top, {pages, 1}}, {.margins = QMargins(6, 6, 6, 2)});

    pages->currentWidget()->setFocus();
    connect(m_choice, &SegmentedButtons::chosen, pages, [pages](int index) {
        pages->setCurrentIndex(index);
        pages->currentWidget()->setFocus();
    });
    for (const int index : {0, 1})
        addAction(m_choice->button(index)->text(), Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index),
                  m_choice->button(index), &QAbstractButton::click);
}

DrillsWindow::Work DrillsWindow::work() const
{
    return {m_choice->current(), m_robots->input(), m_board->position()};
}

QWidget* DrillsWindow::makeCheckers(CheckersBoard* board)
{
    auto* page = new QWidget;
    auto* verdict = new QLabel;
    verdict->setObjectName("verdict");
    verdict->setWordWrap(true);
    QFont large = verdict->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    verdict->setFont(large);
    QLabel* help =
        faintLabel(tr("Drag a white man to have its move judged. White moves up.\n\n"
                      "A click sets a white man, and a right click a black one; another click takes it off.\n\n"
                      "Keys: the arrows move the cursor, W and B set men, Enter lifts a man and puts it down."));
    auto* clear = new QPushButton(tr("Clear the board"));
    clear->setObjectName("clearBoard");
    auto* legend = new Legend;
    legend->addMark(tr("Legal landing square"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRing(painter, centre, 5, QPen(theme.good, 2.5));
    });

    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->addWidget(board, 0, 0, 3, 1);
    grid->addWidget(help, 0, 1);
    grid->addWidget(clear, 1, 1, Qt::AlignLeft);
    grid->addWidget(verdict, 2, 1);
    grid->addWidget(legend, 3, 0);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    page->setFocusProxy(board);
    connect(board, &CheckersBoard::judged, verdict, &QLabel::setText);
    connect(clear, &QPushButton::clicked, board, [board] { board->setPosition({}); });
    return page;
}

} // namespace beetledeck::drills::ui
