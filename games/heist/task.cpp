#include "games/heist/task.h"

#include "games/heist/pilot/pilot.h"
#include "games/heist/server/referee.h"
#include "games/heist/server/sparring.h"

#include <QObject>

namespace beetledeck::heist {
namespace {

Preset cityPreset(const QString& name, double seconds, int calls, int rows, int columns, int teams)
{
    return {name, seconds, calls, {{"rows", rows}, {"columns", columns}, {"max_teams", teams}}, {{"max_teams", teams}}};
}

class Client : public ClientSide {
public:
    std::unique_ptr<Player> makePlayer(const PlayerSetup& setup) const override
    {
        return std::make_unique<PlainPlayer<State, Pilot, Snapshot>>(Pilot(setup.seed));
    }
};

RivalKind forager(const QString& name, int teamSize)
{
    return {name, [teamSize](std::uint64_t seed, const beetledeck::Referee&) {
                return std::make_unique<PlainPlayer<State, Forager, Snapshot>>(Forager(teamSize, seed));
            }};
}

} // namespace

const Task& task()
{
    static const Task instance{
        .id = "heist",
        .title = [] { return QObject::tr("Heist"); },
        .gaugeTitle = [] { return QObject::tr("Coins a turn"); },
        .vocabulary = vocabulary(),
        .presets = {cityPreset("C1", 10, 200, 1000, 1000, 50), cityPreset("C2", 15, 220, 2000, 3000, 60),
                    cityPreset("C3", 10, 200, 500, 2000, 50)},
        .worldParameters = Referee::parameters,
        .pilotParameters = Pilot::parameters,
        .practiceWorld = {{"first_recruits", 40}, {"bank_density", 0.05}},
        .rivals = {forager("forager", 45), forager("heavy-forager", 60), forager("light-forager", 30)},
        .clientSide = std::make_shared<Client>(),
        .serverSide = std::make_shared<PlainServerSide<Referee>>(),
        .texts = commandTexts(),
        .planTexts = planTexts(),
    };
    return instance;
}

} // namespace beetledeck::heist
