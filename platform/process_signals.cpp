#include "platform/process_signals.h"

#include <QCoreApplication>
#include <QTimer>

#include <atomic>
#include <csignal>

namespace beetledeck {
namespace {

std::atomic<bool> stopRequested = false;

} // namespace

void quitOnSignals()
{
    // A signal handler may safely do little more than set a flag, so a timer polls that flag.
    const auto requestStop = [](int) { stopRequested = true; };
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, requestStop);
    // Closing the terminal stops the program cleanly, unless it runs under nohup.
    if (std::signal(SIGHUP, requestStop) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    // A game must go on even if the program that reads our output has died.
    std::signal(SIGPIPE, SIG_IGN);
    auto* poll = new QTimer(QCoreApplication::instance());
    poll->callOnTimeout([] {
        if (stopRequested)
            QCoreApplication::exit();
    });
    poll->start(50);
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
