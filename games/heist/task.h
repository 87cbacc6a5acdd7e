#pragma once

#include "games/common/task.h"

namespace beetledeck::heist {

const Task& task();

} // namespace beetledeck::heist
