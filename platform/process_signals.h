#pragma once

namespace beetledeck {

/// Ends the event loop on SIGINT, SIGTERM or SIGHUP.
void quitOnSignals();
/// For work without an event loop: true once such a signal has come.
bool stopSignalled();

/// Makes a write past the limit on file size fail as on a full disk. By default it would kill the process silently.
void ignoreFileSizeSignal();

} // namespace beetledeck
