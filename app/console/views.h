#pragma once

#include "widgets/common/game_view.h"

namespace beetledeck {

GameView* makeView(const Task& task);

} // namespace beetledeck
