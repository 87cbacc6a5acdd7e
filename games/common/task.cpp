#include "games/common/task.h"

#include <QObject>

namespace beetledeck {

QString Task::explain(const Command& command, const Reply& refusal) const
{
    switch (refusal.code) {
    case net::code::unknownCommand: return QObject::tr("There is no such command");
    case net::code::badFormat: return QObject::tr("An argument is missing or is not a whole number");
    case net::code::tooManyArguments: return QObject::tr("There are too many arguments");
    case net::code::internalError: return QObject::tr("The server had an internal error");
    case net::code::limitReached:
    case net::code::forcedWaiting: return QObject::tr("This turn's calls are used up");
    case net::code::replyLost: return QObject::tr("The reply was lost; it may have been carried out");
    default: break;
    }
    const QString own = explainCode(command, refusal.code);
    return own.isEmpty() ? QString::fromStdString(refusal.message) : own;
}

} // namespace beetledeck
