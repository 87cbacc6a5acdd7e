#include "session/practice.h"

#include "base/bad_input.h"

namespace beetledeck {

Settings practiceWorldOf(const ServerKind& kind)
{
    Settings world(kind.task->worldParameters(), kind.task->practiceWorld);
    world.apply(kind.preset.world);
    return world;
}

void checkPracticeWorld(const ServerKind& kind, const PracticeOptions& options)
{
    const QString& name = kind.preset.name;
    try {
        Settings world = practiceWorldOf(kind);
        if (options.worlds.contains(name))
            world.apply(options.worlds.at(name));
        kind.task->server().checkWorld(world);
        if (!options.pictures.isEmpty())
            kind.task->server().picturesIn(options.pictures);
    } catch (const BadInput& error) {
        throw BadInput(name + ": " + error.message());
    }
}

int turnsInADay(const ServerKind& kind)
{
    return static_cast<int>(std::chrono::days(1) / net::Seconds(kind.preset.turnSeconds));
}

Practice::Practice(const Profile& profile, PracticeOptions options, net::Clock& clock)
    : m_options(std::move(options)), m_account{"guest", "guest"}
{
    if (!m_archives.isValid())
        throw BadInput(tr("Cannot make a folder for the puzzle archives: %1").arg(m_archives.errorString()));
    for (const ServerProfile& entry : profile.playedServers()) {
        const QString& name = entry.name();
        ServerConfig config{entry.kind,
                            {name, practiceWorldOf(entry.kind), worldSeed(m_options.seed, name), 0, m_options.pictures,
                             m_archives.path(), false},
                            {m_account},
                            m_options.rivals};
        config.world.settings.apply(m_options.worlds[name]);
        config.lockstep = m_options.dayAtFullSpeed;
        if (m_options.dayAtFullSpeed)
            config.turns = turnsInADay(entry.kind);
        config.kind.preset.turnSeconds = turnLength(entry.kind).count();

        Hosted& hosted = m_hosted[name] = {entry.kind};
        hosted.rivals.resize(m_options.rivals);
        hosted.server = std::make_unique<ThreadBound<GameServer>>(name + " server", [&] {
            auto server = std::make_unique<GameServer>(config, clock);
            hosted.port = server->port();
            hosted.standings = server->standings();
            return server;
        });
        const GameServer* server = hosted.server->object();
        connect(server, &GameServer::turnEnded, server, [this, name, server, &hosted] {
            sendTruth(name, *server);
            QMetaObject::invokeMethod(this, [&hosted, turn = server->match().turn(), standings = server->standings()] {
                hosted.standings = standings;
                for (std::size_t rival = 0; rival < hosted.rivals.size(); ++rival)
                    hosted.rivals[rival].add({turn, standings[rival + 1].score});
            });
        });
        awaitTeam(name, m_options.bots[name].holdsWorld);
    }
    if (m_options.revealing)
        setRevealing(true);
}

Practice::~Practice() = default;

void Practice::redirect(ClientConfig& client) const
{
    client.endpoint = {"127.0.0.1", m_hosted.at(client.kind.preset.name).port, m_account.login, m_account.password};
    client.archives = m_archives.path();
    client.contestEnd.reset();
    client.contestTurns.reset();
    client.isNewWorld = true;
    // Only retired journals are deleted, so those in use get half of the room between them.
    client.mostJournalBytes = m_options.mostJournalBytes / (2 * std::ssize(m_hosted));
    client.kind.preset.turnSeconds = turnLength(client.kind).count();
    client.seed = m_options.seed;
    const BotChoices& bot = m_options.bots.at(client.kind.preset.name);
    client.bot.secondOpinion = bot.secondOpinion;
    client.bot.holdsWorld = bot.holdsWorld;
    const auto mode = m_options.modes.find(client.kind.preset.name);
    client.mode = mode == m_options.modes.end() ? Mode::Autopilot : mode->second;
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

void Practice::holdBack(const QString& server, bool held)
{
    const Hosted& hosted = m_hosted.at(server);
    hosted.server->post([length = turnLength(hosted.kind), held](GameServer& own) { own.setPace(length, held); });
}

void Practice::awaitTeam(const QString& server, bool awaits)
{
    m_hosted.at(server).server->post([awaits](GameServer& own) { own.setPatient(awaits); });
}

void Practice::step()
{
    setPaused(true);
    for (auto& [name, hosted] : m_hosted)
        hosted.server->post(&GameServer::stepWhenReady);
}

void Practice::setRevealing(bool revealing)
{
    m_revealing = m_options.revealing = revealing;
    for (auto& [name, hosted] : m_hosted) {
        hosted.truth.reset();
        emit truthChanged(name);
        hosted.server->post(std::bind_front(&Practice::sendTruth, this, name));
    }
}

void Practice::sendTruth(const QString& name, const GameServer& server)
{
    if (!m_revealing)
        return;
    QMetaObject::invokeMethod(this, [this, name, truth = server.match().referee().reveal()] {
        m_hosted.at(name).truth = m_revealing ? truth : nullptr;
        emit truthChanged(name);
    });
}

void Practice::setNextPicture(const QString& server, const QString& path)
{
    m_hosted.at(server).server->post([this, server, path](GameServer& own) {
        try {
            own.referee().setNextPicture(path);
            QMetaObject::invokeMethod(this, [this, server, path] { emit pictureTaken(server, path); });
        } catch (const BadInput& error) {
            QMetaObject::invokeMethod(this, [this, reason = error.message()] { emit pictureRefused(reason); });
        }
    });
}

void Practice::cutRoundShort(const QString& server)
{
    m_hosted.at(server).server->post([](GameServer& own) { own.referee().cutRoundShort(); });
}

void Practice::inspect(const QString& server, const std::function<void(const Match&)>& look)
{
    m_hosted.at(server).server->call([&](const GameServer& own) { look(own.match()); });
}

void Practice::applyPace()
{
    for (auto& [name, hosted] : m_hosted) {
        hosted.server->post([length = turnLength(hosted.kind), paused = m_paused](GameServer& server) {
            server.setPace(length, paused);
        });
    }
    emit paceChanged();
}

} // namespace beetledeck
