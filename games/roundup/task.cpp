#include "games/roundup/task.h"

#include "games/roundup/pilot/pilot.h"
#include "games/roundup/server/one_turn_planner.h"
#include "games/roundup/server/referee.h"
#include "games/roundup/server/sparring.h"

#include <QObject>

namespace beetledeck::roundup {
namespace {

class RoundupTask : public Task {
public:
    QString id() const override { return "roundup"; }
    QString title() const override { return QObject::tr("Roundup"); }
    QString gaugeTitle() const override { return QObject::tr("Energy"); }
    net::Vocabulary vocabulary() const override { return roundup::vocabulary(); }
    std::vector<Parameter> worldParameters() const override { return Referee::parameters(); }
    std::vector<Parameter> pilotParameters() const override { return Pilot::parameters(); }
    QStringList rivalKinds() const override { return {"funneller", "chaser", "planner"}; }

    std::vector<Preset> presets() const override
    {
        return {{"A1", 1, 50, {{"shape", 0}}}, {"A2", 1, 30, {{"shape", 1}}}, {"A3", 2, 100, {{"shape", 2}}}};
    }

    void checkWorld(const Settings& world) const override { Referee::check(world); }

    std::unique_ptr<beetledeck::Referee> makeReferee(const WorldSetup& setup) const override
    {
        return std::make_unique<Referee>(setup);
    }

    std::unique_ptr<Player> makePlayer(const PlayerSetup& /*setup*/) const override
    {
        return std::make_unique<PlainPlayer<State, Pilot, Snapshot>>(Pilot());
    }

    std::unique_ptr<Player> makeRival(const QString& kind, std::uint64_t /*seed*/,
                                      const beetledeck::Referee& /*referee*/) const override
    {
        if (kind == "planner")
            return std::make_unique<PlainPlayer<State, OneTurnPlanner, Snapshot>>(OneTurnPlanner());
        const Chaser chaser(kind == "chaser" ? Chaser::Style::CageOnly : Chaser::Style::Funnel);
        return std::make_unique<PlainPlayer<State, Chaser, Snapshot>>(chaser);
    }

    QString describe(const Command& command) const override
    {
        const auto operation = toOperation(command);
        if (!operation)
            return command.is(handOverVerb) ? QObject::tr("Hand the cage back")
                                            : QString::fromStdString(command.text());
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
        }
        return {};
    }
};

} // namespace

const Task& task()
{
    static const RoundupTask instance;
    return instance;
}

} // namespace beetledeck::roundup
