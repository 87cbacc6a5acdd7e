#pragma once

namespace beetledeck {

/// Raises this process's limit on open files as far as it may. Returns false if the limit did not change.
bool raiseOpenFileLimit();

/// How many more files this process can open, counted up to `wanted`. If there are fewer, it first raises the limit.
int spareOpenFiles(int wanted);

/// From now on, large blocks go back to the system when they are freed. It is for a process that runs all day.
void returnFreedMemory();

} // namespace beetledeck
