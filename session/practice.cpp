#include "session/practice.h"

#include "base/bad_input.h"

namespace beetledeck {

QStringList PracticeOptions::playedByHand() const
{
    QStringList servers;
    for (const auto& [server, mode] : modes) {
        if (isByHand(mode))
            servers << server;
    }
    return servers;
}

void PracticeOptions::setPlayedByHand(const QStringList& servers)
{
    const QStringList before = playedByHand();
    for (const QString& server : before + servers) {
        if (before.contains(server) != servers.contains(server))
            modes[server] = servers.contains(server) ? Mode::Manual : Mode::Autopilot;
    }
}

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
        const ServerConfig config = serverConfigOf(entry.kind);
        EmbeddedServer& embedded = m_servers[name] = {entry.kind};
        embedded.rivals.resize(m_options.rivals);
        embedded.server = std::make_unique<ThreadBound<GameServer>>(name + " server", [&] {
            auto server = std::make_unique<GameServer>(config, clock);
            if (m_options.paused)
                server->setPace(net::Seconds(config.kind.preset.turnSeconds), true);
            embedded.port = server->port();
            embedded.standings = server->standings();
            return server;
        });
        const GameServer* server = embedded.server->object();
        connect(server, &GameServer::turnEnded, server, [this, name, server] {
            sendTruth(name, *server);
            QMetaObject::invokeMethod(this, [this, name, turn = server->match().turn(),
                                             standings = server->standings()] { recordTurn(name, turn, standings); });
        });
        connect(server, &GameServer::ended, this, [this, name] { emit matchEnded(name); });
        m_options.bots.try_emplace(name, BotChoices{.secondOpinion = true});
        setWaitsForTeam(name, m_options.bots.at(name).holdsWorld);
    }
    if (m_options.revealing)
        setRevealing(true);
}

ServerConfig Practice::serverConfigOf(const ServerKind& kind)
{
    const QString& name = kind.preset.name;
    ServerConfig config{
        kind,
        {name, practiceWorldOf(kind), worldSeed(m_options.seed, name), 0, m_options.pictures, m_archives.path(), false},
        {m_account},
        m_options.rivals};
    config.world.settings.apply(m_options.worlds[name]);
    config.field = m_options.field;
    config.lockstep = m_options.dayAtFullSpeed;
    config.turns = m_options.dayAtFullSpeed ? turnsInADay(kind) : m_options.turns;
    config.showsFinalScores = !m_options.dayAtFullSpeed;
    config.kind.preset.turnSeconds = turnLength(kind).count();
    return config;
}

void Practice::recordTurn(const QString& name, int turn, const std::vector<Standing>& standings)
{
    EmbeddedServer& embedded = m_servers.at(name);
    embedded.standings = standings;
    embedded.ourScores.add({turn, standings.front().score});
    for (std::size_t rival = 0; rival < embedded.rivals.size(); ++rival)
        embedded.rivals[rival].add({turn, standings[rival + 1].score});
    emit turnEnded(name);
}

void Practice::redirect(ClientConfig& client) const
{
    client.endpoint = {"127.0.0.1", m_servers.at(client.kind.preset.name).port, m_account.login, m_account.password};
    client.archives = m_archives.path();
    client.contestEnd.reset();
    client.contestTurns = m_options.turns;
    client.isNewWorld = true;
    // A journal that is in use is never deleted, so all those in use together get only half of the limit.
    client.mostJournalBytes = m_options.mostJournalBytes / (2 * std::ssize(m_servers));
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
    return m_options.turnLength.value_or(net::Seconds(m_servers.contains(kind.preset.name)
                                                          ? m_servers.at(kind.preset.name).kind.preset.turnSeconds
                                                          : kind.preset.turnSeconds));
}

void Practice::setTurnLength(std::optional<net::Seconds> length)
{
    m_options.turnLength = length;
    applyPace();
}

void Practice::setPaused(bool paused)
{
    if (std::exchange(m_options.paused, paused) != paused)
        applyPace();
}

void Practice::setServerPaused(const QString& server, bool paused)
{
    const EmbeddedServer& embedded = m_servers.at(server);
    embedded.server->post(&GameServer::setPace, turnLength(embedded.kind), paused);
}

void Practice::setWaitsForTeam(const QString& server, bool waits)
{
    m_servers.at(server).server->post(&GameServer::setWaitsForTeams, waits);
}

void Practice::step()
{
    setPaused(true);
    emit stepRequested();
}

void Practice::endTurn(const QString& server)
{
    m_servers.at(server).server->post(&GameServer::stepWhenReady);
}

std::optional<int> Practice::turnsLeft(const QString& server) const
{
    if (!m_options.turns)
        return std::nullopt;
    int most = 0;
    for (const auto& [name, embedded] : m_servers) {
        if (server.isEmpty() || name == server)
            most = std::max(most, *m_options.turns - embedded.ourScores.lastTurn());
    }
    return most;
}

QString Practice::teamName(int team) const
{
    if (team == 0)
        return tr("We");
    return isPilotRival(m_options.field, team - 1) ? tr("The pilot") : tr("Rival %1").arg(team);
}

QString Practice::rivalTag(int team) const
{
    return isPilotRival(m_options.field, team - 1) ? tr("P", "The pilot, as a rival") : tr("R%1", "Rival 1").arg(team);
}

void Practice::setRevealing(bool revealing)
{
    m_revealing = m_options.revealing = revealing;
    for (auto& [name, embedded] : m_servers) {
        embedded.truth.reset();
        emit truthChanged(name);
        embedded.server->post(std::bind_front(&Practice::sendTruth, this, name));
    }
}

void Practice::sendTruth(const QString& name, const GameServer& server)
{
    if (!m_revealing)
        return;
    QMetaObject::invokeMethod(this, [this, name, truth = server.match().referee().reveal()] {
        m_servers.at(name).truth = m_revealing ? truth : nullptr;
        emit truthChanged(name);
    });
}

void Practice::setNextPicture(const QString& server, const QString& path)
{
    m_servers.at(server).server->post([this, server, path](GameServer& own) {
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
    m_servers.at(server).server->post([](GameServer& own) { own.referee().cutRoundShort(); });
}

void Practice::inspect(const QString& server, const std::function<void(const Match&)>& inspector)
{
    m_servers.at(server).server->call([&](const GameServer& own) { inspector(own.match()); });
}

void Practice::applyPace()
{
    for (const auto& [name, embedded] : m_servers)
        setServerPaused(name, m_options.paused);
    emit paceChanged();
}

} // namespace beetledeck
