#pragma once

#include "widgets/common/game_view.h"
#include "widgets/common/guide.h"

namespace beetledeck {

GameView* makeView(const Task& task);
/// Returns an empty guide if the task has none.
Guide guideTo(const Task& task);

} // namespace beetledeck
