#include "games/roundup/task.h"

#include "games/roundup/pilot/intent_notes.h"
#include "games/roundup/pilot/pilot.h"
#include "games/roundup/server/cave_generator.h"
#include "games/roundup/server/referee.h"
#include "games/roundup/server/sparring.h"

#include <QObject>

namespace beetledeck::roundup {
namespace {

/// A pilot in a replay misses most turns, so it shows what the pilot of that time noted, if the journal has that.
class Spectator : public Pilot {
public:
    std::shared_ptr<const beetledeck::Snapshot> snapshot() const override
    {
        auto picture = std::make_shared<Snapshot>(static_cast<const Snapshot&>(*Pilot::snapshot()));
        const State& past = picture->state;
        if (Intent noted = past.graph() ? readIntent(past.plans().notes(), *past.graph()) : Intent();
            noted.turn == past.turn())
            picture->intent = std::move(noted);
        return picture;
    }
};

struct NoPilot {
    static Orders plan(const State& /*state*/, const PlanContext& /*context*/) { return {}; }
};

class Client : public ClientSide {
public:
    std::unique_ptr<Player> makePlayer(const PlayerSetup& setup) const override
    {
        if (!setup.hasPilot)
            return std::make_unique<PlainPlayer<State, NoPilot, Snapshot>>(NoPilot());
        return std::make_unique<Pilot>();
    }
    std::unique_ptr<Player> makeSpectator(const AttachmentReader& /*readAttachment*/) const override
    {
        return std::make_unique<Spectator>();
    }
    bool needsPilot(const Command& directive) const override
    {
        return directive.is(verb::funnel) || ClientSide::needsPilot(directive);
    }
};

template <class Strategy>
RivalKind rival(const QString& name, Strategy strategy)
{
    return {name, [strategy](std::uint64_t, const beetledeck::Referee&) {
                return std::make_unique<PlainPlayer<State, Strategy, Snapshot>>(strategy);
            }};
}

RivalKind besieger()
{
    RivalKind kind = rival("besieger", HubSiegeRival());
    kind.suits = [](const Settings& world) {
        const auto shape = static_cast<Shape>(world.integer("shape"));
        return shape == Shape::Hub || shape == Shape::Hubs;
    };
    return kind;
}

} // namespace

const Task& task()
{
    static const Task instance{
        .id = "roundup",
        .title = [] { return QObject::tr("Roundup"); },
        .gaugeTitle = [] { return QObject::tr("Energy"); },
        .vocabulary = vocabulary(),
        .presets = {{"A1", 1, 50, {{"shape", 0}}}, {"A2", 1, 30, {{"shape", 1}}}, {"A3", 2, 100, {{"shape", 2}}}},
        .worldParameters = Referee::parameters,
        .pilotParameters = Pilot::parameters,
        .rivals = {besieger(), rival("funneller", ChaserRival(ChaserRival::Style::Funnel)),
                   rival("chaser", ChaserRival(ChaserRival::Style::CageOnly)), rival("planner", OneTurnRival())},
        .clientSide = std::make_shared<Client>(),
        .serverSide = std::make_shared<PlainServerSide<Referee>>(),
        .texts = commandTexts(),
        .planTexts = planTexts(),
    };
    return instance;
}

} // namespace beetledeck::roundup
