#pragma once

#include "widgets/common/guide.h"

namespace beetledeck::heist::ui {

Guide guide();

} // namespace beetledeck::heist::ui
