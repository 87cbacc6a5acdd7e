#pragma once

#include "games/common/task.h"

namespace beetledeck {

/// Stands for any game with the contest's session and commands of its own. It has no pilot, no server and no map.
const Task& otherGame();

inline bool isOtherGame(const ServerKind& kind)
{
    return kind.task == &otherGame();
}

} // namespace beetledeck
