#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/solution.h"

namespace beetledeck::jigsaw {

/// A proposal with at least this trust counts as sure.
inline constexpr float sureTrust = 0.9F;
/// As many tiles as a person can compare at a glance.
inline constexpr int candidatesInDoubt = 4;

/// A tile that may belong at a spot.
struct Fit {
    LaidTile laid;
    /// On the board, the chance that this guess is right. On the table, the chance that it matches its neighbours.
    float chance = 0;
};

/// A question for a person: which of these tiles belongs in this cell?
struct Doubt {
    Cell cell;
    std::vector<Proposal> candidates; ///< the likeliest first
    float tilesSettled = 0;           ///< how many tiles a right answer is expected to settle
};

/// What the solver can tell a person, beyond its solution.
struct Hints {
    /// The likeliest first, and each tile once. A spot that nothing is known of is left out.
    std::map<Spot, std::vector<Fit>> fits;
    /// Those that would settle the most tiles first.
    std::vector<Doubt> doubts;
    /// The firmly joined parts of the solution, at their spots on the board, the largest first. Pins and the tiles on
    /// the table are left out. Confirmed tiles are included, and show where their fragment belongs.
    std::vector<TableFragment> fragments;
};

/// The divisor that turns a confidence into a trust. Until a tile is confirmed, all confidences are low because the
/// picture's orientation is unknown. Dividing by the highest removes that, and leaves each tile's own uncertainty.
inline float confidenceScale(const Solution& solution, const Board& board)
{
    if (!board.confirmed().empty() || solution.empty())
        return 1;
    return std::max(std::ranges::max(solution, {}, &Proposal::confidence).confidence, 1e-6F);
}

} // namespace beetledeck::jigsaw
