#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "base/file_writing.h"
#include "host/contest/contest_edits.h"
#include "host/contest/handouts/handouts.h"
#include "host/contest/handouts/sheet.h"
#include "host/contest/handouts/team_journals.h"
#include "host/contest/live/contest_host.h"
#include "platform/process_signals.h"
#include "platform/resources.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTimer>

#include <algorithm>

namespace beetledeck::cli {
namespace {

/// A line for each team, which tells how far it has come on each server. Scripts read it, so it is not translated.
QStringList warmUpLines(const ContestHost& host)
{
    const std::vector<ServerConfig>& servers = host.contest().servers;
    QStringList lines;
    for (const Account& account : servers.front().accounts) {
        const qsizetype team = servers.front().teams().indexOf(account.login);
        QStringList words{"warm-up", account.login};
        for (int server = 0; server < std::ssize(servers); ++server) {
            const TeamActivity& own = host.report(server).activity[team];
            words << servers[server].world.server
                  << (own.warmUpScore > 0 ? QString("scored")
                      : own.hasLoggedIn   ? QString("in")
                                          : QString("absent"));
        }
        lines << words.join(' ');
    }
    return lines;
}

ExitStatus reportStandings(ContestHost& host)
{
    printResult((host.broadcast().isWarmUp ? warmUpLines(host) : standingsLines(host.results())).join('\n'));
    return host.writeResults() ? Done : Failed;
}

/// The last report of a run, which also waits for the public folder.
ExitStatus reportLastStandings(ContestHost& host)
{
    const ExitStatus status = reportStandings(host);
    return host.finishStandings() ? status : Failed;
}

void printWithTime(const QString& line)
{
    printProgress(QTime::currentTime().toString("HH:mm:ss ") + line);
}

void printHandouts(const QStringList& zips)
{
    for (const QString& zip : zips)
        printProgress(QObject::tr("For that team alone: %1").arg(zip));
}

void announceStart(const ServerConfig& config)
{
    const net::Time now = net::systemClock().now();
    if (const net::Seconds ahead = config.start.value_or(now) - now; ahead > net::Seconds(0)) {
        const QDateTime start = QDateTime::currentDateTime().addMSecs(qRound64(1000 * ahead.count()) + 500);
        printProgress((config.warmUp ? QObject::tr("%1 holds a warm-up until its start, at %2")
                                     : QObject::tr("%1 closes every connection until its start, at %2"))
                          .arg(config.world.server, start.toString("yyyy-MM-dd HH:mm:ss")));
    }
}

/// Serves until every server has ended or a stop signal arrives, and prints the standings at intervals.
/// Throws BadInput if it cannot start.
ExitStatus runContest(const Contest& contest)
{
    quitOnSignals();
    returnFreedMemory();
    ContestHost host(contest, allTasks(), net::systemClock(), ContestHost::Frontend::Terminal);
    for (const auto signal : {&ContestHost::logged, &ContestHost::troubled})
        QObject::connect(&host, signal, printWithTime);
    QObject::connect(&host, &ContestHost::handoutsReady, printHandouts);
    printProgress(host.notes().join('\n'));
    if (host.isOver()) {
        printProgress(QObject::tr("This contest is over"));
        return reportLastStandings(host);
    }
    // The results file is written before the ports are announced, so that it shows the turn at which play resumes.
    host.writeResults();
    for (int index = 0; const ServerConfig& config : contest.servers) {
        printResult(QString("%1 listening on %2:%3")
                        .arg(config.world.server, config.address, QString::number(host.report(index++).port)));
        announceStart(config);
    }
    if (host.broadcast().phase == Broadcast::Phase::Waiting) {
        printProgress(QObject::tr("The warm-up goes on until you start the contest, from another terminal: %1")
                          .arg("beetledeck-cli serve --start --contest " + shellWord(contest.path)));
    }
    host.updateHandouts();

    QObject::connect(&host, &ContestHost::ended, [] { QCoreApplication::exit(); });
    QTimer ticker;
    ticker.callOnTimeout([&] { reportStandings(host); });
    ticker.start(std::chrono::seconds(contest.standingsSeconds));
    QObject::connect(&host, &ContestHost::fileFollowed, &ticker,
                     [&] { ticker.start(std::chrono::seconds(host.contest().standingsSeconds)); });
    QCoreApplication::exec();
    if (host.isOver())
        printWithTime(QObject::tr("This contest is over"));
    host.pause();
    const QStringList losses = host.saveRemainingTurns();
    const ExitStatus reported = reportLastStandings(host);
    if (!losses.isEmpty()) {
        printProgress(QObject::tr("The contest is not wholly saved. %1").arg(losses.join("; ")));
        return Failed;
    }
    if (!host.isOver() && !contest.state.isEmpty())
        printProgress(QObject::tr("The contest is paused. The same command goes on with it; with --end, it ends it."));
    return reported;
}

/// Ends a saved contest where it stopped, and makes its results final. Throws BadInput.
ExitStatus endContest(const Contest& contest)
{
    if (!SavedContest::existsIn(contest.state))
        throw BadInput(QObject::tr("--end needs a contest that is saved in a state folder"));
    ContestHost host(contest, allTasks(), net::systemClock(), ContestHost::Frontend::Terminal);
    QObject::connect(&host, &ContestHost::troubled, printProgress);
    host.end();
    return reportLastStandings(host);
}

/// Writes the archives and sheets that the teams need before the start, and prints their paths. Throws BadInput.
void prepareContest(Contest contest)
{
    if (!contest.state.isEmpty())
        contest.servers = SavedContest::open(contest, allTasks()).servers;
    const QStringList archives = writeArchives(contest, printResult);
    // The sheets' paths go to standard error, because standard output lists the files that every team may have.
    if (!contest.sheets.isEmpty()) {
        Progress progress;
        writeHandouts(contest, archives, allTasks(), net::systemClock(), progress);
        QStringList zips;
        for (const Account& team : contest.servers.front().accounts)
            zips << QDir(contest.sheets).filePath(fileNameOf(team.login) + ".zip");
        printHandouts(zips);
        for (const QString& text : leftOutOfZips(archives, contest))
            printProgress(text);
    } else if (archives.isEmpty()) {
        printProgress(QObject::tr("There is nothing to prepare: only Jigsaw has archives"));
    }
}

/// Saves the contest's file with a new text, which the program that serves it will follow. Throws BadInput.
void saveContestFile(const Contest& contest, const QByteArray& text)
{
    if (SavedContest::existsIn(contest.state) && SavedContest::load(contest.state, allTasks()).isOver)
        throw BadInput(QObject::tr("This contest is over"));
    parseContest(text, contest.path, allTasks(), net::systemClock());
    writeFile(contest.path, text, FileAccess::Private);
    printProgress(QObject::tr("%1 is saved. If it is being served, that program says whether it accepts the change.")
                      .arg(contest.path));
}

void writeJournals(const Contest& contest, const QString& folder)
{
    raiseOpenFileLimit();
    Progress progress;
    writeTeamJournals(contest, folder, allTasks(), progress);
    printProgress(QObject::tr("Each team's game is in its own folder in %1").arg(folder));
}

/// At most one of the options that do something other than serving may be given.
void checkActions(const Arguments& arguments)
{
    QStringList given{"prepare", "start", "extend", "end", "journals"};
    given.removeIf([&](const QString& option) { return !arguments.has(option); });
    if (given.size() > 1)
        throw BadInput(QObject::tr("--%1 and --%2 cannot be given together").arg(given[0], given[1]));
    if (!given.isEmpty() && given[0] != "prepare" && !arguments.has("contest"))
        throw BadInput(QObject::tr("--%1 needs --contest").arg(given[0]));
}

std::vector<Account> readAccounts(const Arguments& arguments)
{
    std::vector<Account> accounts;
    for (const QString& team : arguments.all("team")) {
        Account account{team.section(':', 0, 0).trimmed(), team.section(':', 1).trimmed()};
        if (account.login.isEmpty() || account.password.isEmpty())
            throw BadInput(QObject::tr("--team takes LOGIN:PASSWORD"));
        if (!isValidLogin(account.login))
            throw BadInput(QObject::tr("A login has no spaces: '%1'").arg(account.login));
        if (std::ranges::count(accounts, account.login, &Account::login) > 0)
            throw BadInput(QObject::tr("%1 is named twice").arg(account.login));
        accounts.push_back(std::move(account));
    }
    if (std::ssize(accounts) > mostTeams)
        throw BadInput(QObject::tr("A server takes at most %1 teams").arg(mostTeams));
    return accounts.empty() ? std::vector<Account>{{"guest", "guest"}} : accounts;
}

std::vector<ServerConfig> readServers(const Arguments& arguments)
{
    ServerConfig shared{.accounts = readAccounts(arguments)};
    shared.rivals = static_cast<int>(arguments.integer("rivals").value_or(3));
    shared.address = arguments.text("bind").value_or(shared.address);
    shared.turns = arguments.integer("turns");
    shared.world.pictures = arguments.text("pictures").value_or("");
    shared.world.archives = arguments.text("archives").value_or(".");
    shared.world.needsStrongCipher = shared.accounts.size() > 1;
    const qint64 seed = arguments.integer("seed").value_or(QRandomGenerator::system()->generate64() >> 1U);

    std::vector<ServerConfig> configs;
    for (const ServerProfile& server : chooseServers(arguments, Profile::standard(allTasks()))) {
        ServerConfig& config = configs.emplace_back(shared);
        config.kind = server.kind;
        config.kind.preset.turnSeconds = arguments.real("turn-seconds").value_or(server.kind.preset.turnSeconds);
        config.port = static_cast<quint16>(server.port);
        config.world.server = server.name();
        config.world.settings = server.kind.worldSettings();
        config.world.seed = worldSeed(seed, server.name());
    }
    std::vector<Settings*> settings;
    settings.reserve(configs.size());
    for (ServerConfig& config : configs)
        settings.push_back(&config.world.settings);
    arguments.applySettings("set", settings);
    if (!arguments.has("seed"))
        printProgress(QObject::tr("To play these worlds again: --seed %1").arg(seed));
    return configs;
}

Contest readContestFile(const Arguments& arguments)
{
    const QStringList inFile = {"port",  "bind",         "team",     "rivals",   "seed",
                                "turns", "turn-seconds", "pictures", "archives", "set"};
    for (const QString& option : inFile) {
        if (arguments.has(option))
            throw BadInput(QObject::tr("With --contest, what --%1 would say belongs in the file").arg(option));
    }
    if (!arguments.positional().isEmpty())
        throw BadInput(QObject::tr("With --contest, the file names the servers"));
    return loadContest(*arguments.text("contest"), allTasks(), net::systemClock());
}

ExitStatus runServe(const Arguments& arguments)
{
    printInBackground();
    checkActions(arguments);
    Contest contest = arguments.has("contest") ? readContestFile(arguments) : Contest{readServers(arguments)};
    contest.results = arguments.text("results").value_or(contest.results);
    for (ServerConfig& config : contest.servers)
        config.lockstep = arguments.has("lockstep");
    if (arguments.has("end"))
        return endContest(contest);
    if (arguments.has("prepare"))
        prepareContest(std::move(contest));
    else if (arguments.has("start"))
        saveContestFile(contest, withStartNow(contest));
    else if (const auto minutes = arguments.integer("extend"))
        saveContestFile(contest,
                        withEndMoved(contest, static_cast<int>(*minutes), serversOutOfTurns(contest, allTasks())));
    else if (const auto folder = arguments.text("journals"))
        writeJournals(contest, *folder);
    else
        return runContest(contest);
    return Done;
}

} // namespace

Subcommand serveCommand()
{
    Arguments arguments(
        "beetledeck-cli serve SERVER... [options]",
        QObject::tr("Serves each SERVER (A1 to C3) until stopped, and prints the standings every minute."),
        {"beetledeck-cli serve A1 B1 C1 --turn-seconds 0.5 --seed 7",
         "beetledeck-cli serve C1 --bind 0.0.0.0 --team ants:secret --team bees:hush --rivals 0",
         "beetledeck-cli serve --contest club.toml --prepare"});
    arguments.addOption("contest", "FILE", QObject::tr("Take the teams, servers and schedule from a contest file"));
    arguments.addFlag("prepare", QObject::tr("Only write every round's archive and each team's zip, to hand out"));
    arguments.addFlag("start", QObject::tr("Only set the contest file's start_time to now, which ends the warm-up"));
    arguments.addInteger("extend", "MINUTES", 1, longestExtension,
                         QObject::tr("Only move the end in the contest file by that many minutes"));
    arguments.addFlag("end", QObject::tr("Only end a saved contest where it stopped, and make its results final"));
    arguments.addOption("journals", "DIR",
                        QObject::tr("Only write each team's game from the saved contest, as journals"));
    arguments.addOption("results", "FILE", QObject::tr("Keep the standings in this JSON file"));
    arguments.addInteger("turns", "N", 1, 1'000'000'000, QObject::tr("Stop after this many turns"));
    arguments.addInteger("port", "PORT", 0, 65535,
                         QObject::tr("The first server's port; further ones count up; 0 picks free ones"));
    arguments.addOption("bind", "ADDRESS", QObject::tr("The address to listen on (default: 127.0.0.1)"));
    arguments.addOption("team", "LOGIN:PASSWORD", QObject::tr("Admit a team; may be repeated (default: guest:guest)"));
    arguments.addInteger("rivals", "N", 0, mostTeams, QObject::tr("Sparring rivals (default: 3)"));
    arguments.addInteger("seed", "N", 0, std::numeric_limits<qint64>::max(),
                         QObject::tr("The worlds' seed (default: a random one)"));
    arguments.addReal("turn-seconds", "X", 0.001, 3600, QObject::tr("The length of a turn (default: the contest's)"));
    arguments.addFlag("lockstep", QObject::tr("End a turn as soon as every connected team waits"));
    arguments.addOption("pictures", "DIR", QObject::tr("Pictures for the puzzles (default: painted scenes)"));
    arguments.addOption("archives", "DIR",
                        QObject::tr("Where to write the puzzle archives (default: the current folder)"));
    arguments.addOption("set", "NAME=VALUE", QObject::tr("Change a setting of the world; may be repeated"));
    addServerNames(arguments);
    for (const Task* task : allTasks())
        arguments.addSettingsHelp(QObject::tr("Settings of a %1 world:").arg(task->title()), task->worldParameters());
    return {arguments, runServe};
}

} // namespace beetledeck::cli
