#pragma once

#include <chrono>

namespace beetledeck {

/// The time since the computer started. Unlike std::chrono::steady_clock, it includes the time spent asleep.
std::chrono::nanoseconds uptime();

} // namespace beetledeck
