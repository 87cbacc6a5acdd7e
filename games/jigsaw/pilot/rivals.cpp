#include "games/jigsaw/pilot/rivals.h"

#include "games/jigsaw/pilot/tuning.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace beetledeck::jigsaw {

void Rivals::observe(const Board& board, Grid grid, int turn)
{
    const bool sameRound = std::ssize(m_cellLures) == grid.size() && m_placed <= board.confirmed().size();
    if (sameRound && turn == m_turn && m_placed == board.confirmed().size())
        return;
    if (sameRound && turn > m_turn)
        learn(board);
    survey(board, grid, turn);
}

double Rivals::threat(const Placement& placement) const
{
    const Lure lure = lureOf(placement);
    return std::min(m_taken[lure] / (m_offered[lure] + 1), 1.0);
}

bool Rivals::active() const
{
    return std::accumulate(m_taken.begin(), m_taken.end(), 0.0) > pilotTuning.leastRivalActivity;
}

Rivals::Lure Rivals::lureOf(const Placement& placement) const
{
    return std::min(m_cellLures[placement.cell.value], m_tileLures[placement.tile.value]);
}

void Rivals::learn(const Board& board)
{
    for (int lure = 0; lure < LureCount; ++lure) {
        m_offered[lure] = pilotTuning.rivalMemory * m_offered[lure] + m_offeredNow[lure];
        m_taken[lure] *= pilotTuning.rivalMemory;
    }
    for (const Confirmation& placed : std::span(board.confirmed()).subspan(m_placed))
        if (placed.turn == m_turn && placed.teams > (placed.ours ? 1 : 0))
            ++m_taken[lureOf(placed.placement)];
}

void Rivals::survey(const Board& board, Grid grid, int turn)
{
    constexpr int early = pilotTuning.earlyPlaces;
    m_turn = turn;
    m_placed = board.confirmed().size();
    m_cellLures.assign(grid.size(), None);
    m_tileLures.assign(grid.size(), None);
    m_offeredNow = {};
    const auto offer = [&](Lure& slot, Lure lure) {
        slot = lure;
        ++m_offeredNow[lure];
    };
    const int free = grid.size() - static_cast<int>(m_placed);
    for (int index = 0, cellRank = 0, tileRank = 0; index < grid.size(); ++index) {
        if (!board.confirmation(Tile(index)) && tileRank < early)
            offer(m_tileLures[index], tileRank++ == 0 ? FirstTile : EarlyTile);
        if (board.confirmation(Cell(index)))
            continue;
        Lure lure = cellRank == 0 ? FirstCell : cellRank == free - 1 ? LastCell : cellRank < early ? EarlyCell : None;
        ++cellRank;
        for (const Direction direction : allDirections)
            if (const auto next = grid.neighbour(Cell(index), direction); next && board.confirmation(*next))
                lure = std::min(lure, board.confirmation(*next)->turn == turn - 1 ? BesideNewest : BesidePlaced);
        offer(m_cellLures[index], lure);
    }
}

} // namespace beetledeck::jigsaw
