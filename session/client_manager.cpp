#include "session/client_manager.h"

#include "base/bad_input.h"
#include "client/checkup/checkup.h"
#include "client/model/server_health.h"
#include "session/turn_stepper.h"
#include "storage/journal/journal_files.h"

#include <algorithm>

namespace beetledeck {
namespace {

/// A curve needs no point in every turn, and a chart has no room for a crowd.
void journalRivals(const Practice& practice, ClientHandle& client)
{
    constexpr int turnsBetweenPoints = 5;
    constexpr int mostCurves = 30;
    if (practice.ourScores(client.name()).lastTurn() % turnsBetweenPoints != 0)
        return;
    const std::vector<Standing>& standings = practice.standings(client.name());
    std::map<QString, double> scores;
    for (int team = 1; team < std::ssize(standings) && team <= mostCurves; ++team)
        scores[practice.rivalTag(team)] = standings[team].score;
    client.noteRivals(scores);
}

constexpr int callsKeptForOperator = 3;
constexpr std::chrono::minutes timeBetweenTrims(1);

bool needsNewClient(const ClientConfig& before, const ClientConfig& after)
{
    const auto identity = [](const ClientConfig& config) {
        const Endpoint& endpoint = config.endpoint;
        return std::tuple(endpoint.host, endpoint.port, endpoint.login, endpoint.password, config.kind.preset.calls,
                          config.kind.preset.turnSeconds, config.relay.port, config.relay.takeoverTurns,
                          config.contestTurns, config.hasPilot,
                          config.kind.task->usesPictures ? config.archives : QString());
    };
    return identity(before) != identity(after);
}

} // namespace

ClientManager::ClientManager(Profile profile, QString stateDir, net::Clock& clock)
    : m_profile(std::move(profile)), m_stateDir(std::move(stateDir)), m_clock(clock)
{
}

ClientManager::ClientManager(Profile profile, const PracticeOptions& practice, const QString& stateDir,
                             net::Clock& clock)
    : ClientManager(std::move(profile), stateDir, clock)
{
    if (m_profile.practice)
        m_practice = std::make_unique<Practice>(m_profile, practice, clock);
    for (const ServerProfile& server : m_profile.playedServers())
        m_clients.push_back(makeClient(server));
    trimPracticeJournalsIfDue();
}

void ClientManager::reconfigure(Profile profile)
{
    std::map<QString, std::unique_ptr<ClientHandle>> kept;
    // Clients that are not kept are destroyed in this loop, before any new client needs their journals and relay ports.
    for (std::unique_ptr<ClientHandle>& old : std::exchange(m_clients, {})) {
        const QString name = old->name();
        const auto wanted = std::ranges::find(profile.servers, name, &ServerProfile::name);
        if (wanted == profile.servers.end() || !wanted->enabled || old->frame().status.link == net::LinkState::Rejected)
            continue;
        const ClientConfig config = clientConfigOf(profile, *wanted, m_clock);
        if (!needsNewClient(clientConfigOf(m_profile, m_profile.server(name), m_clock), config)) {
            old->setContestEnd(config.contestEnd);
            kept[name] = std::move(old);
        }
    }
    for (const ServerProfile& server : m_profile.servers) {
        if (!kept.contains(server.name()))
            m_alerts.updateActive(server.name(), {});
    }
    m_profile = std::move(profile);
    for (const ServerProfile& server : m_profile.servers) {
        try {
            if (server.enabled)
                m_clients.push_back(kept.contains(server.name()) ? std::move(kept[server.name()]) : makeClient(server));
        } catch (const BadInput& error) {
            m_alerts.raise(server.name(), {Alert::Kind::Problem, error.message(), true});
        }
    }
    checkContestEnd();
}

std::unique_ptr<Checkup> ClientManager::checkUp(const Profile& profile)
{
    std::vector<ClientConfig> configs;
    QStringList inPlay;
    for (const ServerProfile& server : profile.servers) {
        if (!server.enabled)
            continue;
        ClientConfig& config = configs.emplace_back(clientConfigOf(profile, server, m_clock, m_stateDir));
        const ClientHandle* playing = m_practice ? nullptr : client(server.name());
        if (playing && playing->frame().status.link == net::LinkState::Ready &&
            !needsNewClient(clientConfigOf(m_profile, m_profile.server(server.name()), m_clock), config))
            inPlay << server.name();
    }
    return std::make_unique<Checkup>(configs, inPlay, m_clock);
}

std::vector<ClientHandle*> ClientManager::clients(const Task* onlyOf) const
{
    std::vector<ClientHandle*> found;
    for (const auto& each : m_clients) {
        if (!onlyOf || each->kind().task == onlyOf)
            found.push_back(each.get());
    }
    return found;
}

ClientHandle* ClientManager::client(const QString& name) const
{
    const auto found = std::ranges::find(m_clients, name, &ClientHandle::name);
    return found == m_clients.end() ? nullptr : found->get();
}

bool ClientManager::isInContest() const
{
    return !m_practice && std::ranges::any_of(m_clients, [](const auto& each) {
        const ClientStatus& status = each->frame().status;
        return status.link != net::LinkState::Rejected && !isContestOver(status);
    });
}

QString ClientManager::journalFolder() const
{
    return m_practice ? QDir(m_stateDir).filePath("practice") : m_stateDir;
}

void ClientManager::trimPracticeJournals(qint64 mostBytes)
{
    if (m_practice && !deleteOldestJournals(journalFolder(), m_practice->login(), mostBytes))
        m_alerts.raise({}, {Alert::Kind::Journal, tr("Cannot delete files in %1").arg(journalFolder())});
}

void ClientManager::trimPracticeJournalsIfDue()
{
    if (!m_practice || (m_nextTrim && m_clock.now() < *m_nextTrim))
        return;
    m_nextTrim = m_clock.now() + timeBetweenTrims;
    trimPracticeJournals(m_practice->options().mostJournalBytes);
}

void ClientManager::adoptTurnLength(const QString& server)
{
    if (const ClientHandle* measurer = client(server)) {
        // Round to two significant digits, as the alert does. Further digits are only the link's jitter.
        m_profile.server(server).kind.preset.turnSeconds =
            QString::number(measurer->frame().status.turnLength.count(), 'g', 2).toDouble();
        emit profileChanged();
    }
}

void ClientManager::setMode(Mode mode, const Task* onlyOf)
{
    for (ClientHandle* each : clients(onlyOf))
        each->setMode(mode);
}

void ClientManager::checkContestEnd()
{
    if (!isInContest())
        m_sleepInhibitor.reset();
    else if (!m_sleepInhibitor)
        m_sleepInhibitor.emplace(tr("A contest is being played"));

    const bool isOver = !m_practice && !m_clients.empty() && std::ranges::all_of(m_clients, [](const auto& each) {
        return isContestOver(each->frame().status);
    });
    if (std::exchange(m_isOver, isOver) || !isOver)
        return;
    // If the contest's end was not known in advance, the servers' hanging up raised alerts, which are now known to be
    // false.
    m_alerts.remove(Alert::Kind::LinkLost);
    emit contestEnded();
}

std::unique_ptr<ClientHandle> ClientManager::makeClient(const ServerProfile& server)
{
    ClientConfig config = clientConfigOf(m_profile, server, m_clock, journalFolder());
    config.operatorReserve = callsKeptForOperator;
    config.resumesMode = true;
    if (m_practice)
        m_practice->redirect(config);
    auto made = std::make_unique<ClientHandle>(config, m_clock);
    ClientHandle* handle = made.get();

    connect(handle, &ClientHandle::alerted, this, [this, handle](const Alert& alert) {
        // In practice the operator sets the turn length, so it need not match the profile's.
        if (!m_practice || alert.kind != Alert::Kind::TurnLength)
            m_alerts.raise(handle->name(), alert);
    });
    // The connection is queued, so that the alerts which came with this frame are raised first.
    connect(
        handle, &ClientHandle::updated, handle,
        [this, handle] { m_alerts.updateActive(handle->name(), handle->frame().status.alerts); }, Qt::QueuedConnection);
    connect(handle, &ClientHandle::updated, this, &ClientManager::checkContestEnd, Qt::QueuedConnection);
    connect(handle, &ClientHandle::updated, this, &ClientManager::trimPracticeJournalsIfDue, Qt::QueuedConnection);
    connect(handle, &ClientHandle::settingsChosen, this, [this, handle] {
        m_profile.server(handle->name()).pilot = handle->settings().changesFrom(handle->kind().pilotSettings());
        emit profileChanged();
    });
    connect(handle, &ClientHandle::botChosen, this, [this, handle](const BotChoices& before) {
        const BotChoices& now = handle->botChoices();
        ServerProfile& own = m_profile.server(handle->name());
        own.bot = now.command;
        own.watchesBot = now.watchesFile;
        if (now.pilotStandsIn != before.pilotStandsIn)
            own.standIn = now.pilotStandsIn;
        if (m_practice)
            m_practice->setWaitsForTeam(handle->name(), now.holdsWorld);
        emit profileChanged();
    });
    if (m_practice) {
        const auto setPace = [this, handle] {
            handle->setPace(m_practice->turnLength(handle->kind()), m_practice->paused());
        };
        connect(m_practice.get(), &Practice::paceChanged, handle, setPace);
        if (m_practice->paused())
            setPace();
        new TurnStepper(*m_practice, *handle);
        connect(m_practice.get(), &Practice::turnEnded, handle, [this, handle](const QString& ended) {
            if (ended == handle->name())
                journalRivals(*m_practice, *handle);
        });
    }
    return made;
}

} // namespace beetledeck
