#pragma once

namespace beetledeck {

/// From now on, large blocks go back to the system when they are freed. It is for a process that runs all day.
void returnFreedMemory();

} // namespace beetledeck
