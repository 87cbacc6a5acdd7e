#pragma once

#include "games/jigsaw/model/protocol.h"
#include "games/jigsaw/model/table.h"

#include <set>

namespace beetledeck::jigsaw {

struct Confirmation {
    Placement placement;
    int turn = 0;
    int teams = 1;
    bool ours = false; ///< we were one of those teams

    void archive(auto& archive)
    {
        archive.field("placement", placement).field("turn", turn).field("teams", teams).field("ours", ours);
    }
};

/// A tile that the operator placed by hand. The solver must keep it there, and it is queued as a guess.
struct Pin {
    Placement placement;
    int group = 0;        ///< pins with the same group (not 0) were moved together; one miss removes all
    bool dropped = false; ///< the group came from the table, and returns there if it misses before any hit

    void archive(auto& archive)
    {
        archive.field("placement", placement).field("group", group).field("dropped", dropped);
    }
};

/// What is known of one round's tiles.
class Board {
public:
    Board() = default;
    explicit Board(Grid grid) : m_tileIndex(grid.size(), -1), m_cellIndex(grid.size(), -1), m_table(grid), m_grid(grid)
    {
    }

    /// The tiles that the server has confirmed, in the order in which they became known.
    const std::vector<Confirmation>& confirmed() const { return m_confirmed; }
    const Confirmation* confirmation(Tile tile) const { return at(m_tileIndex[tile.value]); }
    const Confirmation* confirmation(Cell cell) const { return at(m_cellIndex[cell.value]); }
    bool isFree(const Placement& placement) const
    {
        return !confirmation(placement.tile) && !confirmation(placement.cell);
    }
    /// Our wrong guesses, oldest first.
    const std::vector<Placement>& refuted() const { return m_refuted; }
    /// The placements that the operator has ruled out.
    const std::set<Placement>& rejected() const { return m_rejected; }
    /// The placements of refuted() and of rejected() together.
    std::set<Placement> ruledOut() const;
    /// The operator's answers to the solver's doubts. The solver keeps to them, but they are not queued as guesses.
    const std::set<Placement>& answers() const { return m_answers; }
    /// The pins, in the order in which they will be guessed.
    const std::vector<Pin>& pins() const { return m_pins; }
    /// A confirmed tile stays in its fragment until all of that is confirmed. A pinned tile is not on the table.
    const Table& table() const { return m_table; }
    /// Whether the pilot may guess the tiles on the table. True from a hand-over until the operator next lays a tile.
    bool tableIsHandedOver() const { return m_tableIsHandedOver; }
    /// A number that changes with any of the placements above, and with the table's tiles.
    int revision() const { return m_revision; }

    void confirm(const Confirmation& confirmation);
    void refute(const Placement& placement);
    /// Either way, it withdraws an answer with this placement.
    void setRejected(const Placement& placement, bool rejected);
    /// Replaces any answer or pin of the same tile or in the same cell.
    void answer(const Placement& placement);
    /// Replaces any pin of the same tile or in the same cell.
    void pin(const Pin& pin);
    void unpin(Tile tile);
    /// Moves the tile's pin to `position` in the queue, counted from 0.
    void requeue(Tile tile, int position);
    /// Lays the tiles on the table, which must have room for them.
    void lay(const std::vector<LaidTile>& tiles);
    void take(const std::vector<Tile>& tiles);
    /// Pins the tiles as a new group, and takes them off the table.
    void drop(const std::vector<Placement>& placements);
    void handOverTable();
    void archive(auto& archive)
    {
        archive.field("confirmed", m_confirmed);
        archive.field("tileIndex", m_tileIndex);
        archive.field("cellIndex", m_cellIndex);
        archive.field("refuted", m_refuted);
        archive.field("rejected", m_rejected);
        archive.field("answers", m_answers);
        archive.field("pins", m_pins);
        archive.field("revision", m_revision);
        archive.field("table", m_table);
        archive.field("tableIsLent", m_tableIsHandedOver);
    }

private:
    const Confirmation* at(int index) const { return index < 0 ? nullptr : &m_confirmed[index]; }
    /// Removes the pins and the answers that have its tile or its cell.
    void liftPinsTouching(const Placement& placement);
    void returnToTable(int group);
    /// Takes the fragments whose tiles are all confirmed off the table.
    void clearFinished();

    std::vector<Confirmation> m_confirmed;
    std::vector<int> m_tileIndex;
    std::vector<int> m_cellIndex;
    std::vector<Placement> m_refuted;
    std::set<Placement> m_rejected;
    std::set<Placement> m_answers;
    std::vector<Pin> m_pins;
    int m_revision = 0;
    Table m_table;
    Grid m_grid;
    bool m_tableIsHandedOver = false;
};

} // namespace beetledeck::jigsaw
