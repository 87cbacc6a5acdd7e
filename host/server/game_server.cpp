#include "host/server/game_server.h"

#include "base/bad_input.h"
#include "net/wire/words.h"

#include <algorithm>

namespace beetledeck {
namespace {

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

bool isFitLogin(const QString& login)
{
    return !login.isEmpty() && std::ranges::none_of(login, [](QChar letter) { return letter.isSpace(); });
}

std::vector<Standing> standingsOf(const QStringList& teams, const std::vector<double>& scores)
{
    const std::vector<double> points = rankingPoints(scores);
    std::vector<Standing> all(scores.size());
    for (int team = 0; team < std::ssize(all); ++team)
        all[team] = {teams[team], scores[team], points[team]};
    return all;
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
      m_match(m_config.kind, withAllTeams(m_config)), m_attendance(m_teamNames.size()),
      m_callsBeforeTurn(m_teamNames.size()), m_listener(std::bind_front(&GameServer::teamOf, this), clock),
      m_alarm(clock.makeAlarm([this] { stepWhenReady(); })), m_opening(clock.makeAlarm([this] { beginPlay(); })),
      m_turnLength(m_config.kind.preset.turnSeconds)
{
    if (!m_listener.listen(m_config.address, m_config.port)) {
        throw BadInput(tr("%1 cannot listen on %2:%3: %4")
                           .arg(m_config.kind.preset.name, m_config.address, QString::number(m_config.port),
                                m_listener.errorString()));
    }
    connect(&m_listener, &net::Listener::admitted, this, &GameServer::welcome);
    connect(&m_listener, &net::Listener::refused, this, [this](const QString& login, const QString& address) {
        emit loginFailed(m_teamNames.contains(login) ? login : QString(), address);
    });
    connect(&m_listener, &net::Listener::overwhelmed, this, [this](const QString& reason) {
        emit troubled(tr("New connections must wait, most likely because this process has run out of file "
                         "descriptors; raise the limit with ulimit -n (%1)")
                          .arg(reason));
    });

    seatRivals();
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

void GameServer::seatRivals()
{
    const QStringList kinds = m_config.kind.task->rivalsIn(m_config.world.settings);
    // They follow the accounts that the contest began with.
    const QStringList first = m_config.earlierTeams.isEmpty() ? m_teamNames : m_config.earlierTeams;
    for (int rival = 0; rival < m_config.rivals; ++rival)
        m_match.seatRival(static_cast<int>(first.lastIndexOf(rivalName(rival))), kinds[rival % kinds.size()]);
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
    m_alarm->stop();
    m_opening->stop();
    m_listener.setOpen(false);
    emit ended();
}

void GameServer::beginPlay()
{
    const net::Seconds ahead = m_config.start ? *m_config.start - m_clock.now() : net::Seconds(0);
    if (ahead > net::Seconds(0)) {
        // In steps, since a timer cannot count weeks.
        m_opening->start(std::min(ahead, net::Seconds(3600)));
        return;
    }
    m_playing = true;
    m_listener.setOpen(true);
    m_match.beginTurn();
    startTurn(m_clock.now());
}

void GameServer::welcome(net::Peer* peer)
{
    const int team = peer->team().value();
    ++m_attendance[team].connections;
    connect(peer, &net::Peer::lineRead, this, [this, peer](const std::string& line) { serve(*peer, line); });
    connect(peer, &net::Peer::closed, this, [this, peer, team] {
        --m_attendance[team].connections;
        emit teamLeft(m_teamNames[team], peer->address());
        if (m_playing && !m_listener.peers().empty())
            hurryIfAllWait();
    });
    emit teamCame(m_teamNames[team], peer->address());
}

void GameServer::setPace(net::Seconds turnLength, bool paused)
{
    m_turnLength = turnLength;
    m_paused = paused;
    if (!m_playing)
        return;
    startTurn(m_clock.now());
    hurryIfAllWait();
}

void GameServer::stepWhenReady()
{
    m_overdue = true;
    if (!m_patient || everyTeamWaits())
        step();
}

void GameServer::setPatient(bool patient)
{
    m_patient = patient;
    if (m_overdue)
        stepWhenReady();
}

void GameServer::step()
{
    m_overdue = false;
    // A turn that ends on time hands on its deadline, so that the work between turns does not make them longer.
    const net::Seconds late = m_clock.now() - m_turnEnd;
    const bool isOnTime = m_config.world.isContest && late >= net::Seconds(0) && late < m_turnLength / 4;
    m_match.endTurn();
    keepTurn();
    if (hasReachedEnd()) {
        close();
        return;
    }
    m_match.beginTurn();
    startTurn(isOnTime ? m_turnEnd : m_clock.now());
    for (net::Peer* peer : m_listener.peers()) {
        if (peer->held()) {
            peer->write("OK\n");
            peer->resume();
        }
    }
    emit turnEnded();
}

void GameServer::keepTurn()
{
    for (std::size_t team = 0; team < m_attendance.size(); ++team) {
        Attendance& own = m_attendance[team];
        own.callsInLastTurn = static_cast<int>(own.calls - std::exchange(m_callsBeforeTurn[team], own.calls));
    }
    const bool marks = m_config.world.isContest && isMarkDue(m_match.turn(), m_marks.empty() ? 0 : m_marks.back().turn);
    if (marks)
        m_marks.push_back({m_match.turn(), m_match.scores()});
    // Before any team hears of the turn, so that no crash takes back what a team has seen.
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
            emit savesAgain();
    } catch (const BadInput& error) {
        if (!std::exchange(m_failsToSave, true))
            emit troubled(tr("Turns are not being saved, but play goes on. %1").arg(error.message()));
    }
}

bool GameServer::hasReachedEnd() const
{
    return (m_config.turns && m_match.turn() >= *m_config.turns) || (m_config.end && m_clock.now() >= *m_config.end);
}

std::vector<Standing> GameServer::standings() const
{
    return standingsOf(m_teamNames, m_match.scores());
}

std::optional<int> GameServer::teamOf(const QString& login, const QString& password) const
{
    const auto account = std::ranges::find(m_config.accounts, login, &Account::login);
    if (account == m_config.accounts.end() || account->password != password)
        return std::nullopt;
    return static_cast<int>(m_teamNames.indexOf(login));
}

void GameServer::serve(net::Peer& peer, const std::string& line)
{
    bool waits = false;
    const Reply reply = m_match.call(peer.team().value(), line, waits);
    Attendance& own = m_attendance[peer.team().value()];
    ++own.calls;
    own.limitErrors += reply.hitsLimit() ? 1 : 0;
    if (!waits) {
        peer.write(reply.text());
        return;
    }
    const net::Seconds left = m_paused ? m_turnLength : std::max(m_turnEnd - m_clock.now(), net::Seconds(0));
    peer.write(reply.text() + (reply.ok() ? "WAITING " : "FORCED_WAITING ") + net::formatReal(left.count(), 6) + '\n');
    peer.hold();
    hurryIfAllWait();
}

void GameServer::hurryIfAllWait()
{
    if ((m_overdue || (m_config.lockstep && !m_paused)) && everyTeamWaits())
        m_alarm->start({});
}

void GameServer::startTurn(net::Time start)
{
    m_turnEnd = start + m_turnLength;
    if (m_paused)
        m_alarm->stop();
    else
        m_alarm->start(m_turnEnd - m_clock.now());
}

bool GameServer::everyTeamWaits() const
{
    const std::vector<net::Peer*> peers = m_listener.peers();
    return std::ranges::all_of(peers, [&](const net::Peer* peer) {
        return std::ranges::any_of(peers,
                                   [&](const net::Peer* own) { return own->team() == peer->team() && own->held(); });
    });
}

} // namespace beetledeck
