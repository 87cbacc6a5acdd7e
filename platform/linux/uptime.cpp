#include "platform/uptime.h"

#include <ctime>

namespace beetledeck {

std::chrono::nanoseconds uptime()
{
    timespec time{};
    ::clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace beetledeck
