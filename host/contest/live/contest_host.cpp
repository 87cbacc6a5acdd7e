#include "host/contest/live/contest_host.h"

#include "base/bad_input.h"
#include "base/file_writing.h"
#include "host/contest/live/live_change.h"
#include "platform/resources.h"

#include <QCoreApplication>

namespace beetledeck {
namespace {

using enum Broadcast::Phase;

/// A server starts on its own thread. This close to its start, a change is judged as if it had started.
constexpr net::Seconds marginBeforeStart{2};

} // namespace

ContestHost::ContestHost(Contest contest, Tasks tasks, net::Clock& clock, Frontend frontend)
    : m_contest(std::move(contest)), m_tasks(std::move(tasks)), m_clock(clock), m_frontend(frontend),
      m_store(m_contest, m_tasks), m_publisher(m_contest, m_broadcast, m_tasks, clock),
      m_marksSent(m_contest.servers.size()), m_servers(m_contest.servers.size())
{
    // The usual limit of 1,024 is less than the connections of a large contest.
    raiseOpenFileLimit();
    const std::optional<SavedContest>& saved = m_store.saved();
    m_broadcast = {titleOf(m_contest), m_contest.servers.front().teamNames()};
    m_broadcast.lag = m_contest.scoreboardLag;
    // The servers only listen now. No turn is played until all are ready and contest.json is written.
    for (int index = 0; index < std::ssize(m_servers); ++index)
        startServer(index);
    m_wasStarted = hasBegun();
    if (!m_store.resumes() && m_wasStarted)
        throw BadInput(tr("%1 holds the worlds of a contest, but not its contest.json").arg(m_contest.state));

    QStringList turns;
    for (int index = 0; index < std::ssize(m_servers); ++index)
        turns << QString("%1 %2").arg(m_contest.servers[index].world.server).arg(report(index).turn);
    m_notes << (!saved ? tr("Nothing is saved: if this process stops, the contest is lost. With --contest FILE, "
                            "every turn is saved.")
                : m_store.resumes()
                    ? tr("Going on with the contest in %1, from these turns: %2").arg(m_contest.state, turns.join(", "))
                    : tr("Every turn is saved in %1").arg(m_contest.state));
    if (saved && saved->endedByHost) {
        for (HostedServer& hosted : m_servers) {
            hosted.server->call(&GameServer::close);
            hosted.report.ended = true;
        }
    }
    if (std::ranges::all_of(m_servers, [](const HostedServer& hosted) { return hosted.report.ended; }))
        m_broadcast.phase = Over;
    if (saved && saved->isOver && !isOver()) {
        throw BadInput(tr("The contest in %1 has ended, and its results are final, so a later end cannot reopen it. "
                          "Undo the change to the schedule, or name another state folder to start anew.")
                           .arg(m_contest.state));
    }
    prepareResults();
    connect(&m_publisher, &Publisher::troubled, this, &ContestHost::troubled);
    connect(&m_publisher, &Publisher::handoutsReady, this, &ContestHost::handoutsReady);
    if (saved)
        followFile();
    configureServers();
    review();
}

void ContestHost::prepareResults()
{
    if (isOver())
        m_store.markOver();
    if (m_store.resumes()) {
        m_store.claimResults(results(), isOver());
        QMetaObject::invokeMethod(this, &ContestHost::writeResults, Qt::QueuedConnection);
    } else {
        if (const QString aside = m_store.keepEarlierResults(); !aside.isEmpty())
            m_notes << tr("The earlier results are kept as %1").arg(aside);
        // Written at once, so that a wrong path shows now and not after 24 hours.
        m_store.saveResults(results(), isOver());
    }
    m_store.saveManifest();
}

void ContestHost::startServer(int index)
{
    ServerConfig& config = m_contest.servers[index];
    config.waitsForHost = true;
    Broadcast::Server& shown = m_broadcast.servers.emplace_back(config.kind);
    std::function<void()> storeReport;
    m_servers[index].server = std::make_unique<ThreadBound<GameServer>>(config.world.server, [&] {
        auto server = std::make_unique<GameServer>(config, m_clock);
        listenTo(*server, index);
        storeReport = readReport(*server, index, true);
        return server;
    });
    storeReport();
    config.port = report(index).port;
    // A restart must not lift the lag, so the audience goes on from the last marked turn that is old enough.
    for (const ScoreMark& mark : shown.marks) {
        if (mark.turn <= report(index).turn - m_broadcast.lag)
            std::tie(shown.turn, shown.scores) = std::tie(mark.turn, mark.scores);
    }
}

void ContestHost::listenTo(const GameServer& server, int index)
{
    const QString name = m_contest.servers[index].world.server + ": ";
    const auto report = [this, &server, index](bool isNewTurn) { postReport(server, index, isNewTurn); };
    connect(&server, &GameServer::opened, &server, [report] { report(false); });
    connect(&server, &GameServer::turnEnded, &server, [report, &server] { report(!server.isWarmingUp()); });
    connect(&server, &GameServer::ended, &server, [report] { report(true); });
    for (const auto signal : {&GameServer::teamConnected, &GameServer::teamDisconnected})
        connect(&server, signal, &server, [report] { report(false); });
    connect(&server, &GameServer::teamConnected, this, [this, name](const QString& team, const QString& address) {
        emit logged(name + tr("%1 connected from %2").arg(team, address));
    });
    connect(&server, &GameServer::teamDisconnected, this, [this, name](const QString& team, const QString& address) {
        emit logged(name + tr("%1 disconnected from %2").arg(team, address));
    });
    connect(&server, &GameServer::scoredInWarmUp, this,
            [this, name](const QString& team) { emit logged(name + tr("%1 has scored in the warm-up").arg(team)); });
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

void ContestHost::postReport(const GameServer& server, int index, bool isNewTurn)
{
    QMetaObject::invokeMethod(this, [this, storeReport = readReport(server, index, isNewTurn)] {
        storeReport();
        review();
    });
}

std::function<void()> ContestHost::readReport(const GameServer& server, int index, bool isNewTurn)
{
    // A server closes its connections before it says that it has ended, so its last scores may come with any report.
    isNewTurn |= server.hasEnded();
    const Match& match = server.match();
    const Report report{server.port(),        match.turn(),      server.scores(),   server.activity(),
                        server.isWarmingUp(), server.hasBegun(), server.hasEnded(), server.failsToSave()};
    const auto truth = isNewTurn && m_frontend == Frontend::Window ? match.referee().reveal() : nullptr;
    const auto unsent = static_cast<std::ptrdiff_t>(std::exchange(m_marksSent[index], server.marks().size()));
    return [=, this, marks = std::vector(server.marks().begin() + unsent, server.marks().end())] {
        Report& stored = m_servers[index].report;
        if (stored.isWarmingUp && report.hasBegun)
            emit logged(m_contest.servers[index].world.server + ": " + tr("The warm-up is over, and the game begins"));
        stored = report;
        // The teams may have changed while this report was on its way.
        stored.scores.resize(m_broadcast.teams.size());
        stored.activity.resize(m_broadcast.teams.size());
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

bool ContestHost::hasBegun() const
{
    return std::ranges::any_of(m_servers, [](const HostedServer& hosted) { return hosted.report.hasBegun; });
}

void ContestHost::start()
{
    m_wasStarted = true;
    setPhase(Running);
    configureServers();
    deliverReports();
}

void ContestHost::configureServers()
{
    // Once it waits, only a start time or start() ends that. Taking a key out of the file never starts the game.
    m_waitsWithoutStartTime |=
        m_frontend == Frontend::Window || m_contest.servers.front().warmUp || m_contest.servers.front().start;
    const bool waits = !m_wasStarted && !hasBegun() && m_contest.waitsForHost(m_waitsWithoutStartTime);
    if (!isOver() && m_broadcast.phase != Paused)
        m_broadcast.phase = waits ? Waiting : Running;
    for (int index = 0; index < std::ssize(m_servers); ++index) {
        m_contest.servers[index].waitsForHost = waits;
        m_servers[index].server->call([&](GameServer& server) {
            server.reconfigure(m_contest.servers[index]);
            postReport(server, index, false);
        });
    }
}

void ContestHost::deliverReports()
{
    QCoreApplication::sendPostedEvents(this);
}

void ContestHost::followFile()
{
    const auto complain = [this](const QString& reason) { emit troubled(tr("Nothing has changed. %1").arg(reason)); };
    m_follower.emplace(m_contest.path, m_contest.text);
    connect(&*m_follower, &FileFollower::unreadable, this, complain);
    connect(&*m_follower, &FileFollower::saved, this, [this, complain](const QByteArray& text) {
        try {
            adopt(contestFrom(text));
        } catch (const BadInput& error) {
            complain(error.message());
        }
    });
}

void ContestHost::editFile(const Edit& edit)
{
    // The edit applies to the file as it is now, which may have been saved a moment ago.
    const QByteArray text = edit(loadContest(m_contest.path, m_tasks, m_clock));
    Contest next = contestFrom(text);
    writeFile(m_contest.path, text, FileAccess::Private);
    adopt(std::move(next));
    m_follower.value().setKnown(text);
}

Contest ContestHost::contestFrom(const QByteArray& text)
{
    const Contest saved = parseContest(text, m_contest.path, m_tasks, m_clock);
    std::vector<ServerProgress> progress;
    for (const ServerConfig& config : m_contest.servers) {
        const bool isStarting = config.start && *config.start - marginBeforeStart <= m_clock.now();
        m_servers[progress.size()].server->call([&](const GameServer& server) {
            progress.push_back(
                {server.match().turn(), server.hasBegun() || server.hasEnded() || isStarting, server.hasEnded()});
        });
    }
    return changedContest(m_contest, saved, progress, m_clock.now());
}

void ContestHost::adopt(Contest next)
{
    // A team is saved before it can play, so that no saved turn has the actions of an unknown team.
    m_store.saveTeams(next.servers);
    const QStringList changes = describeChanges(m_contest, next);
    m_contest = std::move(next);
    m_broadcast.teams = m_contest.servers.front().teamNames();
    m_broadcast.lag = m_contest.scoreboardLag;
    emit logged(changes.isEmpty() ? tr("The contest file is accepted")
                                  : tr("The contest file is accepted: %1").arg(changes.join("; ")));
    configureServers();
    deliverReports();
    if (!isOver())
        updateHandouts();
    emit fileFollowed();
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
    if (!isOver())
        m_store.markEndedByHost();
    for (HostedServer& hosted : m_servers)
        hosted.server->call(&GameServer::close);
    // The servers' last reports mark the contest as over.
    deliverReports();
}

void ContestHost::updateHandouts()
{
    // The first writing makes every puzzle, which may take minutes.
    if (!m_contest.sheets.isEmpty() && !QFile::exists(m_contest.sheets))
        emit logged(tr("The handouts are being written to %1").arg(m_contest.sheets));
    m_publisher.updateHandouts();
}

bool ContestHost::writeResults()
{
    try {
        m_store.saveManifest();
        m_store.saveResults(results(), isOver());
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

void ContestHost::review()
{
    const bool ends =
        !isOver() && std::ranges::all_of(m_servers, [](const HostedServer& hosted) { return hosted.report.ended; });
    if (ends) {
        m_broadcast.phase = Over;
        m_store.markOver();
    }
    m_broadcast.isWarmUp = !hasBegun() && m_servers.front().report.isWarmingUp;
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
    if ((m_broadcast.phase == Waiting && !m_broadcast.isWarmUp) || isOver())
        m_staysAwake.reset();
    else if (!m_staysAwake)
        m_staysAwake.emplace(tr("A contest is being hosted"));
    reviewClock();
    m_publisher.updateStandings();
    emit changed();
    if (ends) {
        for (const QString& loss : saveRemainingTurns())
            emit troubled(loss);
        writeResults();
        finishStandings();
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
