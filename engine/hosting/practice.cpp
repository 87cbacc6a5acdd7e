#include "engine/hosting/practice.h"

#include "games/common/bad_input.h"

namespace beetledeck {

Practice::Practice(const Profile& profile, PracticeOptions options, net::Clock& clock)
    : m_options(std::move(options)), m_account{"guest", "guest"}
{
    if (!m_archives.isValid())
        throw BadInput(tr("Cannot make a folder for the puzzle archives: %1").arg(m_archives.errorString()));
    for (const ServerProfile& entry : profile.servers) {
        if (!entry.enabled)
            continue;
        const QString& name = entry.name();
        ServerConfig config{entry.kind,
                            {name, entry.kind.worldSettings(), worldSeed(m_options.seed, name), 0, m_options.pictures,
                             m_archives.path(), false},
                            {m_account},
                            m_options.rivals};
        config.world.settings.apply(entry.kind.task->practiceWorld());
        config.world.settings.apply(entry.kind.preset.world);
        config.kind.preset.turnSeconds = turnLength(entry.kind).count();

        Hosted& hosted = m_hosted[name] = {entry.kind};
        hosted.server = std::make_unique<Strand<PracticeServer>>(name + " server", [&] {
            auto server = std::make_unique<PracticeServer>(config, clock);
            hosted.port = server->port();
            hosted.standings = server->standings();
            return server;
        });
        const PracticeServer* server = hosted.server->object();
        connect(server, &PracticeServer::turnEnded, server, [this, server, &hosted] {
            QMetaObject::invokeMethod(this,
                                      [&hosted, standings = server->standings()] { hosted.standings = standings; });
        });
    }
}

Practice::~Practice() = default;

void Practice::redirect(SeatConfig& seat) const
{
    seat.endpoint = {"127.0.0.1", m_hosted.at(seat.kind.preset.name).port, m_account.login, m_account.password};
    seat.archives = m_archives.path();
    seat.contestEnd.reset();
    seat.isNewWorld = true;
    seat.kind.preset.turnSeconds = turnLength(seat.kind).count();
    seat.seed = m_options.seed;
    const auto mode = m_options.modes.find(seat.kind.preset.name);
    seat.mode = mode == m_options.modes.end() ? Mode::Autopilot : mode->second;
}

net::Seconds Practice::turnLength(const ServerKind& kind) const
{
    return m_options.turnLength.value_or(net::Seconds(m_hosted.contains(kind.preset.name)
                                                          ? m_hosted.at(kind.preset.name).kind.preset.turnSeconds
                                                          : kind.preset.turnSeconds));
}

void Practice::setTurnLength(std::optional<net::Seconds> length)
{
    m_options.turnLength = length;
    applyPace();
}

void Practice::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) != paused)
        applyPace();
}

void Practice::step()
{
    setPaused(true);
    for (auto& [name, hosted] : m_hosted)
        hosted.server->post(&PracticeServer::step);
}

void Practice::inspect(const QString& server, const std::function<void(const Match&)>& look)
{
    m_hosted.at(server).server->call([&](const PracticeServer& own) { look(own.match()); });
}

void Practice::applyPace()
{
    for (auto& [name, hosted] : m_hosted) {
        hosted.server->post([length = turnLength(hosted.kind), paused = m_paused](PracticeServer& server) {
            server.setPace(length, paused);
        });
    }
    emit paceChanged();
}

} // namespace beetledeck
