#include "host/contest/contest_host.h"

#include "base/bad_input.h"
#include "base/file_reading.h"
#include "base/file_writing.h"
#include "platform/resources.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace beetledeck {
namespace {

using enum Broadcast::Phase;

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

ContestHost::ContestHost(Contest contest, const Tasks& tasks, net::Clock& clock, Frontend frontend)
    : m_contest(std::move(contest)), m_clock(clock), m_frontend(frontend),
      m_lock(QDir(m_contest.state).filePath("contest")), m_marksSent(m_contest.servers.size()),
      m_servers(m_contest.servers.size())
{
    // The usual limit of 1,024 is less than the connections of a large contest.
    raiseOpenFileLimit();
    const bool resumes = SavedContest::existsIn(m_contest.state);
    if (!m_contest.state.isEmpty())
        adoptSavedContest(tasks);
    m_broadcast = {titleOf(m_contest), m_contest.servers.front().teams()};
    m_broadcast.lag = m_contest.scoreboardLag;
    // The servers only listen now. No turn is played until all are ready and contest.json is written.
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
        for (HostedServer& hosted : m_servers) {
            hosted.server->call(&GameServer::close);
            hosted.report.ended = true;
        }
    }
    if (std::ranges::all_of(m_servers, [](const HostedServer& hosted) { return hosted.report.ended; }))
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
        QMetaObject::invokeMethod(this, &ContestHost::writeResults, Qt::QueuedConnection);
    if (frontend == Frontend::Terminal || isScheduled || m_broadcast.played() > net::Seconds(0))
        start();
    review();
}

void ContestHost::adoptSavedContest(const Tasks& tasks)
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

void ContestHost::startServer(int index)
{
    ServerConfig config = m_contest.servers[index];
    config.waitsForHost = true;
    m_broadcast.servers.push_back({config.kind});
    std::function<void()> adopt;
    m_servers[index].server = std::make_unique<ThreadBound<GameServer>>(config.world.server, [&] {
        auto server = std::make_unique<GameServer>(config, m_clock);
        listenTo(*server, index);
        adopt = readReport(*server, index, true);
        return server;
    });
    adopt();
    m_broadcast.servers[index].turn = report(index).turn;
    m_broadcast.servers[index].scores = report(index).scores;
}

void ContestHost::listenTo(const GameServer& server, int index)
{
    const QString name = m_contest.servers[index].world.server + ": ";
    const auto report = [this, &server, index](bool isNewTurn) {
        QMetaObject::invokeMethod(this, [this, adopt = readReport(server, index, isNewTurn)] {
            adopt();
            review();
        });
    };
    connect(&server, &GameServer::turnEnded, &server, [report] { report(true); });
    connect(&server, &GameServer::ended, &server, [report] { report(true); });
    for (const auto signal : {&GameServer::teamConnected, &GameServer::teamDisconnected})
        connect(&server, signal, &server, [report] { report(false); });
    connect(&server, &GameServer::teamConnected, this, [this, name](const QString& team, const QString& address) {
        emit logged(name + tr("%1 connected from %2").arg(team, address));
    });
    connect(&server, &GameServer::teamDisconnected, this, [this, name](const QString& team, const QString& address) {
        emit logged(name + tr("%1 disconnected from %2").arg(team, address));
    });
    connect(&server, &GameServer::loginFailed, this, [this, name](const QString& team, const QString& address) {
        ++m_failedLogins[team];
        emit logged(name + (team.isEmpty() ? tr("failed login from %1: no team has that login").arg(address)
                                           : tr("failed login from %1: wrong password for %2").arg(address, team)));
        emit changed();
    });
    connect(&server, &GameServer::problemOccurred, this,
            [this, name](const QString& text) { emit troubled(name + text); });
    connect(&server, &GameServer::savingRecovered, this,
            [this, name] { emit logged(name + tr("Turns are being saved again")); });
}

