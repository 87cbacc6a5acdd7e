#include "engine/hosting/practice_server.h"

#include "games/common/bad_input.h"
#include "net/wire/words.h"

#include <algorithm>

namespace beetledeck {
namespace {

WorldSetup withAllTeams(const ServerConfig& config)
{
    WorldSetup world = config.world;
    world.teams = static_cast<int>(config.accounts.size()) + config.rivals;
    return world;
}

} // namespace

bool isFitLogin(const QString& login)
{
    return !login.isEmpty() && std::ranges::none_of(login, [](QChar letter) { return letter.isSpace(); });
}

std::uint64_t worldSeed(std::uint64_t seed, const QString& server)
{
    for (const QChar letter : server)
        seed = Random::keyed(seed, letter.unicode()).next();
    return seed;
}

PracticeServer::PracticeServer(ServerConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock), m_match(m_config.kind, withAllTeams(m_config)),
      m_listener(std::bind_front(&PracticeServer::teamOf, this), clock),
      m_alarm(clock.makeAlarm([this] { stepWhenReady(); })), m_opening(clock.makeAlarm([this] { openDoors(); })),
      m_turnLength(m_config.kind.preset.turnSeconds)
{
    if (!m_listener.listen(m_config.address, m_config.port)) {
        throw BadInput(tr("%1 cannot listen on %2:%3: %4")
                           .arg(m_config.kind.preset.name, m_config.address, QString::number(m_config.port),
                                m_listener.errorString()));
    }
    connect(&m_listener, &net::Listener::admitted, this, [this](net::Peer* peer) {
        connect(peer, &net::Peer::lineRead, this, [this, peer](const std::string& line) { serve(*peer, line); });
    });

    for (const Account& account : m_config.accounts)
        m_teamNames << account.login;
    const QStringList kinds = m_config.kind.task->rivalKinds();
    for (int rival = 0; rival < m_config.rivals; ++rival) {
        m_match.seatRival(static_cast<int>(m_teamNames.size()), kinds[rival % kinds.size()]);
        m_teamNames << QString("rival-%1").arg(rival + 1);
    }
    openDoors();
}

void PracticeServer::openDoors()
{
    const net::Seconds ahead = m_config.start ? *m_config.start - m_clock.now() : net::Seconds(0);
    m_listener.setOpen(ahead <= net::Seconds(0));
    if (ahead > net::Seconds(0)) {
        // In steps, since a timer cannot count weeks.
        m_opening->start(std::min(ahead, net::Seconds(3600)));
        return;
    }
    m_match.beginTurn();
    startTurn();
}

void PracticeServer::setPace(net::Seconds turnLength, bool paused)
{
    m_turnLength = turnLength;
    m_paused = paused;
    startTurn();
    hurryIfAllWait();
}

void PracticeServer::stepWhenReady()
{
    m_overdue = true;
    if (!m_patient || everyTeamWaits())
        step();
}

void PracticeServer::setPatient(bool patient)
{
    m_patient = patient;
    if (m_overdue)
        stepWhenReady();
}

void PracticeServer::step()
{
    m_overdue = false;
    m_match.endTurn();
    if (m_match.turn() == m_config.turns || (m_config.end && m_clock.now() >= *m_config.end)) {
        m_alarm->stop();
        m_listener.setOpen(false);
        emit ended();
        return;
    }
    m_match.beginTurn();
    startTurn();
    for (net::Peer* peer : m_listener.peers()) {
        if (peer->held()) {
            peer->write("OK\n");
            peer->resume();
        }
    }
    emit turnEnded();
}

std::vector<Standing> PracticeServer::standings() const
{
    const std::vector<double> scores = m_match.scores();
    const std::vector<double> points = rankingPoints(scores);
    std::vector<Standing> all(scores.size());
    for (int team = 0; team < std::ssize(all); ++team)
        all[team] = {m_teamNames[team], scores[team], points[team]};
    return all;
}

std::optional<int> PracticeServer::teamOf(const QString& login, const QString& password) const
{
    const auto account = std::ranges::find(m_config.accounts, login, &Account::login);
    if (account == m_config.accounts.end() || account->password != password)
        return std::nullopt;
    return static_cast<int>(account - m_config.accounts.begin());
}

void PracticeServer::serve(net::Peer& peer, const std::string& line)
{
    bool waits = false;
    const Reply reply = m_match.call(peer.team().value(), line, waits);
    if (!waits) {
        peer.write(reply.text());
        return;
    }
    const net::Seconds left = m_paused ? m_turnLength : std::max(m_turnEnd - m_clock.now(), net::Seconds(0));
    peer.write(reply.text() + (reply.ok() ? "WAITING " : "FORCED_WAITING ") + net::formatReal(left.count(), 6) + '\n');
    peer.hold();
    hurryIfAllWait();
}

void PracticeServer::hurryIfAllWait()
{
    if ((m_overdue || (m_config.lockstep && !m_paused)) && everyTeamWaits())
        m_alarm->start({});
}

void PracticeServer::startTurn()
{
    m_turnEnd = m_clock.now() + m_turnLength;
    if (m_paused)
        m_alarm->stop();
    else
        m_alarm->start(m_turnLength);
}

bool PracticeServer::everyTeamWaits() const
{
    const std::vector<net::Peer*> peers = m_listener.peers();
    return std::ranges::all_of(peers, [&](const net::Peer* peer) {
        return std::ranges::any_of(peers,
                                   [&](const net::Peer* own) { return own->team() == peer->team() && own->held(); });
    });
}

} // namespace beetledeck
