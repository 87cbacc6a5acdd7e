#pragma once

#include "games/arena/standings.h"

namespace beetledeck::arena {

/// One world's standings, as aligned lines of text.
QString formatTable(const Standings::Table& table);

} // namespace beetledeck::arena
