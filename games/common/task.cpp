#include "games/common/task.h"

#include "base/bad_input.h"

#include <QObject>

namespace beetledeck {

const ServerSide& Task::server() const
{
    if (!serverSide)
        throw BadInput(QObject::tr("Another game can only be relayed: its rules are not known"));
    return *serverSide;
}

QStringList Task::rivalNames() const
{
    QStringList names;
    for (const RivalKind& rival : rivals)
        names << rival.name;
    return names;
}

QStringList Task::rivalsIn(const Settings& world) const
{
    QStringList names;
    for (const RivalKind& rival : rivals) {
        if (rival.suits(world))
            names << rival.name;
    }
    return names;
}

const Task& otherGame()
{
    static const Task task{
        .id = "other", .title = [] { return QObject::tr("Other game"); }, .presets = {{"other", 1, 100}}};
    return task;
}

QString CommandTexts::explain(const Command& command, const Reply& refusal) const
{
    switch (refusal.code) {
    case net::code::unknownCommand: return QObject::tr("There is no such command");
    case net::code::badFormat: return QObject::tr("An argument is missing or is not a whole number");
    case net::code::tooManyArguments: return QObject::tr("There are too many arguments");
    case net::code::internalError: return QObject::tr("The server had an internal error");
    case net::code::limitReached:
    case net::code::forcedWaiting: return QObject::tr("This turn's calls are used up");
    case net::code::replyLost: return QObject::tr("The reply was lost; it may have been carried out");
    case net::code::noSuchPlan: return QObject::tr("That plan is no longer on offer");
    default: break;
    }
    const QString own = explainCode(command, refusal.code);
    return own.isEmpty() ? QString::fromStdString(refusal.message) : own;
}

} // namespace beetledeck
