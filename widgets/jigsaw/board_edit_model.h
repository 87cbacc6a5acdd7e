#pragma once

#include "widgets/jigsaw/editor.h"
#include "widgets/jigsaw/hand.h"

namespace beetledeck::jigsaw::ui {

/// What the operator sees, has selected and holds, shared by the tray, the board and the table.
class BoardEditModel : public QObject {
    Q_OBJECT

public:
    BoardEditModel();

    Editor& editor() { return m_editor; }
    const Layout& layout() const { return m_layout; }
    void showProposals(bool shown);
    bool showsProposals() const { return m_showsProposals; }

    const std::optional<Spot>& cursor() const { return m_cursor; }
    const std::set<Spot>& selection() const { return m_selection; }
    /// Those that can move: the table's if any are there, and otherwise the board's.
    TableFragment selectedTiles() const;
    void select(std::set<Spot> spots, std::optional<Spot> cursor);
    /// On the table, with its whole fragment.
    void selectAt(Spot spot);
    void selectBoard();
    void selectNextFragment();
    /// Moves the cursor to where a tile is wanted, unless it is on an open spot or the hand can be put down.
    void seekOpenSpot();

    const Hand& hand() const { return m_hand; }
    /// The spot that the pointer or the keys have brought the hand to.
    const std::optional<Spot>& handAnchor() const { return m_anchor; }
    /// Empty while the hand is empty, or over neither the board nor the table.
    const std::optional<Hand::Landing>& landing() const { return m_landing; }
    /// The held tiles as they hover there.
    TableFragment hovering() const;

    /// Holds one tile over the cursor.
    void takeTile(Tile tile, int turns);
    /// Holds the selected tiles by the one at `grip`. False if none can move.
    bool liftSelection(std::optional<Spot> grip = std::nullopt);
    void moveHand(std::optional<Spot> anchor);
    /// With an empty hand, these three lift the selection first.
    void turnHand(int quarterTurns);
    /// Holds the tiles over their likeliest place on the board. With none selected, it takes a fragment of the table.
    void carryHome();
    /// Lays them on the table where they touch nothing.
    void setAside();
    /// Lays the held tiles on the table, or pins them on the board, which queues them as guesses.
    void dropHand();
    void emptyHand() { hold({}, std::nullopt); }

    /// What became of the tiles that the operator had arranged, and that the last drop or the game has displaced since.
    QString notice() const;

signals:
    void layoutChanged();
    void selectionChanged();
    void handChanged();

private:
    void adoptSnapshot();
    /// Or the lines would stay on the finished picture.
    void deselectPlaced();
    void noteOrders(const std::vector<Command>& commands);
    /// The pins of the layout that the new snapshot lacks.
    void noteLiftedPins();
    void rebuild();
    void hold(Hand hand, std::optional<Spot> anchor);
    void findLanding();
    void dropOnBoard(Spot grip);
    void layOnTable(const TableFragment& tiles, Spot cursor);

    Editor m_editor;
    bool m_showsProposals = false;
    Layout m_layout;
    std::optional<Spot> m_cursor;
    std::set<Spot> m_selection;
    Hand m_hand;
    std::optional<Spot> m_anchor;
    std::optional<Hand::Landing> m_landing;
    std::set<Tile> m_unpinned;  ///< by the last change, on purpose
    std::set<Tile> m_displaced; ///< by that change or since
};

} // namespace beetledeck::jigsaw::ui
