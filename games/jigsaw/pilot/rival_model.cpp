#include "games/jigsaw/pilot/rival_model.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace beetledeck::jigsaw {

void RivalModel::observe(const Board& board, Grid grid, int turn)
{
    const bool sameRound = std::ssize(m_cellMotives) == grid.size() && m_placed <= board.confirmed().size();
    if (sameRound && turn == m_turn && m_placed == board.confirmed().size())
        return;
    if (sameRound && turn > m_turn)
        learn(board);
    classify(board, grid, turn);
}

double RivalModel::sharingChance(const Placement& placement) const
{
    const Motive motive = motiveFor(placement);
    return std::min(m_taken[motive] / (m_offered[motive] + 1), 1.0);
}

bool RivalModel::active() const
{
    return std::accumulate(m_taken.begin(), m_taken.end(), 0.0) > pilotTuning.leastRivalActivity;
}

RivalModel::Motive RivalModel::motiveFor(const Placement& placement) const
{
    return std::min(m_cellMotives[placement.cell.value], m_tileMotives[placement.tile.value]);
}

void RivalModel::learn(const Board& board)
{
    for (int motive = 0; motive < MotiveCount; ++motive) {
        m_offered[motive] = pilotTuning.rivalMemory * m_offered[motive] + m_offeredNow[motive];
        m_taken[motive] *= pilotTuning.rivalMemory;
    }
    m_turnsSeen = pilotTuning.paceMemory * m_turnsSeen + 1;
    m_tilesTaken *= pilotTuning.paceMemory;
    for (const Confirmation& placed : std::span(board.confirmed()).subspan(m_placed)) {
        if (placed.turn == m_turn && placed.teams > (placed.ours ? 1 : 0)) {
            ++m_taken[motiveFor(placed.placement)];
            m_tilesTaken += placed.ours ? 0 : 1;
        }
    }
}

void RivalModel::classify(const Board& board, Grid grid, int turn)
{
    constexpr int early = pilotTuning.earlyPlaces;
    m_turn = turn;
    m_placed = board.confirmed().size();
    m_cellMotives.assign(grid.size(), None);
    m_tileMotives.assign(grid.size(), None);
    m_offeredNow = {};
    const auto offer = [&](Motive& slot, Motive motive) {
        slot = motive;
        ++m_offeredNow[motive];
    };
    const int free = grid.size() - static_cast<int>(m_placed);
    for (int index = 0, cellRank = 0, tileRank = 0; index < grid.size(); ++index) {
        if (!board.confirmation(Tile(index)) && tileRank < early)
            offer(m_tileMotives[index], tileRank++ == 0 ? FirstTile : EarlyTile);
        if (board.confirmation(Cell(index)))
            continue;
        Motive motive = cellRank == 0          ? FirstCell
                        : cellRank == free - 1 ? LastCell
                        : cellRank < early     ? EarlyCell
                                               : None;
        ++cellRank;
        for (const Direction direction : allDirections)
            if (const auto next = grid.neighbour(Cell(index), direction); next && board.confirmation(*next))
                motive = std::min(motive, board.confirmation(*next)->turn == turn - 1 ? BesideNewest : BesidePlaced);
        offer(m_cellMotives[index], motive);
    }
}

} // namespace beetledeck::jigsaw
