#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "host/contest/contest_host.h"
#include "host/contest/handouts.h"
#include "platform/process_signals.h"
#include "platform/resources.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTimer>

#include <algorithm>

namespace beetledeck::cli {
namespace {

ExitStatus reportStandings(ContestHost& host)
{
    printResult(standingsLines(host.results()).join('\n'));
    return host.writeResults() ? Done : Failed;
}

void announceStart(const ServerConfig& config)
{
    const net::Time now = net::systemClock().now();
    if (const net::Seconds ahead = config.start.value_or(now) - now; ahead > net::Seconds(0)) {
        const QDateTime start = QDateTime::currentDateTime().addMSecs(qRound64(1000 * ahead.count()) + 500);
        printProgress(QObject::tr("%1 closes every connection until its start, at %2")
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
        QObject::connect(&host, signal,
                         [](const QString& line) { printProgress(QTime::currentTime().toString("HH:mm:ss ") + line); });
    printProgress(host.notes().join('\n'));
    if (host.isOver()) {
        printProgress(QObject::tr("This contest is over"));
        return reportStandings(host);
    }
    // The results file is written before the ports are announced, so that it shows the turn at which play resumes.
    host.writeResults();
    for (int index = 0; const ServerConfig& config : contest.servers) {
        printResult(QString("%1 listening on %2:%3")
                        .arg(config.world.server, config.address, QString::number(host.report(index++).port)));
        announceStart(config);
    }

    QObject::connect(&host, &ContestHost::ended, [] { QCoreApplication::exit(); });
    QTimer ticker;
    ticker.callOnTimeout([&] { reportStandings(host); });
    ticker.start(std::chrono::seconds(contest.standingsSeconds));
    QCoreApplication::exec();
    host.pause();
    const QStringList losses = host.saveRemainingTurns();
    const ExitStatus reported = reportStandings(host);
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
    return reportStandings(host);
}

/// Writes the archives and sheets that the teams need before the start, and prints their paths. Throws BadInput.
void prepareContest(Contest contest)
{
    if (!contest.state.isEmpty())
        contest.servers = SavedContest::open(contest, allTasks()).servers;
    bool anyWritten = false;
    writeArchives(contest, [&](const QString& file) {
        anyWritten = true;
        printResult(file);
    });
    // The sheets' paths go to standard error, because standard output lists the files that every team may have.
    if (!contest.sheets.isEmpty()) {
        writeSheets(contest, allTasks(), net::systemClock(),
                    [](const QString& folder) { printProgress(QObject::tr("For that team alone: %1").arg(folder)); });
    } else if (!anyWritten) {
        printProgress(QObject::tr("There is nothing to prepare: only Jigsaw has archives"));
    }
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
    Contest contest = arguments.has("contest") ? readContestFile(arguments) : Contest{readServers(arguments)};
    contest.results = arguments.text("results").value_or(contest.results);
    for (ServerConfig& config : contest.servers)
        config.lockstep = arguments.has("lockstep");
    if (arguments.has("end"))
        return endContest(contest);
    if (!arguments.has("prepare"))
        return runContest(contest);
    prepareContest(std::move(contest));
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
    arguments.addFlag("prepare", QObject::tr("Only write every round's archive and each team's sheet, to hand out"));
    arguments.addFlag("end", QObject::tr("Only end a saved contest where it stopped, and make its results final"));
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
