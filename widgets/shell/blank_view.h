#pragma once

#include "widgets/common/game_view.h"

namespace beetledeck {

/// For another game, which has no map.
GameView* makeBlankView();

} // namespace beetledeck
