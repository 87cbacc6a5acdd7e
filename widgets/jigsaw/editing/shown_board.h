#pragma once

#include "games/jigsaw/model/snapshot.h"

namespace beetledeck::jigsaw::ui {

/// What the board shows in one cell.
struct ShownCell {
    enum class Kind { Empty, Proposed, Pinned, Confirmed };

    Kind kind = Kind::Empty;
    Placement placement;
    float confidence = 0;
    float trust = 0;    ///< the confidence, without the uncertainty about which way is up
    int queuePlace = 0; ///< a pin's place in the queue, counted from 1
    int refutations = 0;

    bool filled() const { return kind != Kind::Empty; }
    bool movable() const { return kind == Kind::Proposed || kind == Kind::Pinned; }
};

/// The board and the table as the operator sees them: confirmed tiles, then pins and the table's tiles, then whatever
/// proposals still fit.
class ShownBoard {
public:
    ShownBoard() = default;
    /// The `lifted` tiles are being moved by the operator, and so are left out.
    ShownBoard(std::shared_ptr<const Snapshot> snapshot, bool withProposals, const TableFragment& lifted = {});

    /// Null while there is no picture.
    const Puzzle* puzzle() const { return m_snapshot ? m_snapshot->puzzle.get() : nullptr; }
    const Snapshot& snapshot() const { return *m_snapshot; }
    const Board& board() const { return m_snapshot->state.board(); }
    const Table& table() const { return m_table; }
    Grid grid() const { return m_grid; }
    bool hasProposals() const { return m_hasProposals; }
    const ShownCell& at(Cell cell) const { return m_cells[cell.value]; }

    /// The proposals and the pins, in reading order.
    std::vector<ShownCell> movableCells() const;
    /// Returns whether the spot is on the board, on the table, or in the gap between them.
    bool contains(Spot spot) const;
    std::optional<LaidTile> shownAt(Spot spot) const;
    /// Returns the tile's place on the table if it is there, and otherwise its place on the board.
    std::optional<LaidTile> find(Tile tile) const;
    bool isMovable(Spot spot) const;
    /// Returns whether the spot holds a confirmed tile, a pin or a tile of the table.
    bool isSettled(Spot spot) const;
    /// A loose tile could be put there.
    bool isOpen(Spot spot) const { return (m_grid.cellAt(spot) || m_table.contains(spot)) && !isSettled(spot); }
    /// Neither confirmed, nor pinned, nor on the table.
    bool isLoose(Tile tile) const { return m_loose[tile.value]; }
    bool isRuledOut(const LaidTile& laid) const;
    /// Whether a confirmed tile among them shows where they belong.
    bool isAnchored(const TableFragment& tiles) const;

    /// How well the tile meets its neighbour there, from 0 (wrong) to 1 (certain). Empty if there is none.
    std::optional<float> seam(const LaidTile& laid, Direction direction) const;
    /// Null until the solver has a solution, and in a replay.
    const Hints* hints() const { return puzzle() ? m_snapshot->hints.get() : nullptr; }
    /// The solver's fits for the spot, without those that have become impossible since.
    std::vector<Fit> fitsAt(Spot spot) const;
    /// Returns the spot's fragment on the table or, on the board, the movable cells that good seams join to the spot.
    std::set<Spot> groupAround(Spot spot) const;

private:
    std::shared_ptr<const Snapshot> m_snapshot;
    Grid m_grid;
    Table m_table;
    std::vector<ShownCell> m_cells;
    std::vector<bool> m_loose;
    std::set<Placement> m_ruledOut;
    bool m_hasProposals = false;
};

std::set<Spot> spotsOf(const TableFragment& tiles);

} // namespace beetledeck::jigsaw::ui
