#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/solution.h"

namespace beetledeck::jigsaw {

class Seams;

/// A question for a person: which of these tiles belongs in this cell?
struct Doubt {
    Cell cell;
    std::vector<Proposal> candidates; ///< the likeliest first; the chances are shares of all candidates scored
};

/// The cell where an answer helps most: it is uncertain, lies beside trusted tiles, and placing one of its candidates
/// would also place many other tiles. Empty if the solver is sure of every cell outside `passed`.
std::optional<Doubt> greatestDoubt(const Seams& seams, const Solution& solution, const Board& board,
                                   const std::set<Cell>& passed = {});

/// The chance that a guess in the cell would be right, for each placement that has any. The solver's proposal has its
/// confidence, and the others share the rest by how well they fit.
std::map<Placement, float> chancesInCell(const Seams& seams, const Solution& solution, const Board& board, Cell cell);

/// Cuts the solution into its firmly joined parts, the largest first, and gives each a free place on the table. Pins
/// and tiles already on the table are left out. Confirmed tiles are included, and show where their fragment belongs.
std::vector<TableFragment> spreadFirmFragments(const Seams& seams, const Solution& solution, const Board& board);

/// The divisor that turns a confidence into a trust. Until a tile is confirmed, all confidences are low because the
/// picture's orientation is unknown. Dividing by the highest removes that, and leaves each tile's own uncertainty.
float confidenceScale(const Solution& solution, const Board& board);

} // namespace beetledeck::jigsaw
