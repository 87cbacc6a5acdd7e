#pragma once

#include "games/jigsaw/model/board.h"
#include "games/jigsaw/model/solution.h"

namespace beetledeck::jigsaw {

class Seams;

/// A question for a person: which of these tiles belongs in this cell?
struct Doubt {
    Cell cell;
    std::vector<Proposal> candidates; ///< the likeliest first, each with its chance among all that were weighed
};

/// Where an answer helps most: at a doubtful cell beside trusted tiles, whose candidates would bring many others along.
/// Empty if the solver is sure of all cells but the `passed` ones.
std::optional<Doubt> greatestDoubt(const Seams& seams, const Solution& solution, const Board& board,
                                   const std::set<Cell>& passed = {});

/// The chance that a guess in the cell would be right, for each placement that has any. The solver's proposal has its
/// confidence, and the others share the rest by how well they fit.
std::map<Placement, float> chancesInCell(const Seams& seams, const Solution& solution, const Board& board, Cell cell);

} // namespace beetledeck::jigsaw
