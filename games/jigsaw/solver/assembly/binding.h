#pragma once

#include "games/jigsaw/solver/assembly/layout.h"

// Where the operator's fragments may lie in a full layout.
namespace beetledeck::jigsaw {

/// The pairs of sides that the fragments join, each once and with the lower first.
std::vector<std::pair<int, int>> joinsOf(const std::vector<TableFragment>& fragments);

/// Ways to lay the fragment, the likeliest first, and at most `most`. If some of its tiles are fixed, the one way that
/// most of them agree on; otherwise those near where the layout has its tiles. Tiles that would leave the frame, meet
/// another fixed tile or be banned are left out, and only if there is no place for the whole.
std::vector<std::vector<Placement>> placesFor(const Layout& layout, const TableFragment& fragment, int most);

} // namespace beetledeck::jigsaw
