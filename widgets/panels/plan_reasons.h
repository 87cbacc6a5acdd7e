#pragma once

#include "games/common/task.h"

namespace beetledeck {

/// The answer to "Why?", a line for each number behind the plan and for the plan that came second.
QStringList reasonsFor(const Plan& plan, const PlanTexts& texts);

} // namespace beetledeck
