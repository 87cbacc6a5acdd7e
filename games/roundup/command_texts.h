#pragma once

#include "games/common/task.h"

namespace beetledeck::roundup {

std::shared_ptr<const CommandTexts> commandTexts();

} // namespace beetledeck::roundup
