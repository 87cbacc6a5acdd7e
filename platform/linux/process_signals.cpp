#include "platform/process_signals.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace beetledeck {
namespace {

std::atomic<bool> stopRequested = false;

} // namespace

void catchStopSignals()
{
    const auto requestStop = [](int) { stopRequested = true; };
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, requestStop);
    // Closing the terminal stops the program cleanly, unless it runs under nohup.
    if (std::signal(SIGHUP, requestStop) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    // A game must go on even if the program that reads our output has died.
    std::signal(SIGPIPE, SIG_IGN);
}

bool stopSignalled()
{
    return stopRequested;
}

void ignoreFileSizeSignal()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace beetledeck
