#pragma once

#include "widgets/common/guide.h"

namespace beetledeck::jigsaw::ui {

Guide guide();

} // namespace beetledeck::jigsaw::ui
