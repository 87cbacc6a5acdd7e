#pragma once

#include "games/common/task.h"

namespace beetledeck::jigsaw {

std::shared_ptr<const CommandTexts> commandTexts();

} // namespace beetledeck::jigsaw
