#include "host/contest/contest_replay.h"

#include "base/bad_input.h"

namespace beetledeck {

struct ContestReplay::World {
    explicit World(ServerConfig saved) : config(std::move(saved)), file(config.savedIn, SavedWorld::Use::Watch) {}

    const Match& windTo(int turn)
    {
        // A team that joined late is not in the earlier copies of the world, so it would keep what it has now.
        if (match && turn < match->turn())
            match.reset();
        while (!match || !file.seek(*match, turn))
            match.emplace(config.kind, config.world);
        return *match;
    }

    ServerConfig config;
    SavedWorld file;
    std::optional<Match> match;
};

ContestReplay::ContestReplay(const QString& folder, const Tasks& tasks)
{
    const SavedContest saved = SavedContest::load(folder, tasks);
    m_broadcast = {saved.title, saved.servers.front().teamNames()};
    m_broadcast.isReplay = true;
    m_isFinal = saved.isOver;
    m_playbacks.reserve(saved.servers.size());
    for (const ServerConfig& config : saved.servers) {
        Playback& playback = m_playbacks.emplace_back();
        Broadcast::Server& shown = m_broadcast.servers.emplace_back(config.kind);
        playback.world = std::make_unique<ThreadBound<World>>(config.world.server, [&] {
            auto world = std::make_unique<World>(config);
            playback.lastTurn = world->file.lastTurn();
            shown.marks = world->file.marks();
            return world;
        });
        m_length = std::max(m_length, playback.lastTurn * net::Seconds(config.kind.preset.turnSeconds));
    }
    goTo(m_length);
}

ContestReplay::~ContestReplay() = default;

void ContestReplay::goTo(net::Seconds time)
{
    m_time = std::min(time, m_length);
    for (std::size_t index = 0; index < m_playbacks.size(); ++index) {
        Playback& playback = m_playbacks[index];
        const double turn = m_time.count() / m_broadcast.servers[index].kind.preset.turnSeconds;
        playback.wanted = m_time == m_length ? playback.lastTurn : std::min(static_cast<int>(turn), playback.lastTurn);
        if (!playback.busy)
            wind(index);
    }
    review();
}

void ContestReplay::wind(std::size_t index)
{
    Playback& playback = m_playbacks[index];
    playback.busy = true;
    playback.world->post([this, index, wanted = playback.wanted](World& world) {
        try {
            const Match& match = world.windTo(wanted);
            QMetaObject::invokeMethod(
                this, [=, this, turn = match.turn(), scores = match.scores(), truth = match.referee().reveal()] {
                    Broadcast::Server& shown = m_broadcast.servers[index];
                    std::tie(shown.turn, shown.scores, shown.truth) = std::tie(turn, scores, truth);
                    m_playbacks[index].busy = false;
                    if (m_playbacks[index].wanted != wanted)
                        wind(index);
                    review();
                });
        } catch (const BadInput& error) {
            world.match.reset();
            QMetaObject::invokeMethod(this, [this, index, reason = error.message()] {
                m_playbacks[index].busy = false;
                emit failed(reason);
            });
        }
    });
}

void ContestReplay::review()
{
    const bool atEnd = m_time == m_length && std::ranges::none_of(m_playbacks, &Playback::busy);
    m_broadcast.phase = atEnd && m_isFinal ? Broadcast::Phase::Over : Broadcast::Phase::Running;
    m_broadcast.left = m_length - m_time;
    emit changed();
}

} // namespace beetledeck
