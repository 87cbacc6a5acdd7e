#pragma once

#include "widgets/jigsaw/editing/board_edit_model.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace beetledeck {
class ElidedLabel;
}

namespace beetledeck::jigsaw::ui {

/// Shows the last verdict, and the pinned tiles in the order in which they will be guessed, one a turn. While
/// nothing is pinned, it shows the last round's summary instead.
class GuessQueue : public QWidget {
    Q_OBJECT

public:
    explicit GuessQueue(BoardEditModel& editModel);
    void present(const State& state);

private:
    void refresh();
    void showLastRound(const State& state);
    /// `place` counts from 0.
    void requeue(Tile tile, int place);
    std::optional<Tile> currentTile() const;

    BoardEditModel& m_editModel;
    ElidedLabel* m_verdict;
    QLabel* m_notice;
    QStackedWidget* m_pages;
    QLabel* m_lastRound;
    QListWidget* m_list;
    std::vector<Placement> m_shown;
};

} // namespace beetledeck::jigsaw::ui
