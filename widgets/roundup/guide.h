#pragma once

#include "widgets/common/guide.h"

namespace beetledeck::roundup::ui {

Guide guide();

} // namespace beetledeck::roundup::ui
