#pragma once

#include "games/jigsaw/model/snapshot.h"

#include <QUndoStack>

namespace beetledeck::jigsaw::ui {

/// Sends the operator's changes to the board and the table as directives, with undo and redo.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor();

    /// A replayed snapshot can be looked at, but not changed, and leaves the undo history alone.
    void present(std::shared_ptr<const Snapshot> snapshot, bool replayed);
    /// The latest snapshot, with the pending directives applied so that a dropped tile does not flash at its old place.
    const std::shared_ptr<const Snapshot>& snapshot() const { return m_expected ? m_expected : m_snapshot; }

    bool isReplaying() const { return m_replayed; }

    /// Sends the directives as one undoable step.
    void perform(std::vector<Command> directives);
    /// Sends the directives without an undo step.
    void send(const std::vector<Command>& directives);
    void undo();
    void redo();
    const QUndoStack& undoStack() const { return m_undo; }

signals:
    /// The puzzle, the board or the solution has changed.
    void changed();
    void ordered(const std::vector<beetledeck::Command>& commands);

private:
    std::shared_ptr<const Snapshot> after(const std::vector<Command>& directives) const;

    std::shared_ptr<const Snapshot> m_snapshot;
    std::shared_ptr<const Snapshot> m_expected;
    std::shared_ptr<const Puzzle> m_livePuzzle;
    bool m_replayed = false;
    QUndoStack m_undo;
};

Command pinCommand(const Pin& pin, Grid grid);

} // namespace beetledeck::jigsaw::ui
