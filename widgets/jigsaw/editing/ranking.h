#pragma once

#include "widgets/jigsaw/editing/shown_board.h"

namespace beetledeck::jigsaw::ui {

struct RankedTile {
    LaidTile laid;
    float chance = 0; ///< among the candidates for the spot, by the seams alone
};

/// Ranks the loose tiles for the spot, each in its best rotation. A spot that is taken or has no neighbour gets none.
std::vector<RankedTile> rankTiles(const ShownBoard& shown, Spot spot);

/// The probability to display: the solver's if it has one, and otherwise the one from the seams alone.
float shownChance(const ShownBoard& shown, const RankedTile& candidate);

/// The open spot beside settled tiles that a loose tile fits best, preferring spots near `from`. If `from` is in a
/// fragment on the table, only the spots around that fragment count. Otherwise the board's cells do.
std::optional<Spot> nextSpotToFill(const ShownBoard& shown, Spot from);

} // namespace beetledeck::jigsaw::ui
