#include "platform/process_signals.h"

#include <windows.h>

#include <atomic>

namespace beetledeck {
namespace {

std::atomic<bool> stopRequested = false;

/// Windows calls it on a thread of its own.
BOOL WINAPI requestStop(DWORD event)
{
    stopRequested = true;
    // When the terminal closes, the process is killed as soon as this returns. Until then it has five seconds to save.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        ::Sleep(INFINITE);
    return TRUE;
}

} // namespace

void catchStopSignals()
{
    ::SetConsoleCtrlHandler(requestStop, TRUE);
}

bool stopSignalled()
{
    return stopRequested;
}

// Windows has no such limit.
void ignoreFileSizeSignal() {}

} // namespace beetledeck
