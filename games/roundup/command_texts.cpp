#include "games/roundup/model/state.h"
#include "games/roundup/task.h"

#include <QObject>

namespace beetledeck::roundup {
namespace {

class Texts : public CommandTexts {
public:
    QString describe(const Command& command) const override
    {
        if (const auto queued = toQueuedOperation(command))
            return QObject::tr("%1, once there is energy").arg(describe(toCommand(*queued)));
        if (command.is(verb::funnel))
            return QObject::tr("Funnel into cave %1").arg(command.arguments[0]);
        if (command.is(verb::lift))
            return QObject::tr("Lift the funnel");
        if (command.is(verb::unqueue))
            return command.arguments.empty() ? QObject::tr("Cancel the waiting orders")
                                             : QObject::tr("Cancel waiting order %1").arg(command.arguments[0]);
        if (command.is(handOverVerb))
            return QObject::tr("Hand the cage back");
        const auto operation = toOperation(command);
        if (!operation)
            return QString::fromStdString(command.text());
        const int cave = operation->cave.value;
        const int other = operation->other.value;
        switch (operation->kind) {
        case Operation::Kind::Cage: return QObject::tr("Cage in cave %1").arg(cave);
        case Operation::Kind::Block: return QObject::tr("Block the tunnel %1–%2").arg(cave).arg(other);
        case Operation::Kind::OneWayBlock: return QObject::tr("One way only, %1 → %2").arg(other).arg(cave);
        case Operation::Kind::Grenade: return QObject::tr("Grenade in cave %1").arg(cave);
        case Operation::Kind::Grain: return QObject::tr("Grain in cave %1").arg(cave);
        }
        return {};
    }

protected:
    QString explainCode(const Command& /*command*/, int code) const override
    {
        switch (static_cast<Error>(code)) {
        case Error::BadCave: return QObject::tr("There is no such cave");
        case Error::NoTunnel: return QObject::tr("No tunnel joins these caves");
        case Error::NotEnoughEnergy: return QObject::tr("There is not enough energy");
        case Error::CaveOccupied: return QObject::tr("A rival's cage is there");
        case Error::CageAlreadyHere: return QObject::tr("Our cage is there already");
        case Error::BadDirection: return QObject::tr("The direction must be 0 or 1");
        case Error::BadTurn: return QObject::tr("There is no such turn");
        case Error::CavesUnknown: return QObject::tr("The caves are not known yet");
        case Error::NoFunnel: return QObject::tr("There is no funnel");
        case Error::QueueFull: return QObject::tr("No more than %1 orders can wait").arg(mostQueued);
        case Error::NotQueued: return QObject::tr("No such order is waiting");
        }
        return {};
    }
};

} // namespace

std::shared_ptr<const CommandTexts> commandTexts()
{
    return std::make_shared<Texts>();
}

} // namespace beetledeck::roundup
