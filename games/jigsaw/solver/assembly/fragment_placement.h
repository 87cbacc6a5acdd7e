#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

// Where the operator's fragments may lie in a full layout.
namespace beetledeck::jigsaw {

/// The pairs of sides that the fragments join, each once and with the lower first.
std::vector<std::pair<int, int>> joinsOf(const std::vector<TableFragment>& fragments);

/// Up to `most` ways to lay the fragment, the likeliest first. If some of its tiles are fixed, the only result is the
/// one that most of those agree on. Otherwise the results are near where the layout has the tiles now. If the whole
/// fragment fits nowhere, the tiles that would leave the frame, cover a fixed tile or be banned are left out.
std::vector<std::vector<Placement>> placesFor(const Layout& layout, const TableFragment& fragment, int most);

} // namespace beetledeck::jigsaw
