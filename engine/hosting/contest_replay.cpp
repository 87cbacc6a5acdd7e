#include "engine/hosting/contest_replay.h"

#include "games/common/bad_input.h"

namespace beetledeck {

struct ContestReplay::Reel {
    explicit Reel(ServerConfig saved) : config(std::move(saved)), file(config.savedIn, SavedWorld::Use::Watch) {}

    const Match& windTo(int turn)
    {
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
    m_broadcast = {saved.title, saved.servers.front().teams()};
    m_broadcast.isReplay = true;
    m_isFinal = saved.isOver;
    m_projectors.reserve(saved.servers.size());
    for (const ServerConfig& config : saved.servers) {
        Projector& projector = m_projectors.emplace_back();
        Broadcast::Server& shown = m_broadcast.servers.emplace_back(config.kind);
        projector.reel = std::make_unique<Strand<Reel>>(config.world.server, [&] {
            auto reel = std::make_unique<Reel>(config);
            projector.lastTurn = reel->file.lastTurn();
            shown.marks = reel->file.marks();
            return reel;
        });
        m_length = std::max(m_length, projector.lastTurn * net::Seconds(config.kind.preset.turnSeconds));
    }
    goTo(m_length);
}

ContestReplay::~ContestReplay() = default;

void ContestReplay::goTo(net::Seconds time)
{
    m_time = std::min(time, m_length);
    for (std::size_t index = 0; index < m_projectors.size(); ++index) {
        Projector& projector = m_projectors[index];
        const double turn = m_time.count() / m_broadcast.servers[index].kind.preset.turnSeconds;
        projector.wanted =
            m_time == m_length ? projector.lastTurn : std::min(static_cast<int>(turn), projector.lastTurn);
        if (!projector.busy)
            wind(index);
    }
    review();
}

void ContestReplay::wind(std::size_t index)
{
    Projector& projector = m_projectors[index];
    projector.busy = true;
    projector.reel->post([this, index, wanted = projector.wanted](Reel& reel) {
        try {
            const Match& match = reel.windTo(wanted);
            QMetaObject::invokeMethod(
                this, [=, this, turn = match.turn(), scores = match.scores(), truth = match.referee().reveal()] {
                    Broadcast::Server& shown = m_broadcast.servers[index];
                    std::tie(shown.turn, shown.scores, shown.truth) = std::tie(turn, scores, truth);
                    m_projectors[index].busy = false;
                    if (m_projectors[index].wanted != wanted)
                        wind(index);
                    review();
                });
        } catch (const BadInput& error) {
            reel.match.reset();
            QMetaObject::invokeMethod(this, [this, index, reason = error.message()] {
                m_projectors[index].busy = false;
                emit failed(reason);
            });
        }
    });
}

void ContestReplay::review()
{
    const bool atEnd = m_time == m_length && std::ranges::none_of(m_projectors, &Projector::busy);
    m_broadcast.phase = atEnd && m_isFinal ? Broadcast::Phase::Over : Broadcast::Phase::Running;
    m_broadcast.left = m_length - m_time;
    emit changed();
}

} // namespace beetledeck
