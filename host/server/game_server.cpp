#include "host/server/game_server.h"

#include "base/bad_input.h"

#include <algorithm>
#include <cmath>

namespace beetledeck {
namespace {

/// A team that does not send WAIT after the last turn keeps the server open for this long.
constexpr net::Seconds timeForFinalScores{2};

WorldSetup withAllTeams(WorldSetup world, const ServerConfig& config)
{
    world.teams = std::max(static_cast<int>(config.teams().size()), config.places);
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

QStringList ServerConfig::teamNames() const
{
    QStringList names = teams();
    for (QString& name : names) {
        if (const Account* account = accountOf(name); account && !account->name.isEmpty())
            name = account->name;
    }
    return names;
}

const Account* ServerConfig::accountOf(const QString& login) const
{
    const auto account = std::ranges::find(accounts, login, &Account::login);
    return account == accounts.end() ? nullptr : &*account;
}

std::uint64_t worldSeed(std::uint64_t seed, const QString& server)
{
    for (const QChar letter : server)
        seed = Random::keyed(seed, letter.unicode()).next();
    return seed;
}

GameServer::GameServer(ServerConfig config, net::Clock& clock)
    : m_config(std::move(config)), m_clock(clock), m_logins(m_config.teams()),
      m_match(m_config.kind, withAllTeams(m_config.world, m_config)),
      m_listener(std::bind_front(&GameServer::teamOf, this), std::bind_front(&GameServer::addConnection, this), clock),
      m_turnAlarm(clock.makeAlarm([this] { m_isShowingScores ? close() : stepWhenReady(); })),
      m_startAlarm(clock.makeAlarm([this] { followSchedule(); })), m_turnLength(m_config.kind.preset.turnSeconds)
{
    m_listener.listen(m_config.kind.preset.name, m_config.address, m_config.port);
    connect(&m_listener, &net::Listener::loginRefused, this, [this](const QString& login, const QString& address) {
        emit loginFailed(m_logins.contains(login) ? login : QString(), address);
    });
    connect(&m_listener, &net::Listener::overloaded, this, [this](const QString& reason) {
        emit problemOccurred(tr("New connections must wait, most likely because this process has run out of file "
                                "descriptors; raise the limit with ulimit -n (%1)")
                                 .arg(reason));
    });

    if (m_config.turns)
        m_match.setLength(*m_config.turns);
    if (!m_config.savedIn.isEmpty()) {
        if (m_saved.emplace(m_config.savedIn, SavedWorld::Use::Play).lastTurn() > 0)
            addRivals();
        m_saved->resume(m_match);
        m_marks = m_saved->marks();
    }
    m_listener.setOpen(false);
    if (hasReachedEnd())
        m_ended = true;
    else if (!m_config.waitsForHost)
        followSchedule();
}

void GameServer::addRivals()
{
    for (int rival = 0; rival < m_config.rivals; ++rival) {
        const int team = static_cast<int>(playedTeams().lastIndexOf(rivalName(rival)));
        addRivalOf(m_config.field, rival, team, m_config.kind, m_warmUp ? *m_config.warmUp : m_config.world,
                   playedMatch());
    }
}

void GameServer::reconfigure(ServerConfig config)
{
    for (const Account& before : m_config.accounts) {
        if (const Account* now = config.accountOf(before.login); !now || now->password != before.password)
            m_listener.disconnectTeam(static_cast<int>(playedTeams().indexOf(before.login)));
    }
    m_config = std::move(config);
    m_logins = m_config.teams();
    for (QString& login : m_warmUpTeams) {
        if (!m_logins.contains(login))
            login.clear();
    }
    // A new team takes the last free place, because an earlier one may have a removed team's score.
    for (const QString& login : std::as_const(m_logins)) {
        if (const qsizetype free = m_warmUpTeams.lastIndexOf(QString()); free >= 0 && !m_warmUpTeams.contains(login))
            m_warmUpTeams[free] = login;
    }
    if (m_config.turns)
        m_match.setLength(*m_config.turns);
    followSchedule();
}

void GameServer::close()
{
    if (std::exchange(m_ended, true))
        return;
    m_startAlarm->stop();
    stopPlay();
    emit ended();
}

void GameServer::followSchedule()
{
    m_startAlarm->stop();
    if (m_wasOpened || m_ended)
        return;
    const net::Seconds ahead = m_config.start ? *m_config.start - m_clock.now() : net::Seconds(0);
    if (!m_config.waitsForHost && ahead <= net::Seconds(0)) {
        stopPlay();
        m_activity.clear();
        // The rivals are added only now, because their numbers follow the accounts', which may change until the start.
        if (m_match.turn() == 0)
            addRivals();
        m_wasOpened = true;
        beginPlay();
        emit opened();
        return;
    }
    // It waits an hour at a time, because a timer cannot count weeks.
    if (!m_config.waitsForHost)
        m_startAlarm->start(std::min(ahead, net::Seconds(3600)));
    if (!m_config.warmUp || hasBegun())
        stopPlay();
    else if (!m_warmUp)
        startWarmUp();
}

void GameServer::startWarmUp()
{
    const WorldSetup world = withAllTeams(*m_config.warmUp, m_config);
    m_warmUp.emplace(m_config.kind, world);
    m_warmUpTeams = m_logins;
    m_warmUpTeams.resize(world.teams);
    addRivals();
    beginPlay();
}

void GameServer::noteWarmUpScores()
{
    const std::vector<double> scores = m_warmUp->scores();
    for (const Account& account : m_config.accounts) {
        double& best = m_activity[account.login].warmUpScore;
        const double score = scores[m_warmUpTeams.indexOf(account.login)];
        if (best == 0 && score > 0)
            emit scoredInWarmUp(account.login);
        best = std::max(best, score);
    }
}

void GameServer::stopPlay()
{
    m_playing = m_overdue = false;
    m_turnAlarm->stop();
    m_listener.setOpen(false);
    m_warmUp.reset();
}

void GameServer::beginPlay()
{
    m_playing = true;
    m_listener.setOpen(true);
    playedMatch().beginTurn();
    startTurn(m_clock.now());
}

net::ServerProtocol::Backend GameServer::addConnection(net::Peer& peer)
{
    const int team = peer.team().value();
    const QString login = playedTeams()[team];
    TeamActivity& activity = m_activity[login];
    ++activity.connections;
    activity.hasLoggedIn = true;
    connect(&peer, &net::Peer::closed, this, [this, &peer, &activity, login] {
        --activity.connections;
        emit teamDisconnected(login, peer.address());
        if (m_playing && !m_listener.peers().empty())
            endTurnIfAllWait();
    });
    emit teamConnected(login, peer.address());

    net::ServerProtocol::Backend backend = playedMatch().backend(team);
    backend.turnsLeft = [this] { return turnsLeft(); };
    backend.secondsLeftInTurn = [this] {
        return (m_paused ? m_turnLength : std::max(m_turnEnd - m_clock.now(), net::Seconds(0))).count();
    };
    backend.answered = [this, &peer, &activity](const net::ServerProtocol::Call& call) {
        ++activity.calls;
        activity.limitErrors += call.reply.hitsLimit() ? 1 : 0;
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
    playedMatch().endTurn();
    countCalls();
    if (m_warmUp) {
        noteWarmUpScores();
        // Jigsaw's warm-up has only so many puzzles, and then begins anew.
        if (m_warmUp->referee().over()) {
            stopPlay();
            startWarmUp();
            return;
        }
    } else {
        recordTurn();
        if (hasReachedEnd()) {
            m_config.showsFinalScores ? showFinalScores() : close();
            return;
        }
    }
    playedMatch().beginTurn();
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

void GameServer::countCalls()
{
    for (auto& [login, own] : m_activity)
        own.callsInLastTurn = static_cast<int>(own.calls - std::exchange(own.callsBeforeTurn, own.calls));
}

void GameServer::recordTurn()
{
    const bool marks = m_config.world.isContest && isMarkDue(m_match.turn(), m_marks.empty() ? 0 : m_marks.back().turn);
    if (marks)
        m_marks.push_back({m_match.turn(), scores()});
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

std::optional<int> GameServer::turnsLeft() const
{
    std::optional<int> left = m_config.turns ? std::optional(*m_config.turns - m_match.turn()) : std::nullopt;
    if (m_config.end) {
        // The last turn is the first one that ends at the end or after it.
        const net::Time turnEnd = m_paused ? m_clock.now() + m_turnLength : m_turnEnd;
        const int byTime =
            1 + static_cast<int>(std::clamp(std::ceil((*m_config.end - turnEnd) / m_turnLength), 0.0, 9e8));
        left = std::min(left.value_or(byTime), byTime);
    }
    return left;
}

std::vector<double> GameServer::scores() const
{
    std::vector<double> all = m_match.scores();
    all.resize(m_logins.size());
    return all;
}

std::vector<Standing> GameServer::standings() const
{
    const std::vector<double> raw = scores();
    const std::vector<double> points = rankingPoints(raw);
    std::vector<Standing> all(raw.size());
    for (int team = 0; team < std::ssize(all); ++team)
        all[team] = {m_logins[team], raw[team], points[team]};
    return all;
}

std::vector<TeamActivity> GameServer::activity() const
{
    std::vector<TeamActivity> all;
    all.reserve(m_logins.size());
    for (const QString& login : m_logins)
        all.push_back(m_activity.contains(login) ? m_activity.at(login) : TeamActivity());
    return all;
}

std::optional<int> GameServer::teamOf(const QString& login, const QString& password) const
{
    const Account* account = m_config.accountOf(login);
    if (!account || account->password != password)
        return std::nullopt;
    return static_cast<int>(playedTeams().indexOf(login));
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
