#pragma once

#include "storage/journal/bot_output.h"
#include "widgets/common/game_view.h"

namespace beetledeck {

/// Puts a bot's drawings over the view's map, in place of the last ones.
void showDrawings(const GameView& view, const std::vector<Drawing>& drawings);

} // namespace beetledeck
