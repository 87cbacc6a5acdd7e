#pragma once

#include "games/common/task.h"

namespace beetledeck::heist {

const Task& task();
std::shared_ptr<const CommandTexts> commandTexts();
std::shared_ptr<const PlanTexts> planTexts();

} // namespace beetledeck::heist
