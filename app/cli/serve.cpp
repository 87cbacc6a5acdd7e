#include "app/cli/contest_runner.h"
#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"

#include <QRandomGenerator>

#include <algorithm>

namespace beetledeck::cli {
namespace {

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