std::function<void()> ContestHost::readReport(const GameServer& server, int index, bool isNewTurn)
{
    const Match& match = server.match();
    const Report report{server.port(),     match.turn(),      match.scores(),
                        server.activity(), server.hasEnded(), server.failsToSave()};
    const auto truth = isNewTurn && m_frontend == Frontend::Window ? match.referee().reveal() : nullptr;
    const auto unsent = static_cast<std::ptrdiff_t>(std::exchange(m_marksSent[index], server.marks().size()));
    return [=, this, marks = std::vector(server.marks().begin() + unsent, server.marks().end())] {
        m_servers[index].report = report;
        std::ranges::copy(marks, std::back_inserter(m_broadcast.servers[index].marks));
        if (isNewTurn)
            m_servers[index].withheld.push_back({report.turn, report.scores, truth});
    };
}

std::vector<ServerResult> ContestHost::results()
{
    std::vector<ServerResult> all;
    for (HostedServer& hosted : m_servers) {
        hosted.server->call([&](const GameServer& server) {
            all.push_back({m_contest.servers[all.size()].world.server, server.match().turn(), server.standings()});
        });
    }
    return all;
}

void ContestHost::start()
{
    setPhase(Running);
    for (HostedServer& hosted : m_servers)
        hosted.server->call(&GameServer::open);
}

void ContestHost::pause()
{
    setPhase(Paused);
}

void ContestHost::setPhase(Broadcast::Phase phase)
{
    if (isOver())
        return;
    m_broadcast.phase = phase;
    for (std::size_t index = 0; index < m_servers.size(); ++index) {
        const net::Seconds length(m_contest.servers[index].kind.preset.turnSeconds);
        m_servers[index].server->call([=](GameServer& server) { server.setPace(length, phase == Paused); });
    }
    review();
}

void ContestHost::end()
{
    if (m_saved && !isOver())
        m_saved->endedByHost = true;
    for (HostedServer& hosted : m_servers)
        hosted.server->call(&GameServer::close);
    // This delivers the servers' last reports, which mark the contest as over.
    QCoreApplication::sendPostedEvents(this);
}

void ContestHost::setLag(int turns)
{
    m_broadcast.lag = turns;
    review();
}

bool ContestHost::writeResults()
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

QStringList ContestHost::saveRemainingTurns()
{
    QStringList losses;
    for (std::size_t index = 0; index < m_servers.size(); ++index) {
        m_servers[index].server->call([&](GameServer& server) {
            if (const int turns = server.saveRemainingTurns())
                losses << m_contest.servers[index].world.server + ": " + tr("%n turn(s) not saved", nullptr, turns);
        });
    }
    return losses;
}

void ContestHost::saveManifest()
{
    if (!m_saved)
        return;
    m_saved->isOver = isOver();
    m_saved->resultDigests = m_resultDigests;
    m_saved->save(m_contest.state);
}

void ContestHost::saveResults()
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

QByteArray ContestHost::readOwnResults() const
{
    const QByteArray json = readResults(m_contest.results);
    if (!json.isEmpty() && !m_resultDigests.contains(digestOf(json))) {
        throw BadInput(tr("%1 holds the results of another contest, or later ones than this contest has saved. Move "
                          "that file away, or name another for the results.")
                           .arg(m_contest.results));
    }
    return json;
}

void ContestHost::claimResults()
{
    // Release 713fb64 stored no digests, so its results file is recognised by its content.
    if (const QByteArray json = readResults(m_contest.results);
        m_resultDigests.isEmpty() && couldPrecede(json, results()) && (isOver() || !areFinal(json)))
        m_resultDigests << digestOf(json);
    readOwnResults();
}

void ContestHost::keepEarlierResults()
{
    const QFileInfo earlier(m_contest.results);
    if (!earlier.isFile())
        return;
    const QString aside = m_contest.results + earlier.lastModified().toString(".yyyyMMdd-HHmmss-zzz");
    if (QFile file(m_contest.results); !file.rename(aside))
        throw BadInput(tr("Cannot write %1: %2").arg(aside, file.errorString()));
    m_notes << tr("The earlier results are kept as %1").arg(aside);
}

void ContestHost::review()
{
    const bool ends =
        !isOver() && std::ranges::all_of(m_servers, [](const HostedServer& hosted) { return hosted.report.ended; });
    if (ends)
        m_broadcast.phase = Over;
    for (std::size_t index = 0; index < m_servers.size(); ++index) {
        auto& [report, withheld, server] = m_servers[index];
        // Even with no lag, a world is not shown before its first turn has been played.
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

void ContestHost::reviewClock()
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
