#pragma once

#include "widgets/jigsaw/editing/shown_board.h"

namespace beetledeck::jigsaw::ui {

struct Edge {
    LaidTile laid;
    Direction direction = Direction::Up;
};

/// The sides that touch no other of these tiles or spots.
std::vector<Edge> rimOf(const TableFragment& tiles);
std::vector<Edge> rimOf(const std::set<Spot>& spots);
TableFragment shifted(TableFragment tiles, Spot shift);

/// The tiles that the operator is moving. Their spots are relative to the tile by which they were grabbed.
class HeldTiles {
public:
    enum class Source {
        Tray,
        Board, ///< proposals and pins; those that are not over a free cell are left out of a drop
        Table, ///< also its pins that are not yet guessed; it drops whole, unless a confirmed tile fixes its place
    };
    /// Where the tiles would go if they were dropped now.
    struct DropTarget {
        enum class Place { Nowhere, Board, Table };

        Place place = Place::Nowhere;
        Spot grip;
    };
    /// A place on the board for the grabbed tile, and the quarter turns needed to lie there.
    struct BoardPose {
        Spot grip;
        int turns = 0;

        friend auto operator<=>(const BoardPose&, const BoardPose&) = default;
    };

    HeldTiles() = default;
    HeldTiles(Source source, TableFragment tiles);

    bool empty() const { return m_tiles.empty(); }
    Source source() const { return m_source; }
    const TableFragment& tiles() const { return m_tiles; }
    const std::vector<Edge>& rim() const { return m_rim; }
    void turn(int quarterTurns);

    /// Snaps `anchor` so that the tiles are inside the board, or on free spots of the table and against a fragment that
    /// they fit.
    DropTarget dropTargetAt(const ShownBoard& shown, Spot anchor) const;
    /// The pose on which most of the confirmed tiles among these agree. Empty if none is confirmed.
    std::optional<BoardPose> confirmedPose(const ShownBoard& shown) const;
    /// confirmedPose(), or else the pose on which most of the solver's proposals agree.
    std::optional<BoardPose> likeliestPose(const ShownBoard& shown) const;

private:
    DropTarget targetOnBoard(const ShownBoard& shown, Spot anchor) const;
    DropTarget targetOnTable(const ShownBoard& shown, Spot anchor) const;
    /// The number of good seams that a drop at `grip` would form, less the number of other seams.
    int seamBalance(const ShownBoard& shown, Spot grip) const;

    Source m_source = Source::Tray;
    TableFragment m_tiles;
    std::vector<Edge> m_rim;
};

} // namespace beetledeck::jigsaw::ui
