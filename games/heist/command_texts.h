#pragma once

#include "games/common/task.h"

namespace beetledeck::heist {

std::shared_ptr<const CommandTexts> commandTexts();

} // namespace beetledeck::heist
