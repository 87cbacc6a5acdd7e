#pragma once

#include "widgets/jigsaw/shown_board.h"

#include <QUndoStack>

namespace beetledeck::jigsaw::ui {

/// The operator's work on a puzzle, shared by the tray and the board: the selection, the tiles in hand, and undo.
/// Every change to the board leaves here as directives, and comes back in a later snapshot.
class Bench : public QObject {
    Q_OBJECT

public:
    struct HeldTile {
        Tile tile;
        QPoint offset; ///< in cells, from the tile that was grabbed
        int turns = 0;
    };

    using QObject::QObject;

    /// A replayed snapshot can be looked at, but not changed, and leaves the undo history alone.
    void present(std::shared_ptr<const Snapshot> snapshot, bool replayed);
    void undo();
    void redo();
    void showProposals(bool shown);
    const Layout& layout() const { return m_layout; }

    const std::optional<Cell>& cursor() const { return m_cursor; }
    const std::set<Cell>& selection() const { return m_selection; }
    void select(std::set<Cell> cells, std::optional<Cell> cursor);
    void selectAll();

    const std::vector<HeldTile>& hand() const { return m_hand; }
    /// The cell under the grabbed tile.
    const std::optional<Cell>& handAnchor() const { return m_anchor; }
    /// Where the held tiles would land; those over the edge or over a confirmed tile are left out.
    std::vector<Placement> landing() const;
    /// Holds one tile over the cursor's cell.
    void takeTile(Tile tile, int turns);
    /// Holds the selected tiles by the one in `grip`. False if none can move.
    bool liftSelection(std::optional<Cell> grip = std::nullopt);
    void moveHand(std::optional<Cell> anchor);
    /// With an empty hand, lifts the selection first.
    void turnHand(int quarterTurns);
    /// Pins the held tiles, which queues them as guesses.
    void dropHand();
    void emptyHand();

    void pinSelection();
    /// Takes the selected pins off the board, and rules out the selected proposals.
    void clearSelection();
    void unpin(const std::vector<Tile>& tiles);
    /// Only until a confirmed tile has settled which way is up.
    bool canTurnPicture() const;
    void turnPicture();
    /// `place` counts from 0.
    void requeue(Tile tile, int place);
    QUndoStack& undoStack() { return m_undo; }

signals:
    void layoutChanged();
    void selectionChanged();
    void handChanged();
    void ordered(const std::vector<beetledeck::Command>& commands);

private:
    void rebuild();
    void pin(const std::vector<Placement>& placements, bool together);
    /// Sends `commands`. Undoing them sends `reversal`, then puts back the pins of the `lifted` tiles.
    void perform(std::vector<Command> commands, std::vector<Command> reversal, const std::set<Tile>& lifted);
    Command pinCommand(const Pin& pin) const;

    std::shared_ptr<const Snapshot> m_snapshot;
    bool m_showsProposals = false;
    Layout m_layout;
    std::optional<Cell> m_cursor;
    std::set<Cell> m_selection;
    std::vector<HeldTile> m_hand;
    std::optional<Cell> m_anchor;
    bool m_replayed = false;
    std::shared_ptr<const Puzzle> m_livePuzzle;
    QUndoStack m_undo;
    int m_lastGroup = 0;
};

} // namespace beetledeck::jigsaw::ui
