#pragma once

#include "games/heist/task.h"
#include "games/jigsaw/task.h"
#include "games/roundup/task.h"

namespace beetledeck {

/// An input's first byte picks the task: 0, 1 or 2 as a digit.
inline const Task& fuzzedTask(std::uint8_t firstByte)
{
    return *std::array{&roundup::task(), &jigsaw::task(), &heist::task()}[firstByte % 3];
}

} // namespace beetledeck
