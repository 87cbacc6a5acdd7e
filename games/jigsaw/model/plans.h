#pragma once

#include "games/common/plan.h"
#include "games/jigsaw/model/geometry.h"

namespace beetledeck::jigsaw {

/// A plan's target is a list of cells, so it stays the same plan when the solver changes its mind about a tile. Its
/// cost is in guesses. The numbers of both enums are stored in journals.
enum class PlanKind {
    Fragment = 0, ///< the sure tiles in one part of the picture, which is its subject; or the cells of a draft
    Unsure = 1,   ///< the tiles that the solver is not sure of, wherever they lie
    Pins = 2,     ///< tiles that the operator queued together
};

enum class LossCause {
    NoPlan = 0,    ///< no guess is made; the amount is the number of tiles left
    WeakPlans = 1, ///< a much surer tile lies outside the plans; the amount is the percentage that ours is sure
};

/// The names of a plan's figures.
namespace figure {
inline constexpr const char* round = "round"; ///< the roundTag() of its round
inline constexpr const char* tiles = "tiles";
inline constexpr const char* place = "place"; ///< the ninth of the picture that holds its centre, in reading order
inline constexpr const char* sureTiles = "sureTiles";
inline constexpr const char* trial = "trial";   ///< 1 if it tries only the likeliest of its tiles, for a few turns
inline constexpr const char* wait = "wait";     ///< the turns until its first guess
inline constexpr const char* coming = "coming"; ///< 1 if Autopilot will start it, so that it is ranked by its wait
inline constexpr const char* lostToRivals = "lostToRivals";
inline constexpr const char* rivalPace = "rivalPace"; ///< the tiles that all rivals place in a turn
} // namespace figure

/// Leaves out the numbers that are no cells of this grid, which a typed draft may hold.
inline std::vector<Cell> cellsOf(const PlanTerms& plan, Grid grid)
{
    std::vector<Cell> cells;
    for (const int number : plan.target) {
        if (number >= 0 && number < grid.size())
            cells.emplace_back(number);
    }
    return cells;
}

} // namespace beetledeck::jigsaw
