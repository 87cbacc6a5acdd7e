#include "engine/hosting/host.h"

#include "games/common/bad_input.h"
#include "games/common/file_reading.h"
#include "games/common/file_writing.h"

#include <QCryptographicHash>

#include <sys/resource.h>

namespace beetledeck {
namespace {

using enum Broadcast::Phase;

/// The usual 1,024 are fewer than a large contest has connections.
void allowAllDescriptors()
{
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

QString digestOf(const QByteArray& content)
{
    return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
}

/// Empty if there is no such file.
QByteArray readResults(const QString& path)
{
    constexpr qint64 largestResults = 16 << 20;
    return QFileInfo(path).isFile() ? readFile(path, largestResults) : QByteArray();
}

} // namespace

Host::Host(Contest contest, const Tasks& tasks, net::Clock& clock, Venue venue)
    : m_contest(std::move(contest)), m_clock(clock), m_venue(venue), m_lock(QDir(m_contest.state).filePath("contest")),
      m_marksSent(m_contest.servers.size()), m_servers(m_contest.servers.size())
{
    allowAllDescriptors();
    const bool resumes = SavedContest::existsIn(m_contest.state);
    if (!m_contest.state.isEmpty())
        adoptSavedContest(tasks);
    m_broadcast = {titleOf(m_contest), m_contest.servers.front().teams()};
    m_broadcast.lag = m_contest.scoreboardLag;
    // No turn is played until all are ready, and the folder says whose they are.
    for (int index = 0; index < std::ssize(m_servers); ++index)
        startServer(index);
    if (!resumes && m_broadcast.played() > net::Seconds(0))
        throw BadInput(tr("%1 holds the worlds of a contest, but not its contest.json").arg(m_contest.state));

    QStringList turns;
    for (int index = 0; index < std::ssize(m_servers); ++index)
        turns << QString("%1 %2").arg(m_contest.servers[index].world.server).arg(report(index).turn);
    m_notes << (!m_saved ? tr("Nothing is saved: if this process stops, the contest is lost. With --contest FILE, "
                              "every turn is saved.")
                : resumes
                    ? tr("Going on with the contest in %1, from these turns: %2").arg(m_contest.state, turns.join(", "))
                    : tr("Every turn is saved in %1").arg(m_contest.state));
    if (m_saved && m_saved->endedByHost) {
        for (Served& served : m_servers) {
            served.server->call(&PracticeServer::close);
            served.report.ended = true;
        }
    }
    if (std::ranges::all_of(m_servers, [](const Served& served) { return served.report.ended; }))
        m_broadcast.phase = Over;
    if (m_saved && m_saved->isOver && !isOver()) {
        throw BadInput(tr("The contest in %1 has ended, and its results are final, so a later end cannot reopen it. "
                          "Undo the change to the schedule, or name another state folder to start anew.")
                           .arg(m_contest.state));
    }
    if (resumes) {
        claimResults();
    } else {
        keepEarlierResults();
        // Written at once, so that a wrong path shows now and not after 24 hours.
        saveResults();
    }
    saveManifest();
    const bool isScheduled =
        std::ranges::any_of(m_contest.servers, [](const ServerConfig& config) { return config.start.has_value(); });
    if (resumes)
        QMetaObject::invokeMethod(this, &Host::writeResults, Qt::QueuedConnection);
    if (venue == Venue::Terminal || isScheduled || m_broadcast.played() > net::Seconds(0))
        start();
    review();
}

Host::~Host() = default;

void Host::adoptSavedContest(const Tasks& tasks)
{
    SavedContest::makeFolder(m_contest.state);
    bool isLocked = false;
    try {
        isLocked = m_lock.take();
    } catch (const BadInput&) {
        throw BadInput(tr("The contest in %1 is being served already, by process %2")
                           .arg(m_contest.state, QString::number(m_lock.holder())));
    }
    if (!isLocked)
        throw BadInput(tr("Cannot write in the state folder %1").arg(m_contest.state));
    m_saved = SavedContest::open(m_contest, tasks);
    m_resultDigests = m_saved->resultDigests;
    m_contest.servers = m_saved->servers;
}

void Host::startServer(int index)
{
    ServerConfig config = m_contest.servers[index];
    config.waitsForHost = true;
    m_broadcast.servers.push_back({config.kind});
    std::function<void()> adopt;
    m_servers[index].server = std::make_unique<Strand<PracticeServer>>(config.world.server, [&] {
        auto server = std::make_unique<PracticeServer>(config, m_clock);
        listenTo(*server, index);
        adopt = takeNews(*server, index, true);
        return server;
    });
    adopt();
    m_broadcast.servers[index].turn = report(index).turn;
    m_broadcast.servers[index].scores = report(index).scores;
}

void Host::listenTo(const PracticeServer& server, int index)
{
    const QString name = m_contest.servers[index].world.server + ": ";
    const auto report = [this, &server, index](bool isNewTurn) {
        QMetaObject::invokeMethod(this, [this, adopt = takeNews(server, index, isNewTurn)] {
            adopt();
            review();
        });
    };
    connect(&server, &PracticeServer::turnEnded, &server, [report] { report(true); });
    connect(&server, &PracticeServer::ended, &server, [report] { report(true); });
    for (const auto signal : {&PracticeServer::teamCame, &PracticeServer::teamLeft})
        connect(&server, signal, &server, [report] { report(false); });
    connect(&server, &PracticeServer::teamCame, this, [this, name](const QString& team, const QString& address) {
        emit logged(name + tr("%1 connected from %2").arg(team, address));
    });
    connect(&server, &PracticeServer::teamLeft, this, [this, name](const QString& team, const QString& address) {
        emit logged(name + tr("%1 disconnected from %2").arg(team, address));
    });
    connect(&server, &PracticeServer::loginFailed, this, [this, name](const QString& team, const QString& address) {
        ++m_failedLogins[team];
        emit logged(name + (team.isEmpty() ? tr("failed login from %1: no team has that login").arg(address)
                                           : tr("failed login from %1: wrong password for %2").arg(address, team)));
        emit changed();
    });
    connect(&server, &PracticeServer::troubled, this,
            [this, name](const QString& text) { emit troubled(name + text); });
    connect(&server, &PracticeServer::savesAgain, this,
            [this, name] { emit logged(name + tr("Turns are being saved again")); });
}

std::function<void()> Host::takeNews(const PracticeServer& server, int index, bool isNewTurn)
{
    const Match& match = server.match();
    const Report report{server.port(),       match.turn(),      match.scores(),
                        server.attendance(), server.hasEnded(), server.failsToSave()};
    const auto truth = isNewTurn && m_venue == Venue::Window ? match.referee().reveal() : nullptr;
    const auto unsent = static_cast<std::ptrdiff_t>(std::exchange(m_marksSent[index], server.marks().size()));
    return [=, this, marks = std::vector(server.marks().begin() + unsent, server.marks().end())] {
        m_servers[index].report = report;
        std::ranges::copy(marks, std::back_inserter(m_broadcast.servers[index].marks));
        if (isNewTurn)
            m_servers[index].withheld.push_back({report.turn, report.scores, truth});
    };
}

std::vector<ServerResult> Host::results()
{
    std::vector<ServerResult> all;
    for (Served& served : m_servers) {
        served.server->call([&](const PracticeServer& server) {
            all.push_back({m_contest.servers[all.size()].world.server, server.match().turn(), server.standings()});
        });
    }
    return all;
}

void Host::start()
{
    setPhase(Running);
    for (Served& served : m_servers)
        served.server->call(&PracticeServer::open);
}

void Host::pause()
{
    setPhase(Paused);
}

void Host::setPhase(Broadcast::Phase phase)
{
    if (isOver())
        return;
    m_broadcast.phase = phase;
    for (std::size_t index = 0; index < m_servers.size(); ++index) {
        const net::Seconds length(m_contest.servers[index].kind.preset.turnSeconds);
        m_servers[index].server->call([=](PracticeServer& server) { server.setPace(length, phase == Paused); });
    }
    review();
}

void Host::end()
{
    if (m_saved && !isOver())
        m_saved->endedByHost = true;
    for (Served& served : m_servers)
        served.server->call(&PracticeServer::close);
    // Their last reports, which end the contest.
    QCoreApplication::sendPostedEvents(this);
}

void Host::setLag(int turns)
{
    m_broadcast.lag = turns;
    review();
}

bool Host::writeResults()
{
    try {
        saveManifest();
        saveResults();
        return true;
    } catch (const BadInput& error) {
        emit troubled(error.message());
        return false;
    }
}

QStringList Host::saveRemainingTurns()
{
    QStringList losses;
    for (std::size_t index = 0; index < m_servers.size(); ++index) {
        m_servers[index].server->call([&](PracticeServer& server) {
            if (const int turns = server.saveRemainingTurns())
                losses << m_contest.servers[index].world.server + ": " + tr("%n turn(s) not saved", nullptr, turns);
        });
    }
    return losses;
}

void Host::saveManifest()
{
    if (!m_saved)
        return;
    m_saved->isOver = isOver();
    m_saved->resultDigests = m_resultDigests;
    m_saved->save(m_contest.state);
}

void Host::saveResults()
{
    if (m_contest.results.isEmpty())
        return;
    const QByteArray old = readOwnResults();
    const QByteArray json = resultsJson(results(), isOver());
    if (areFinal(old) || old == json)
        return;
    // The manifest names both versions before the file changes, so a crash between the two writes does no harm.
    m_resultDigests = {digestOf(old), digestOf(json)};
    if (SavedContest::existsIn(m_contest.state))
        saveManifest();
    writeFile(m_contest.results, json);
}

QByteArray Host::readOwnResults() const
{
    const QByteArray json = readResults(m_contest.results);
    if (!json.isEmpty() && !m_resultDigests.contains(digestOf(json))) {
        throw BadInput(tr("%1 holds the results of another contest, or later ones than this contest has saved. Move "
                          "that file away, or name another for the results.")
                           .arg(m_contest.results));
    }
    return json;
}

void Host::claimResults()
{
    // A manifest of the first release has no digests.
    if (const QByteArray json = readResults(m_contest.results);
        m_resultDigests.isEmpty() && couldPrecede(json, results()) && (isOver() || !areFinal(json)))
        m_resultDigests << digestOf(json);
    readOwnResults();
}

void Host::keepEarlierResults()
{
    const QFileInfo earlier(m_contest.results);
    if (!earlier.isFile())
        return;
    const QString aside = m_contest.results + earlier.lastModified().toString(".yyyyMMdd-HHmmss-zzz");
    if (QFile file(m_contest.results); !file.rename(aside))
        throw BadInput(tr("Cannot write %1: %2").arg(aside, file.errorString()));
    m_notes << tr("The earlier results are kept as %1").arg(aside);
}

void Host::review()
{
    const bool ends =
        !isOver() && std::ranges::all_of(m_servers, [](const Served& served) { return served.report.ended; });
    if (ends)
        m_broadcast.phase = Over;
    for (std::size_t index = 0; index < m_servers.size(); ++index) {
        auto& [report, withheld, server] = m_servers[index];
        // Before its first turn a world is as secret as at any other time.
        const int latest =
            report.ended ? report.turn : report.turn - std::max(m_broadcast.lag, report.turn == 0 ? 1 : 0);
        for (Broadcast::Server& shown = m_broadcast.servers[index];
             !withheld.empty() && withheld.front().turn <= latest; withheld.pop_front()) {
            shown.turn = withheld.front().turn;
            shown.scores = withheld.front().scores;
            shown.truth = withheld.front().truth;
        }
    }
    if (m_broadcast.phase == Waiting || isOver())
        m_staysAwake.reset();
    else if (!m_staysAwake)
        m_staysAwake.emplace(tr("A contest is being hosted"));
    reviewClock();
    emit changed();
    if (ends) {
        for (const QString& loss : saveRemainingTurns())
            emit troubled(loss);
        writeResults();
        emit ended();
    }
}

void Host::reviewClock()
{
    const net::Time now = m_clock.now();
    net::Time firstStart = net::Time::max();
    std::optional<net::Seconds> longest = net::Seconds(0);
    for (std::size_t index = 0; index < m_servers.size(); ++index) {
        const ServerConfig& config = m_contest.servers[index];
        const Report& own = m_servers[index].report;
        const net::Time start = std::max(config.start.value_or(now), now);
        net::Seconds left = config.end ? *config.end - now : net::Seconds::max();
        if (config.turns)
            left =
                std::min(left, start - now + net::Seconds(config.kind.preset.turnSeconds) * (*config.turns - own.turn));
        if (!own.ended && longest)
            longest = left == net::Seconds::max() ? std::nullopt : std::optional(std::max(*longest, left));
        firstStart = std::min(firstStart, start);
    }
    m_broadcast.opens = firstStart > now ? std::optional(firstStart) : std::nullopt;
    m_broadcast.left = longest;
}

} // namespace beetledeck
