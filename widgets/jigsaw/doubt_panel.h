#pragma once

#include "widgets/jigsaw/editing/board_edit_model.h"

#include <QWidget>

class QAbstractButton;
class QLabel;

namespace beetledeck::jigsaw::ui {

/// Asks the operator where the solver needs help, one cell after another, with each candidate in its surroundings.
/// It is hidden until ask() and after finish().
class DoubtPanel : public QWidget {
    Q_OBJECT

public:
    explicit DoubtPanel(BoardEditModel& editModel);

    bool isOpen() const { return !isHidden(); }
    bool isSolving() const { return m_answeredRevision.has_value(); }
    /// Empty while the solver works on the last answer, and when it has no doubt left.
    const std::optional<Doubt>& doubt() const { return m_doubt; }
    /// Shows the next doubt, and skips the one that is showing.
    void ask();
    /// `index` counts from 0.
    void pick(int index);
    void rejectAll();
    void finish();

signals:
    /// The panel opened, closed or moved to another doubt.
    void changed();

private:
    void answer(std::vector<Command> directives);
    void updateFromModel();
    void findDoubt();
    void refresh();

    BoardEditModel& m_editModel;
    const Puzzle* m_puzzle = nullptr; ///< never dereferenced after the puzzle has changed
    std::optional<Doubt> m_doubt;
    std::set<Cell> m_passed;
    std::optional<int> m_answeredRevision; ///< the board's revision after an answer, until it is solved
    QLabel* m_question;
    std::vector<QAbstractButton*> m_cards;
    QAbstractButton* m_none = nullptr;
    QAbstractButton* m_skip = nullptr;
};

} // namespace beetledeck::jigsaw::ui
