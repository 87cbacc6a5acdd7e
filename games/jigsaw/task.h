#pragma once

#include "games/common/task.h"

namespace beetledeck::jigsaw {

const Task& task();

} // namespace beetledeck::jigsaw
