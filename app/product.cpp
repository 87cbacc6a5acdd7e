#include "app/product.h"

#include "app/language.h"
#include "games/heist/task.h"
#include "games/jigsaw/task.h"
#include "games/roundup/task.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTimer>

#include <malloc.h>

#include <atomic>
#include <csignal>

namespace beetledeck {
namespace {

std::atomic<bool> stopRequested = false;

} // namespace

const Tasks& allTasks()
{
    static const Tasks tasks = {&roundup::task(), &jigsaw::task(), &heist::task()};
    return tasks;
}

void identifyApplication()
{
    QCoreApplication::setApplicationName("beetledeck");
    QCoreApplication::setApplicationVersion(BEETLEDECK_VERSION);
    applyLanguage();
#ifdef Q_OS_UNIX
    // Past a limit on file size, a write must fail as on a full disk, not end the process without a word.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void returnFreedMemory()
{
#ifdef __GLIBC__
    // Left alone, glibc raises this to the largest block yet freed, and each thread then keeps its own peak for good.
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
#endif
}

QString defaultStateDir()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

void quitOnSignals()
{
    // A handler may only set a flag; polling it needs nothing beyond standard C++.
    const auto requestStop = [](int) { stopRequested = true; };
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, requestStop);
#ifdef Q_OS_UNIX
    // A closed terminal stops us in good order, except under nohup. A dead reader of our output must not end a game.
    if (std::signal(SIGHUP, requestStop) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
#endif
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

} // namespace beetledeck
