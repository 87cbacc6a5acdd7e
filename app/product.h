#pragma once

#include "storage/profile/profile.h"

namespace beetledeck {

/// In the order of the tabs and of the contest's ports.
const Tasks& allTasks();

/// Sets the name and version that both programs share, applies the system's language, and makes a write past the limit
/// on file size fail instead of killing the process.
void identifyApplication();

} // namespace beetledeck
