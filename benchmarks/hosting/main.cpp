// Saves a day's contest of 30 teams on nine servers, times its resumption in the host's window, and then times five
// minutes of its turns at the teams' end, with the scoreboard open. The day is kept in the folder that is named, and
// used again.

#include "app/arguments.h"
#include "app/console/appearance.h"
#include "app/console/views.h"
#include "app/product.h"
#include "base/file_writing.h"
#include "benchmarks/hosting/scripted_teams.h"
#include "benchmarks/percentile.h"
#include "host/contest/handouts/handouts.h"
#include "platform/resources.h"
#include "session/practice.h"
#include "widgets/hosting/host_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTcpSocket>

#include <unistd.h>

#include <filesystem>

namespace beetledeck {
namespace {

constexpr int teamCount = 30;
constexpr int secondsTimed = 300;
using Recording = std::vector<std::vector<QByteArray>>;

QString writeLargeContest(const QDir& folder)
{
    QString text = "seed = 'benchmark'\nstate = 'state'\nsheets = ''\n";
    for (int team = 1; team <= teamCount; ++team)
        text += QString("[teams.team%1]\npassword = 'secret'\n").arg(team);
    for (const ServerProfile& server : Profile::standard(allTasks()).servers) {
        text += QString("[servers.%1]\nport = 0\n").arg(server.name());
        if (server.kind.task->usesPictures)
            text += QString("world.rounds = 200\n");
    }
    writeFile(folder.filePath("large.toml"), text.toUtf8(), FileAccess::Private);
    return folder.filePath("large.toml");
}

/// Saves what the day lacks, and returns the teams' lines for the turns after it.
Recording playTheDay(ServerConfig config)
{
    config.world.teams = teamCount;
    config.world.archives.clear();
    Match match(config.kind, config.world);
    SavedWorld file(config.savedIn, SavedWorld::Use::Play);
    file.resume(match);
    ScriptedTeams teams(match, teamCount);
    // The day stops at the worst moment for resuming, when the most turns have passed since the world was saved.
    const int day = turnsInADay(config.kind) / SavedWorld::turnsBetweenWorlds * SavedWorld::turnsBetweenWorlds;
    for (int marked = 0; match.turn() < day;) {
        teams.playTurn();
        const bool marks = isMarkDue(match.turn(), marked);
        marked = marks ? match.turn() : marked;
        file.save(match, marks);
    }
    teams.startRecording();
    for (int turn = 0; turn < secondsTimed + 60; ++turn)
        teams.playTurn();
    return teams.recording();
}

/// Every team's connection to one server. The first team times the turns.
class TeamLinks : public QObject {
public:
    TeamLinks(quint16 port, Recording recording) : m_recording(std::move(recording))
    {
        for (int team = 0; team < teamCount; ++team) {
            auto* socket = new QTcpSocket(this);
            socket->connectToHost("127.0.0.1", port);
            socket->write("team" + QByteArray::number(team + 1) + "\nsecret\n" + m_recording[0][team]);
            connect(socket, &QTcpSocket::readyRead, this, [this, socket, team, turn = 0, waits = false]() mutable {
                while (socket->canReadLine()) {
                    if (!std::exchange(waits, socket->readLine().startsWith("WAITING")))
                        continue;
                    if (team == 0)
                        starts.push_back(net::systemClock().now());
                    socket->write(m_recording.at(++turn)[team]);
                }
            });
        }
    }

    std::vector<net::Time> starts;

private:
    Recording m_recording;
};

void printTurnLengths(const ServerConfig& config, const std::vector<net::Time>& starts)
{
    std::vector<double> errors;
    const net::Seconds length(config.kind.preset.turnSeconds);
    // The first turns are left out, as they overlap with the other servers' logins.
    for (std::size_t turn = 2; turn < starts.size(); ++turn)
        errors.push_back(100 * std::abs((starts[turn] - starts[turn - 1]) / length - 1));
    printResult(QString("%1: %2 turns, their mean %3% of the length; off by %4% at the median, %5% at the 95th "
                        "percentile, %6% at worst")
                    .arg(config.world.server)
                    .arg(errors.size())
                    .arg(100 * ((starts.back() - starts[1]) / length) / static_cast<double>(errors.size()), 0, 'f', 3)
                    .arg(percentile(errors, 50), 0, 'f', 2)
                    .arg(percentile(errors, 95), 0, 'f', 2)
                    .arg(std::ranges::max(errors), 0, 'f', 2));
}

} // namespace
} // namespace beetledeck

int main(int argc, char** argv)
{
    using namespace beetledeck;
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    const QDir day(QApplication::arguments().value(1, folder.filePath("day")));
    applyAppearance(layoutSettingsIn(folder.path()));
    returnFreedMemory();

    const Contest contest = loadContest(writeLargeContest(day), allTasks(), net::systemClock());
    const SavedContest saved = SavedContest::open(contest, allTasks());
    std::vector<std::future<Recording>> played;
    played.reserve(saved.servers.size());
    for (const ServerConfig& config : saved.servers)
        played.push_back(std::async(std::launch::async, playTheDay, config));
    for (const auto& server : played)
        server.wait();
    saved.save(contest.state);
    QDir(folder.path()).mkdir("state");
    qint64 bytes = 0;
    for (const QFileInfo& file : QDir(contest.state).entryInfoList(QDir::Files))
        bytes += file.size();
    std::filesystem::copy(contest.state.toStdString(), folder.filePath("state").toStdString(),
                          std::filesystem::copy_options::recursive);
    // A contest's archives are written before it starts, so that is not timed.
    Contest copy = loadContest(writeLargeContest(folder.path()), allTasks(), net::systemClock());
    copy.servers = SavedContest::open(copy, allTasks()).servers;
    Progress progress;
    ensureArchives(copy, progress);
    // Without this sync, the timed turns would wait for the copy to reach the disk.
    sync();

    QElapsedTimer resuming;
    resuming.start();
    HostWindow window(copy.path, allTasks(), net::systemClock(), makeView);
    printResult(QString("A day takes %1 MB, and resumes in %2 ms").arg(bytes / 1'000'000).arg(resuming.elapsed()));
    window.show();
    window.showScoreboard();
    std::vector<std::unique_ptr<ThreadBound<TeamLinks>>> links;
    links.reserve(played.size());
    for (int server = 0; server < std::ssize(played); ++server) {
        links.push_back(std::make_unique<ThreadBound<TeamLinks>>("teams", [&] {
            return std::make_unique<TeamLinks>(window.host().report(server).port, played[server].get());
        }));
    }
    QTimer::singleShot(std::chrono::seconds(secondsTimed), [] { QApplication::exit(); });
    QApplication::exec();
    for (std::size_t server = 0; server < links.size(); ++server)
        links[server]->call([&](const TeamLinks& teams) { printTurnLengths(saved.servers[server], teams.starts); });
}
