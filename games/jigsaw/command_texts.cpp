#include "games/jigsaw/model/state.h"
#include "games/jigsaw/task.h"

#include <QObject>

namespace beetledeck::jigsaw {
namespace {

class Texts : public CommandTexts {
public:
    QString describe(const Command& command) const override
    {
        const std::vector<int>& numbers = command.arguments;
        if (command.is(verb::hold))
            return QObject::tr("Hold the queue");
        if (command.is(verb::resume))
            return QObject::tr("Go on with the queue");
        if (command.isQuery() || numbers.size() < 2)
            return QString::fromStdString(command.text());
        const auto place = [&](int first) { return QString("%1,%2").arg(numbers[first]).arg(numbers[first + 1]); };
        if (command.is(verb::unpin))
            return QObject::tr("Lift tile %1").arg(place(0));
        if (command.is(verb::requeue))
            return QObject::tr("Tile %1 to place %2 in the queue").arg(place(0)).arg(numbers[2]);
        const int tiles = static_cast<int>(numbers.size()) / (command.is(verb::take) ? 2 : 5);
        if (command.is(verb::take))
            return QObject::tr("Take %n tile(s) off the table", nullptr, tiles);
        if (command.is(verb::lay))
            return QObject::tr("Lay %n tile(s) on the table", nullptr, tiles);
        if (command.is(verb::drop))
            return QObject::tr("Drop %n tile(s) on the board at %1", nullptr, tiles).arg(place(2));
        const QString pattern = command.is(verb::guess)    ? QObject::tr("Guess tile %1 at %2, %3°")
                                : command.is(verb::pin)    ? QObject::tr("Pin tile %1 at %2, %3°")
                                : command.is(verb::answer) ? QObject::tr("Answer: tile %1 belongs at %2, %3°")
                                : command.is(verb::reject) ? QObject::tr("Rule out tile %1 at %2, %3°")
                                                           : QObject::tr("Allow tile %1 at %2, %3°");
        return pattern.arg(place(0), place(2)).arg(numbers.size() > 4 ? numbers[4] : 0);
    }

protected:
    QString explainCode(const Command& /*command*/, int code) const override
    {
        switch (static_cast<Error>(code)) {
        case Error::BadCoordinates: return QObject::tr("That is outside the puzzle");
        case Error::BadRotation: return QObject::tr("The rotation must be 0, 90, 180 or 270");
        case Error::BadTurn: return QObject::tr("There is no such turn");
        case Error::GameOver: return QObject::tr("There are no more puzzles");
        case Error::TurnUnfinished: return QObject::tr("That turn has not ended yet");
        case Error::ChangesGone: return QObject::tr("The server no longer remembers that turn");
        case Error::AlreadyPlaced: return QObject::tr("That tile or cell is placed already");
        case Error::OffTable:
            return QObject::tr("That spot is not on the table: it touches the board, or is too far from it");
        case Error::SpotTaken: return QObject::tr("Another tile lies on that spot of the table");
        case Error::UnfinishedTile: return QObject::tr("Some numbers are missing for the last tile");
        case Error::NamedTwice: return QObject::tr("A tile or a cell is named twice");
        }
        return {};
    }
};

} // namespace

std::shared_ptr<const CommandTexts> commandTexts()
{
    return std::make_shared<Texts>();
}

} // namespace beetledeck::jigsaw
