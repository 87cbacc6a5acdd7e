#pragma once

#include "widgets/jigsaw/editing/editor.h"
#include "widgets/jigsaw/editing/held_tiles.h"

namespace beetledeck::jigsaw::ui {

/// What the operator sees, has selected and holds, shared by the tray, the board and the table.
class BoardEditModel : public QObject {
    Q_OBJECT

public:
    BoardEditModel();

    Editor& editor() { return m_editor; }
    const ShownBoard& shown() const { return m_shown; }
    void showProposals(bool shown);

    const std::optional<Spot>& cursor() const { return m_cursor; }
    const std::set<Spot>& selection() const { return m_selection; }
    /// The selected tiles that can move. If any are on the table, those on the board are left out.
    TableFragment selectedTiles() const;
    void select(std::set<Spot> spots, std::optional<Spot> cursor);
    /// Selects the spot, or on the table the whole fragment that lies there.
    void selectAt(Spot spot);
    void selectBoard();
    void selectNextFragment();
    /// Unless the cursor is on an open spot, moves it to the spot with the likeliest fit: on the table if the
    /// cursor is there, and otherwise on the board.
    void seekOpenSpot();

    const HeldTiles& held() const { return m_held; }
    /// The spot to which the pointer or the keys have moved the held tiles.
    const std::optional<Spot>& heldAnchor() const { return m_anchor; }
    /// Where the held tiles would be dropped. Empty if none are held, or they are outside the board and the table.
    const std::optional<HeldTiles::DropTarget>& dropTarget() const { return m_dropTarget; }
    /// The held tiles, shifted to the drop target.
    TableFragment hovering() const;

    /// Holds one tile over the cursor.
    void takeTile(Tile tile, int turns);
    /// Picks up the selected tiles by the one at `grip`. Returns false if none can move.
    bool liftSelection(std::optional<Spot> grip = std::nullopt);
    void moveHeld(std::optional<Spot> anchor);
    /// If nothing is held, turnHeld(), holdOverLikeliestPlace() and moveToTable() pick up the selection first.
    void turnHeld(int quarterTurns);
    /// Holds the tiles over their likeliest place on the board. With none selected, it takes a fragment of the table.
    void holdOverLikeliestPlace();
    /// Lays the held tiles on the table, where they touch no others.
    void moveToTable();
    /// Lays the held tiles on the table, or pins them on the board, which queues them as guesses.
    void dropHeld();
    void cancelHold() { hold({}, std::nullopt); }

    /// A message that tells where the operator's tiles went, if the last drop or a later placement displaced any.
    QString notice() const;

signals:
    void shownChanged();
    void selectionChanged();
    void heldChanged();

private:
    void adoptSnapshot();
    /// Deselects confirmed cells, so that no selection outline stays on the finished picture.
    void deselectPlaced();
    void noteOrders(const std::vector<Command>& commands);
    /// Records as displaced the shown pins that the new snapshot lacks.
    void noteLiftedPins();
    void rebuild();
    void hold(HeldTiles held, std::optional<Spot> anchor);
    void updateDropTarget();
    void dropOnBoard(Spot grip);
    void layOnTable(const TableFragment& tiles, Spot cursor);

    Editor m_editor;
    bool m_showsProposals = true;
    ShownBoard m_shown;
    std::optional<Spot> m_cursor;
    std::set<Spot> m_selection;
    HeldTiles m_held;
    std::optional<Spot> m_anchor;
    std::optional<HeldTiles::DropTarget> m_dropTarget;
    std::set<Tile> m_unpinned;  ///< the tiles that the operator's last change unpinned on purpose
    std::set<Tile> m_displaced; ///< the tiles displaced by that change, or since
};

} // namespace beetledeck::jigsaw::ui
