#pragma once

#include "games/jigsaw/solver/assembly/tuning.h"
#include "games/jigsaw/solver/seams/seams.h"

#include <utility>

namespace beetledeck::jigsaw {

/// A tile with its clockwise quarter turns. In the solver's inner loops, tiles, cells and directions are plain numbers.
struct Piece {
    int code = -1;

    static constexpr Piece of(int tile, int turns) { return {4 * tile + (turns & 3)}; }
    static constexpr Piece of(const Placement& placement) { return of(placement.tile.value, placement.turns); }
    /// The piece that shows `side` in `direction`.
    static constexpr Piece showing(int side, int direction) { return of(side >> 2, direction - side); }

    constexpr explicit operator bool() const { return code >= 0; }
    constexpr int tile() const { return code >> 2; }
    constexpr int turns() const { return code & 3; }
    constexpr int side(int direction) const { return (code & ~3) | ((direction - code) & 3); }
    constexpr Piece turned(int quarterTurns) const { return of(tile(), code + quarterTurns); }

    friend constexpr auto operator<=>(Piece, Piece) = default;
};

constexpr int opposite(int direction)
{
    return direction ^ 2;
}

/// A rigid motion: clockwise quarter turns about the origin, then a shift.
struct Motion {
    int turns = 0;
    Spot shift;

    /// The motion that brings a piece lying at `from` to lie as `to` at `target`.
    static constexpr Motion taking(Piece piece, Spot from, Piece to, Spot target)
    {
        const int turns = (to.turns() - piece.turns()) & 3;
        return {turns, target - from.turned(turns)};
    }

    constexpr Spot operator()(Spot spot) const { return spot.turned(turns) + shift; }
    friend constexpr auto operator<=>(Motion, Motion) = default;
};

/// An arrangement of pieces in the picture's grid, with its total score and an undo log for trial moves.
class Layout {
public:
    static constexpr int nowhere = -1;
    /// What a banned placement costs: more than any seams can make up for.
    static constexpr float banCost = 1000;

    static constexpr float noFloor = -1e9F;

    explicit Layout(const Seams& seams) : Layout(seams, seams.grid()) {}
    /// For trying the tiles in a frame of another shape.
    Layout(const Seams& seams, Grid frame);

    const Seams& seams() const { return *m_seams; }
    Grid grid() const { return m_grid; }
    int size() const { return static_cast<int>(m_pieces.size()); }
    Spot spot(int cell) const { return grid().spot(Cell(cell)); }
    int cellAt(Spot spot) const { return grid().contains(spot.x, spot.y) ? grid().index(spot.x, spot.y) : nowhere; }
    int neighbour(int cell, int direction) const { return m_neighbours[cell][direction]; }

    Piece at(int cell) const { return m_pieces[cell]; }
    const std::vector<Piece>& pieces() const { return m_pieces; }
    int cellOf(int tile) const { return m_cells[tile]; }
    /// The shortlist of the side that faces `cell` from its neighbour in `direction`. Empty at the frame or a hole.
    std::span<const Candidate> candidatesFrom(int cell, int direction) const
    {
        const int next = neighbour(cell, direction);
        return next == nowhere || !at(next) ? std::span<const Candidate>()
                                            : m_seams->candidates(at(next).side(opposite(direction)));
    }

    /// The sum of all seams' and frame sides' fits, less the penalties.
    double score() const { return m_score; }
    /// The fit of a placed piece's side to its neighbour or the frame; 0 beside a hole.
    float seam(int cell, int direction) const { return seamOf(m_pieces[cell], cell, direction); }
    /// What `piece` would add to the score if `cell` were a hole. No fit is above 0, so the sum stops early once it is
    /// below `floor`. That saves time: most pieces fail at their first seam, and an uncached fit is slow.
    float gain(Piece piece, int cell, float floor = noFloor) const
    {
        float sum = m_penalties[cell].empty() ? 0 : -penalty(piece, cell);
        sum -= m_turnCosts[piece.turns() % 2];
        for (int direction = 0; direction < 4 && sum >= floor; ++direction)
            sum += seamOf(piece, cell, direction);
        return sum;
    }
    /// What the score would gain if `piece` came to `cell`, and the tile there took its place, turned as fits best.
    /// A gain below `floor` is not exact.
    float swapGain(Piece piece, int cell, float floor, Piece* displaced = nullptr);

    /// Makes the swap that swapGain() scores.
    void swapIn(Piece piece, int cell);
    void put(Piece piece, int cell);
    /// Removes the cell's piece, if it has one.
    void take(int cell);

    /// Makes the changes so far permanent.
    void keep() { m_undoLog.clear(); }
    /// Takes back the changes since keep().
    void undo();
    /// The cells changed since keep(), with what they held before; a cell may come more than once.
    const std::vector<std::pair<int, Piece>>& changes() const { return m_undoLog; }

    bool isFixed(int cell) const { return m_fixed[cell] != 0; }
    void setFixed(int cell, bool fixed) { m_fixed[cell] = fixed; }
    float penalty(Piece piece, int cell) const;
    void penalise(Piece piece, int cell, float cost);
    bool hasPenalty(int cell) const { return !m_penalties[cell].empty(); }
    void clearPenalties();

private:
    float seamOf(Piece piece, int cell, int direction) const
    {
        const int next = neighbour(cell, direction);
        if (next == nowhere)
            return m_seams->frameFit(piece.side(direction));
        // The neighbour is the first argument, so that trying many pieces in one cell reads a single row of the cache.
        return m_pieces[next] ? m_seams->fit(m_pieces[next].side(opposite(direction)), piece.side(direction)) : 0;
    }
    void set(int cell, Piece piece);

    const Seams* m_seams;
    Grid m_grid;
    std::array<float, 2> m_turnCosts; ///< for even and for odd turns: an oblong tile cannot lie across its cell
    std::vector<std::array<int, 4>> m_neighbours;
    std::vector<Piece> m_pieces;
    std::vector<int> m_cells;
    std::vector<char> m_fixed;
    std::vector<std::vector<std::pair<Piece, float>>> m_penalties;
    std::vector<std::pair<int, Piece>> m_undoLog;
    double m_score = 0;
};

} // namespace beetledeck::jigsaw
