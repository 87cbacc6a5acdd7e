#include "games/jigsaw/solver/assembly/layout.h"

#include <limits>

namespace beetledeck::jigsaw {

Layout::Layout(const Seams& seams, Grid frame)
    : m_seams(&seams), m_grid(frame), m_turnCosts{0, seams.allowsTurns(1) ? 0 : 2 * banCost},
      m_neighbours(frame.size()), m_pieces(frame.size()), m_cells(size(), nowhere), m_fixed(size()), m_penalties(size())
{
    for (int cell = 0; cell < size(); ++cell)
        for (int direction = 0; direction < 4; ++direction)
            m_neighbours[cell][direction] = cellAt(spot(cell).step(direction));
}

float Layout::swapGain(Piece piece, int cell, float floor, Piece* displaced)
{
    const Piece here = m_pieces[cell];
    const int source = m_cells[piece.tile()];
    float change = -gain(here, cell);
    if (source == cell)
        return change + gain(piece, cell, floor - change);

    // The two cells may touch, so each step must see the one before.
    const Piece there = m_pieces[source];
    m_pieces[cell] = {};
    change -= gain(there, source);
    m_pieces[source] = {};
    change += gain(piece, cell, floor - change);
    m_pieces[cell] = piece;
    float best = std::numeric_limits<float>::lowest();
    for (int turns = 0; turns < 4; ++turns) {
        if (const float turned = gain(here.turned(turns), source, std::max(best, floor - change)); turned > best) {
            best = turned;
            if (displaced != nullptr)
                *displaced = here.turned(turns);
        }
    }
    m_pieces[cell] = here;
    m_pieces[source] = there;
    return change + best;
}

void Layout::swapIn(Piece piece, int cell)
{
    Piece displaced;
    swapGain(piece, cell, noFloor, &displaced);
    const int source = cellOf(piece.tile());
    take(source);
    take(cell);
    put(piece, cell);
    if (displaced)
        put(displaced, source);
}

void Layout::put(Piece piece, int cell)
{
    m_undoLog.emplace_back(cell, Piece());
    set(cell, piece);
}

void Layout::take(int cell)
{
    if (!m_pieces[cell])
        return;
    m_undoLog.emplace_back(cell, m_pieces[cell]);
    set(cell, {});
}

void Layout::undo()
{
    for (; !m_undoLog.empty(); m_undoLog.pop_back())
        set(m_undoLog.back().first, m_undoLog.back().second);
}

void Layout::set(int cell, Piece piece)
{
    if (piece) {
        m_score += gain(piece, cell);
        m_cells[piece.tile()] = cell;
    } else {
        m_score -= gain(m_pieces[cell], cell);
        m_cells[m_pieces[cell].tile()] = nowhere;
    }
    m_pieces[cell] = piece;
}

float Layout::penalty(Piece piece, int cell) const
{
    float sum = 0;
    for (const auto& [penalised, cost] : m_penalties[cell])
        sum += penalised == piece ? cost : 0;
    return sum;
}

void Layout::penalise(Piece piece, int cell, float cost)
{
    m_penalties[cell].emplace_back(piece, cost);
    if (m_pieces[cell] == piece)
        m_score -= cost;
}

void Layout::clearPenalties()
{
    for (int cell = 0; cell < size(); ++cell) {
        m_score += penalty(m_pieces[cell], cell);
        m_penalties[cell].clear();
    }
}

} // namespace beetledeck::jigsaw
