#include "app/cli/arena/lines.h"
#include "app/cli/arena/options.h"
#include "app/cli/arena/run_monitor.h"
#include "app/cli/arena/tune.h"
#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "games/arena/standings.h"

namespace beetledeck::cli {
namespace {

using arena::Outcome;
using arena::Standings;
using arena::Tournament;

/// False if a signal cut the tournament short.
bool playTournament(const Arguments& arguments, const OutcomeSink& take)
{
    const Tournament tournament = readTournament(arguments);
    tournament.check();
    const int jobs = readJobs(arguments, tournament, tournament.matches());
    RunMonitor monitor(tournament.matches());
    const auto matchEnded = [&](const Outcome& outcome) {
        monitor.matchEnded(outcome);
        take(outcome);
    };
    try {
        run(tournament, jobs, {matchEnded, [&](double share) { monitor.advanced(share); }});
    } catch (const Cancelled&) {
        monitor.printStop();
        return false;
    }
    return true;
}

ExitStatus runArena(const Arguments& arguments)
{
    if (arguments.has("merge") && (!arguments.positional().isEmpty() || arguments.has("json")))
        throw BadInput(QObject::tr("--merge takes neither a server nor --json"));
    if (arguments.has("tune"))
        return runTuning(arguments);

    Standings standings(arguments.has("until-decided"));
    int unplayed = 0;
    const auto take = [&](const Outcome& outcome) {
        unplayed += outcome.wasPlayed() ? 0 : 1;
        if (arguments.has("json"))
            printOrThrow(outcome.toJson());
        else
            standings.add(outcome);
    };
    for (const QString& path : arguments.all("merge"))
        readOutcomes(path, take);
    if (arguments.has("merge") && standings.tables().empty())
        throw BadInput(QObject::tr("%1 holds no match").arg(arguments.all("merge").front()));
    const bool complete = arguments.has("merge") || playTournament(arguments, take);
    for (const Standings::Table& table : standings.tables())
        printOrThrow(formatTable(table));
    if (unplayed > 0)
        printProgress(QObject::tr("Matches that were not played, because a bot never logged in: %1").arg(unplayed));
    return complete && unplayed == 0 ? Done : Failed;
}

} // namespace

Subcommand arenaCommand()
{
    Arguments arguments("beetledeck-cli arena SERVER [options]",
                        QObject::tr("Plays matches of SERVER (A1 to C3) in this process, the same seeds for every\n"
                                    "entrant, and says whether each is better or worse than the first."),
                        {"beetledeck-cli arena A1 --seeds 1-20",
                         "beetledeck-cli arena A2 --entrant chaser --entrant pilot --together --vary caves=100,1000",
                         "beetledeck-cli arena A1 --entrant pilot --entrant 'bot:./my_bot {host} {port} {login}'",
                         "beetledeck-cli arena A1 --entrant 'mine=bot:./my_bot {port} {depth}' --sweep depth=1,2,3",
                         "beetledeck-cli arena A2 --tune horizon=2..9 --tune rivalry=0..2",
                         "beetledeck-cli arena C1 --seeds 51-100 --json > second.jsonl",
                         "beetledeck-cli arena --merge first.jsonl --merge second.jsonl"});
    arguments.addOption("entrant", "PLAYER", QObject::tr("Who is measured; may be repeated (default: pilot)"));
    arguments.addFlag("together", QObject::tr("Put the entrants in one match, head to head"));
    arguments.addInteger("rivals", "N", 0, arena::mostTeams - 1,
                         QObject::tr("The other teams in each match (default: 7)"));
    arguments.addOption("field", "PLAYER", QObject::tr("Who plays them, in turn; may be repeated"));
    arguments.addOption("seeds", "FIRST-LAST", QObject::tr("The worlds' seeds, or a single one (default: 1-10)"));
    arguments.addFlag("until-decided", QObject::tr("Stop once a sequential test has a verdict (default seeds: 1-200)"));
    arguments.addInteger("turns", "N", 1, 10'000'000, QObject::tr("The length of a match (default: 1000)"));
    arguments.addInteger("calls", "N", 6, 100'000, QObject::tr("Every team's calls a turn (default: the server's)"));
    arguments.addOption("set", "NAME=VALUE", QObject::tr("Change the world or the players; may be repeated"));
    arguments.addOption("sweep", "NAME=A,B,...", QObject::tr("Enter a player with each value; may be repeated"));
    arguments.addOption("tune", "NAME=LOW..HIGH",
                        QObject::tr("Search for the best value; may be repeated (default seeds: 1-100)"));
    arguments.addOption("state-dir", "DIR",
                        QObject::tr("Where --tune saves its progress (default: the current folder)"));
    arguments.addOption("vary", "NAME=A,B,...", QObject::tr("Play a world with each value; may be repeated"));
    arguments.addOption("pictures", "DIR", QObject::tr("Pictures for the puzzles (default: painted scenes)"));
    arguments.addReal("bot-timeout", "SECONDS", 0.01, 86'400,
                      QObject::tr("The time that a bot may take over a turn (default: 10)"));
    arguments.addOption("journals", "DIR", QObject::tr("Keep each entrant's journal of each match there"));
    arguments.addInteger("jobs", "N", 1, 1024, QObject::tr("Matches to play at once (default: one a core)"));
    arguments.addFlag("json", QObject::tr("Print a line of JSON a match, instead of the tables"));
    arguments.addOption("merge", "FILE", QObject::tr("Play nothing: sum up lines saved from --json; may be repeated"));
    addServerNames(arguments);
    QString players = QObject::tr("A PLAYER is pilot, pilot:NAME=VALUE,NAME=VALUE or a sparring rival:") + '\n';
    for (const Task* task : allTasks())
        players += QString("  %1 %2\n").arg(task->title().leftJustified(24), task->rivalNames().join(", "));
    players += QObject::tr("It may also be bot:COMMAND, a program of yours. {host}, {port}, {login} and {archives}\n"
                           "in COMMAND are filled in, and the password is in BEETLEDECK_PASSWORD.");
    players += '\n' + QObject::tr("Any other {NAME} is a parameter of the bot. A short name for tables and files may\n"
                                  "come first, as in mine=bot:COMMAND.");
    arguments.addNotes(players);
    for (const Task* task : allTasks()) {
        arguments.addSettingsHelp(QObject::tr("Settings of a %1 world:").arg(task->title()), task->worldParameters());
        arguments.addSettingsHelp(QObject::tr("Parameters of the %1 pilot:").arg(task->title()),
                                  task->pilotParameters());
    }
    return {arguments, runArena};
}

} // namespace beetledeck::cli
