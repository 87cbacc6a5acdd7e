#include "platform/uptime.h"

#include <windows.h>

namespace beetledeck {

std::chrono::nanoseconds uptime()
{
    // This counter runs on through sleep and hibernation.
    LARGE_INTEGER ticks;
    LARGE_INTEGER perSecond;
    ::QueryPerformanceCounter(&ticks);
    ::QueryPerformanceFrequency(&perSecond);
    return std::chrono::seconds(ticks.QuadPart / perSecond.QuadPart) +
           std::chrono::nanoseconds(ticks.QuadPart % perSecond.QuadPart * std::nano::den / perSecond.QuadPart);
}

} // namespace beetledeck
