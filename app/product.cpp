#include "app/product.h"

#include "app/language.h"
#include "games/heist/task.h"
#include "games/jigsaw/task.h"
#include "games/roundup/task.h"
#include "platform/process_signals.h"

#include <QCoreApplication>

namespace beetledeck {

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
    ignoreFileSizeSignal();
}

} // namespace beetledeck
