#include "platform/process_signals.h"

#include <QCoreApplication>
#include <QTimer>

namespace beetledeck {

void quitOnSignals()
{
    catchStopSignals();
    // A signal handler may safely do little more than set a flag, so a timer polls that flag.
    auto* poll = new QTimer(QCoreApplication::instance());
    poll->callOnTimeout([] {
        if (stopSignalled())
            QCoreApplication::exit();
    });
    poll->start(50);
}

} // namespace beetledeck
