#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/pilot/tuning.h"

#include <array>

namespace beetledeck::jigsaw {

/// Learns which tiles the other teams go for, since a tile that two teams place at once is half a point.
class RivalModel {
public:
    /// Call this whenever the board may have changed. The learned habits are kept from round to round.
    void observe(const Board& board, Grid grid, int turn);

    /// The chance that a rival places this tile in this turn, if the placement is right.
    double sharingChance(const Placement& placement) const;
    /// Whether any rival has placed a tile of late.
    bool active() const;
    /// How many tiles the rivals together take from us in a turn.
    double pace() const { return m_tilesTaken / m_turnsSeen; }

private:
    /// Why a bot might pick a free tile; the first that applies counts.
    enum Motive { FirstCell, FirstTile, LastCell, EarlyCell, EarlyTile, BesideNewest, BesidePlaced, None, MotiveCount };

    Motive motiveFor(const Placement& placement) const;
    void learn(const Board& board);
    void classify(const Board& board, Grid grid, int turn);

    int m_turn = -1; ///< the turn in which the tiles and cells were last classified
    std::size_t m_placed = 0;
    std::vector<Motive> m_cellMotives;
    std::vector<Motive> m_tileMotives;
    std::array<double, MotiveCount> m_offeredNow{};
    std::array<double, MotiveCount> m_offered{};
    std::array<double, MotiveCount> m_taken{};
    double m_turnsSeen = pilotTuning.firstPaceTurns;
    double m_tilesTaken = pilotTuning.firstPaceTurns * pilotTuning.firstRivalPace;
};

} // namespace beetledeck::jigsaw
