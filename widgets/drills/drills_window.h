#pragma once

#include "games/drills/checkers.h"
#include "widgets/drills/robots_view.h"

namespace beetledeck {
class SegmentedButtons;
} // namespace beetledeck

namespace beetledeck::drills::ui {

class CheckersBoard;

/// A window with the two offline drills, with a switch between them.
class DrillsWindow : public QWidget {
    Q_OBJECT

public:
    /// Work holds all that the user has set up in the drills.
    struct Work {
        int drill = 0;
        RobotsView::Input robots;
        Position checkers;
    };

    DrillsWindow(const Work& earlier, QWidget* parent);
    Work work() const;

private:
    static QWidget* makeCheckers(CheckersBoard* board);

    SegmentedButtons* m_choice;
    RobotsView* m_robots;
    CheckersBoard* m_board;
};

} // namespace beetledeck::drills::ui
