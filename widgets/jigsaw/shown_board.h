#pragma once

#include "games/jigsaw/model/snapshot.h"

#include <QPoint>

namespace beetledeck::jigsaw::ui {

inline constexpr float goodSeam = 0.75F;

/// What the board shows in one cell.
struct Slot {
    enum class Kind { Empty, Proposed, Pinned, Confirmed };

    Kind kind = Kind::Empty;
    Placement placement;
    float confidence = 0;
    int queuePlace = 0; ///< of a pin, from 1
    int refutations = 0;

    bool filled() const { return kind != Kind::Empty; }
    bool movable() const { return kind == Kind::Proposed || kind == Kind::Pinned; }
};

struct Candidate {
    Placement placement;
    float chance = 0; ///< among the candidates for the cell
};

/// The board as the operator sees it: confirmed tiles, then pins, then whatever proposals still fit.
class Layout {
public:
    Layout() = default;
    Layout(std::shared_ptr<const Snapshot> snapshot, bool withProposals);

    /// Null while there is no picture.
    const Puzzle* puzzle() const { return m_snapshot ? m_snapshot->puzzle.get() : nullptr; }
    const Board& board() const { return m_snapshot->state.board(); }
    Grid grid() const { return m_grid; }
    const Slot& at(Cell cell) const { return m_slots[cell.value]; }
    std::optional<Cell> cellAt(QPoint point) const;
    QPoint pointOf(Cell cell) const { return {m_grid.column(cell.value), m_grid.row(cell.value)}; }

    /// Neither confirmed nor pinned.
    bool isLoose(Tile tile) const { return m_loose[tile.value]; }
    bool isRuledOut(const Placement& placement) const { return m_ruledOut.contains(placement); }
    /// From 0 to 1: how well a placement meets the neighbouring cell's tile. Empty if there is none.
    std::optional<float> seam(const Placement& placement, Direction direction) const;
    /// Each loose tile in its best turn for the cell, the best first. Empty if the cell has no neighbour.
    std::vector<Candidate> rank(Cell cell) const;
    /// The movable cells joined to this one by good seams.
    std::set<Cell> groupAround(Cell cell) const;

private:
    std::optional<float> logFit(const Placement& placement, Direction direction) const;

    std::shared_ptr<const Snapshot> m_snapshot;
    Grid m_grid;
    std::vector<Slot> m_slots;
    std::vector<bool> m_loose;
    std::set<Placement> m_ruledOut;
};

} // namespace beetledeck::jigsaw::ui
