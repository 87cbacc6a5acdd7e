#pragma once

#include "games/common/task.h"

namespace beetledeck::roundup {

const Task& task();

} // namespace beetledeck::roundup
