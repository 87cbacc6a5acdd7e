#include "host/server/rival_field.h"

#include <QThreadPool>

#include <algorithm>

namespace beetledeck {
namespace {

constexpr int turnsPerEasyMove = 2;

/// Being slow hardly weakens Roundup's better rivals, so the Easy field also takes a game's weakest, if it has one.
QStringList namesInField(RivalField field, const Task& task, const Settings& world)
{
    for (const QString& weakest : QStringList{"chaser", "novice"}) {
        if (field == RivalField::Easy && task.rivalNames().contains(weakest))
            return {weakest};
    }
    return task.rivalsIn(world);
}

/// Lets another player give orders in one turn of every few. This makes weak rivals for Heist, whose own are all
/// about equally strong.
class SlowPlayer : public Player {
public:
    /// Players with different phases move in different turns.
    SlowPlayer(std::unique_ptr<Player> player, int phase) : m_player(std::move(player)), m_phase(phase) {}

    GameState& state() override { return m_player->state(); }
    Orders plan(const PlanContext& context) override
    {
        return (state().turn() + m_phase) % turnsPerEasyMove == 0 ? m_player->plan(context) : Orders();
    }
    std::shared_ptr<const Snapshot> snapshot() const override { return m_player->snapshot(); }
    void attend() override { m_player->attend(); }
    void archivePilot(StateArchive& archive) override { m_player->archivePilot(archive); }

private:
    std::unique_ptr<Player> m_player;
    int m_phase;
};

/// Runs a pilot's slow work on one further thread, so that no turn waits for it. The pilot finds the result when it
/// next moves. The executor's last copy waits for the thread when it is destroyed.
Executor backgroundExecutor()
{
    const auto pool = std::make_shared<QThreadPool>();
    pool->setMaxThreadCount(1);
    return [pool](std::function<void()> job) { pool->start(std::move(job)); };
}

} // namespace

void addRivalOf(RivalField field, int rival, int team, const ServerKind& kind, const WorldSetup& world, Match& match)
{
    const Task& task = *kind.task;
    const QStringList names = namesInField(field, task, world.settings);
    const QString& name = names[rival % names.size()];
    const std::uint64_t seed = Random::keyed(world.seed, team + 1).next();
    const Settings settings = kind.pilotSettings();
    if (isPilotRival(field, rival)) {
        match.addPlayer(team, task.clientSide->makePlayer({seed, settings, world.archives, backgroundExecutor()}),
                        settings);
    } else if (field == RivalField::Easy) {
        auto player = std::ranges::find(task.rivals, name, &RivalKind::name)->make(seed, match.referee());
        match.addPlayer(team, std::make_unique<SlowPlayer>(std::move(player), rival), settings);
    } else {
        match.addRival(team, name);
    }
}

} // namespace beetledeck
