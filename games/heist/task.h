#pragma once

#include "games/common/task.h"

namespace beetledeck::heist {

const Task& task();
std::shared_ptr<const CommandTexts> commandTexts();

} // namespace beetledeck::heist
