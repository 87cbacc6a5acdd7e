#pragma once

#include "widgets/jigsaw/shown_board.h"

namespace beetledeck::jigsaw::ui {

struct Candidate {
    LaidTile laid;
    float chance = 0; ///< among the candidates for the spot, by the seams alone
};

/// Each loose tile in its best turn for the spot, the best first. Empty if the spot has no neighbour, or is taken.
std::vector<Candidate> rankTiles(const Layout& layout, Spot spot);

/// The figure to show for it: the layout's, wherever that has one.
float shownChance(const Layout& layout, const Candidate& candidate);

/// The open spot beside settled tiles that a loose tile fits best, and that is not far from `from`: on the board if
/// that is, and otherwise around its fragment.
std::optional<Spot> usefulSpot(const Layout& layout, Spot from);

} // namespace beetledeck::jigsaw::ui
