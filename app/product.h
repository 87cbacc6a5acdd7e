#pragma once

#include "storage/profile/profile.h"

namespace beetledeck {

/// In the order of the tabs and of the contest's ports.
const Tasks& allTasks();

/// Sets the name and version that both programs share, and the system's language.
void identifyApplication();

/// For a process that lives all day: large blocks go back to the system when they are freed.
void returnFreedMemory();

/// The platform's data folder.
QString defaultStateDir();

/// Ends the event loop on SIGINT or SIGTERM.
void quitOnSignals();
/// For work without an event loop: true once such a signal has come.
bool stopSignalled();

} // namespace beetledeck
