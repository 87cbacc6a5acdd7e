#pragma once

// A stop signal is SIGINT, SIGTERM or SIGHUP. On Windows it is Ctrl+C, Ctrl+Break or the closing of the terminal.
namespace beetledeck {

/// Ends the event loop on a stop signal.
void quitOnSignals();
/// From now on a stop signal does not end the program, and only makes stopSignalled() true.
void catchStopSignals();
bool stopSignalled();

/// Makes a write past the limit on file size fail as on a full disk. By default it would kill the process silently.
void ignoreFileSizeSignal();

} // namespace beetledeck
