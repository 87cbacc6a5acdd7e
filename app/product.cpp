#include "app/product.h"

#include "app/language.h"
#include "games/heist/task.h"
#include "games/jigsaw/task.h"
#include "games/roundup/task.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTimer>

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
}

QString defaultStateDir()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

void quitOnSignals()
{
    // A handler may only set a flag; polling it needs nothing beyond standard C++.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { stopRequested = true; });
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
