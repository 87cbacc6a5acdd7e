#pragma once

#include "games/common/task.h"

namespace beetledeck::roundup {

const Task& task();
std::shared_ptr<const CommandTexts> commandTexts();

} // namespace beetledeck::roundup
