#include "widgets/drills/drills_tab.h"

#include "widgets/common/legend.h"
#include "widgets/common/marks.h"
#include "widgets/common/segmented.h"
#include "widgets/drills/checkers_board.h"
#include "widgets/drills/robots_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>

namespace beetledeck::drills::ui {

DrillsTab::DrillsTab()
{
    auto* choice = new Segmented({tr("Robots"), tr("Checkers")});
    choice->setObjectName("drill");
    auto* pages = new QStackedWidget;
    pages->addWidget(new RobotsView);
    pages->addWidget(makeCheckers());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    column->addWidget(choice);
    column->addWidget(pages);

    connect(choice, &Segmented::chosen, pages, [pages](int index) {
        pages->setCurrentIndex(index);
        pages->currentWidget()->setFocus();
    });
    for (const int index : {0, 1})
        new QShortcut(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), this, choice->button(index),
                      &QAbstractButton::click);
}

QWidget* DrillsTab::makeCheckers()
{
    auto* page = new QWidget;
    auto* board = new CheckersBoard;
    auto* verdict = new QLabel;
    verdict->setObjectName("verdict");
    verdict->setWordWrap(true);
    QFont large = verdict->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    verdict->setFont(large);
    auto* help =
        new QLabel(tr("Drag a white man to have its move judged. White moves up.\n\n"
                      "A click sets a white man, and a right click a black one; another click takes it off.\n\n"
                      "Keys: the arrows move the cursor, W and B set men, Enter lifts a man and puts it down."));
    help->setWordWrap(true);
    help->setForegroundRole(QPalette::PlaceholderText);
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
