#pragma once

#include "widgets/common/game_view.h"

namespace beetledeck {

/// Makes the view for a game whose rules the console does not know. It has no map.
GameView* makeBlankView();

} // namespace beetledeck
