#include "host/server/game_server.h"

#include "base/bad_input.h"

#include <algorithm>

namespace beetledeck {
namespace {

/// A team that does not send WAIT after the last turn keeps the server open for this long.
constexpr net::Seconds timeForFinalScores{2};

WorldSetup withAllTeams(const ServerConfig& config)
{
    WorldSetup world = config.world;
    world.teams = static_cast<int>(config.teams().size());
    return world;
}

QString rivalName(int rival)
{
    return QString("rival-%1").arg(rival + 1);
}

} // namespace

bool isValidLogin(const QString& login)
{
    return !login.isEmpty() && std::ranges::none_of(login, [](QChar letter) { return letter.isSpace(); });
}

QStringList ServerConfig::teams() const
{
    QStringList names = earlierTeams;
    for (const Account& account : accounts) {
        if (!earlierTeams.contains(account.login))
            names << account.login;
    }
    for (int rival = 0; rival < rivals && earlierTeams.isEmpty(); ++rival)
        names << rivalName(rival);
    return names;
}

std::uint64_t worldSeed(std::uint64_t seed, const QString& server)
{
    for (const QChar letter : server)
        seed = Random::keyed(seed, letter.unicode()).next();
    return seed;
}

GameServer::GameServer(ServerConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock), m_teamNames(m_config.teams()),
      m_match(m_config.kind, withAllTeams(m_config)), m_activity(m_teamNames.size()),
      m_callsBeforeTurn(m_teamNames.size()),
      m_listener(std::bind_front(&GameServer::teamOf, this), std::bind_front(&GameServer::addConnection, this), clock),
      m_turnAlarm(clock.makeAlarm([this] { m_isShowingScores ? close() : stepWhenReady(); })),
      m_startAlarm(clock.makeAlarm([this] { beginPlay(); })), m_turnLength(m_config.kind.preset.turnSeconds)
{
    m_listener.listen(m_config.kind.preset.name, m_config.address, m_config.port);
    connect(&m_listener, &net::Listener::loginRefused, this, [this](const QString& login, const QString& address) {
        emit loginFailed(m_teamNames.contains(login) ? login : QString(), address);
    });
    connect(&m_listener, &net::Listener::overloaded, this, [this](const QString& reason) {
        emit problemOccurred(tr("New connections must wait, most likely because this process has run out of file "
                                "descriptors; raise the limit with ulimit -n (%1)")
                                 .arg(reason));
    });

    addRivals();
    if (m_config.turns)
        m_match.setLength(*m_config.turns);
    if (!m_config.savedIn.isEmpty()) {
        m_saved.emplace(m_config.savedIn, SavedWorld::Use::Play).resume(m_match);
        m_marks = m_saved->marks();
    }
    m_listener.setOpen(false);
    if (hasReachedEnd())
        m_ended = true;
    else if (!m_config.waitsForHost)
        beginPlay();
}

void GameServer::addRivals()
{
    // The rivals are numbered after the accounts that the contest began with, not after accounts added later.
    const QStringList first = m_config.earlierTeams.isEmpty() ? m_teamNames : m_config.earlierTeams;
    for (int rival = 0; rival < m_config.rivals; ++rival) {
        const int team = static_cast<int>(first.lastIndexOf(rivalName(rival)));
        addRivalOf(m_config.field, rival, team, m_config.kind, m_config.world, m_match);
    }
}

void GameServer::open()
{
    if (!m_playing && !m_ended)
        beginPlay();
}

void GameServer::close()
{
    if (std::exchange(m_ended, true))
        return;
    m_playing = false;
    m_turnAlarm->stop();
    m_startAlarm->stop();
    m_listener.setOpen(false);
    emit ended();
}

void GameServer::beginPlay()
{
    const net::Seconds ahead = m_config.start ? *m_config.start - m_clock.now() : net::Seconds(0);
    if (ahead > net::Seconds(0)) {
        // It waits an hour at a time, because a timer cannot count weeks.
        m_startAlarm->start(std::min(ahead, net::Seconds(3600)));
        return;
    }
    m_playing = true;
    m_listener.setOpen(true);
    m_match.beginTurn();
    startTurn(m_clock.now());
}

net::ServerProtocol::Backend GameServer::addConnection(net::Peer& peer)
{
    const int team = peer.team().value();
    ++m_activity[team].connections;
    connect(&peer, &net::Peer::closed, this, [this, &peer, team] {
        --m_activity[team].connections;
        emit teamDisconnected(m_teamNames[team], peer.address());
        if (m_playing && !m_listener.peers().empty())
            endTurnIfAllWait();
    });
    emit teamConnected(m_teamNames[team], peer.address());

    net::ServerProtocol::Backend backend = m_match.backend(team);
    backend.secondsLeftInTurn = [this] {
        return (m_paused ? m_turnLength : std::max(m_turnEnd - m_clock.now(), net::Seconds(0))).count();
    };
    backend.answered = [this, &peer, team](const net::ServerProtocol::Call& call) {
        ++m_activity[team].calls;
        m_activity[team].limitErrors += call.reply.hitsLimit() ? 1 : 0;
        if (peer.isWaiting())
            endTurnIfAllWait();
    };
    return backend;
}

void GameServer::setPace(net::Seconds turnLength, bool paused)
{
    m_turnLength = turnLength;
    m_paused = paused;
    if (!m_playing)
        return;
    startTurn(m_clock.now());
    endTurnIfAllWait();
}

void GameServer::stepWhenReady()
{
    if (!m_playing)
        return;
    m_overdue = true;
    if (!m_waitsForTeams || everyTeamWaits())
        step();
}

void GameServer::setWaitsForTeams(bool waits)
{
    m_waitsForTeams = waits;
    if (m_overdue)
        stepWhenReady();
}

void GameServer::step()
{
    m_overdue = false;
    // If a contest's turn ends on time, the next is measured from its deadline and not from now, so that the work
    // between turns does not make them longer.
    const net::Seconds late = m_clock.now() - m_turnEnd;
    const bool isOnTime = m_config.world.isContest && late >= net::Seconds(0) && late < m_turnLength / 4;
    m_match.endTurn();
    recordTurn();
    if (hasReachedEnd()) {
        m_config.showsFinalScores ? showFinalScores() : close();
        return;
    }
    m_match.beginTurn();
    startTurn(isOnTime ? m_turnEnd : m_clock.now());
    m_listener.endWaits();
    emit turnEnded();
}

void GameServer::showFinalScores()
{
    m_playing = false;
    m_isShowingScores = true;
    m_turnAlarm->start(timeForFinalScores);
    m_listener.endWaits();
    emit turnEnded();
}

void GameServer::recordTurn()
{
    for (std::size_t team = 0; team < m_activity.size(); ++team) {
        TeamActivity& own = m_activity[team];
        own.callsInLastTurn = static_cast<int>(own.calls - std::exchange(m_callsBeforeTurn[team], own.calls));
    }
    const bool marks = m_config.world.isContest && isMarkDue(m_match.turn(), m_marks.empty() ? 0 : m_marks.back().turn);
    if (marks)
        m_marks.push_back({m_match.turn(), m_match.scores()});
    // The turn is saved before any team is told that it has ended, so that a crash cannot undo what a team has seen.
    attemptSave([&] { m_saved->save(m_match, marks); });
}

int GameServer::saveRemainingTurns()
{
    attemptSave([this] { m_saved->flush(); });
    return m_saved ? m_saved->unsavedTurns() : 0;
}

void GameServer::attemptSave(const std::function<void()>& save)
{
    if (!m_saved)
        return;
    try {
        save();
        if (std::exchange(m_failsToSave, false))
            emit savingRecovered();
    } catch (const BadInput& error) {
        if (!std::exchange(m_failsToSave, true))
            emit problemOccurred(tr("Turns are not being saved, but play goes on. %1").arg(error.message()));
    }
}

bool GameServer::hasReachedEnd() const
{
    return (m_config.turns && m_match.turn() >= *m_config.turns) || (m_config.end && m_clock.now() >= *m_config.end);
}

std::vector<Standing> GameServer::standings() const
{
    const std::vector<double> scores = m_match.scores();
    const std::vector<double> points = rankingPoints(scores);
    std::vector<Standing> all(scores.size());
    for (int team = 0; team < std::ssize(all); ++team)
        all[team] = {m_teamNames[team], scores[team], points[team]};
    return all;
}

std::optional<int> GameServer::teamOf(const QString& login, const QString& password) const
{
    const auto account = std::ranges::find(m_config.accounts, login, &Account::login);
    if (account == m_config.accounts.end() || account->password != password)
        return std::nullopt;
    return static_cast<int>(m_teamNames.indexOf(login));
}

void GameServer::endTurnIfAllWait()
{
    if ((m_overdue || m_isShowingScores || (m_config.lockstep && !m_paused)) && everyTeamWaits())
        m_turnAlarm->start({});
}

void GameServer::startTurn(net::Time start)
{
    m_turnEnd = start + m_turnLength;
    if (m_paused)
        m_turnAlarm->stop();
    else
        m_turnAlarm->start(m_turnEnd - m_clock.now());
}

bool GameServer::everyTeamWaits() const
{
    const std::vector<net::Peer*>& peers = m_listener.peers();
    return std::ranges::all_of(peers, [&](const net::Peer* peer) {
        return std::ranges::any_of(
            peers, [&](const net::Peer* own) { return own->team() == peer->team() && own->isWaiting(); });
    });
}

} // namespace beetledeck
