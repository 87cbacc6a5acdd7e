#pragma once

#include "widgets/jigsaw/shown_board.h"

namespace beetledeck::jigsaw::ui {

struct Candidate {
    LaidTile laid;
    float chance = 0; ///< among the candidates for the spot, by the seams alone
};

/// Each loose tile in its best rotation for the spot, the best first. Empty if the spot has no neighbour, or is taken.
std::vector<Candidate> rankTiles(const Layout& layout, Spot spot);

/// The probability to display: the solver's if it has one, and otherwise the one from the seams alone.
float shownChance(const Layout& layout, const Candidate& candidate);

/// The open spot beside settled tiles that a loose tile fits best, preferring spots near `from`. If `from` is in a
/// fragment on the table, only the spots around that fragment count. Otherwise the board's cells do.
std::optional<Spot> usefulSpot(const Layout& layout, Spot from);

} // namespace beetledeck::jigsaw::ui
