#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "base/bot_command.h"
#include "games/arena/standings.h"
#include "games/arena/tournament.h"
#include "host/arena/team_runners.h"
#include "platform/process_signals.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QThread>

#include <cerrno>
#include <cstdio>

namespace beetledeck::cli {
namespace {

using arena::Entrant;
using arena::mostMatches;
using arena::Outcome;
using arena::Standings;
using arena::Tournament;

void readSeeds(const QString& text, Tournament& tournament)
{
    const auto range = QRegularExpression("^([0-9]{1,15})(?:-([0-9]{1,15}))?$").match(text.trimmed());
    const qint64 first = range.captured(1).toLongLong();
    const qint64 last = range.captured(range.lastCapturedIndex()).toLongLong();
    if (!range.hasMatch() || last < first || last - first >= mostMatches)
        throw BadInput(QObject::tr("--seeds takes a seed or a rising range of up to %1, such as 1-20, not '%2'")
                           .arg(QString::number(mostMatches), text));
    tournament.firstSeed = first;
    tournament.seeds = static_cast<int>(last - first + 1);
}

Entrant readPlayer(const QString& text, const Task& task, const Settings& pilot)
{
    Entrant player = Entrant::read(text, task, pilot);
    // An invalid command is refused now, not when its first match comes up.
    if (!player.botCommand.isEmpty())
        static_cast<void>(BotCommand(player.botCommand));
    return player;
}

Tournament readTournament(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw BadInput(QObject::tr("Name one server, such as A1. See --help."));
    Tournament tournament{Profile::standard(allTasks()).server(arguments.positional().front()).kind};
    ServerKind& kind = tournament.kind;
    kind.preset.calls = static_cast<int>(arguments.integer("calls").value_or(kind.preset.calls));
    tournament.turns = static_cast<int>(arguments.integer("turns").value_or(tournament.turns));
    tournament.together = arguments.has("together");
    tournament.pictures = arguments.text("pictures").value_or("");
    tournament.untilDecided = arguments.has("until-decided");
    readSeeds(arguments.text("seeds").value_or(tournament.untilDecided ? QString("1-200") : QString("1-10")),
              tournament);

    Settings world = kind.worldSettings();
    Settings pilot = kind.pilotSettings();
    arguments.applySettings("set", {&world, &pilot});
    // The world's name includes every option that affects the scores, so that --merge pools only comparable runs.
    QStringList name = QStringList(kind.preset.name) + arguments.all("set");
    if (arguments.has("calls"))
        name << QString("calls=%1").arg(kind.preset.calls);
    if (arguments.has("pictures"))
        name << "pictures=" + QFileInfo(QDir(tournament.pictures).absolutePath()).fileName();
    tournament.worlds = {{name.join(' '), world}};
    for (const QString& values : arguments.all("vary"))
        tournament.worlds = vary(tournament.worlds, values);

    for (const QString& text : arguments.has("entrant") ? arguments.all("entrant") : QStringList("pilot"))
        tournament.entrants.push_back(readPlayer(text, *kind.task, pilot));
    for (const QString& values : arguments.all("sweep"))
        tournament.entrants = sweep(tournament.entrants, values);

    std::vector<Entrant> rivals;
    for (const QString& text : arguments.has("field") ? arguments.all("field") : kind.task->rivalsIn(world))
        rivals.push_back(readPlayer(text, *kind.task, pilot));
    const qint64 count = arguments.integer("rivals").value_or(7);
    for (int rival = 0; rival < count; ++rival)
        tournament.field.push_back(rivals[rival % rivals.size()]);

    arena::TeamRunnerOptions runners{.journals = arguments.text("journals").value_or("")};
    if (const auto seconds = arguments.real("bot-timeout"))
        runners.botTurnLimit = net::Seconds(*seconds);
    tournament.makeRunner = teamRunnerFactory(runners);
    return tournament;
}

/// Throws if the line cannot be written, because the results of further matches would be lost too.
void printOrThrow(const QString& text)
{
    if (std::fputs((text + '\n').toLocal8Bit().constData(), stdout) != EOF && std::fflush(stdout) == 0)
        return;
    const QString cause = qt_error_string(errno);
    throw std::runtime_error(
        QObject::tr("The results could not be written to standard output: %1").arg(cause).toStdString());
}

using OutcomeSink = std::function<void(const Outcome&)>;

void readOutcomes(const QString& path, const OutcomeSink& take)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(QObject::tr("Cannot read %1: %2").arg(path, file.errorString()));
    constexpr int longestLine = 1 << 20;
    int matches = 0;
    for (int number = 1; !file.atEnd(); ++number) {
        const QByteArray text = file.readLine(longestLine);
        if (file.atEnd() && text.startsWith('{') && !text.endsWith('\n') && QJsonDocument::fromJson(text).isNull()) {
            printProgress(
                QObject::tr("%1:%2: the last line is cut short, and is left out").arg(path, QString::number(number)));
            return;
        }
        try {
            if (const QByteArray line = text.trimmed(); !line.isEmpty()) {
                take(Outcome::fromJson(line));
                ++matches;
            }
        } catch (const BadInput& error) {
            throw BadInput(QString("%1:%2: %3").arg(path, QString::number(number), error.message()));
        }
    }
    if (matches == 0)
        throw BadInput(QObject::tr("%1 holds no match").arg(path));
}

/// Prints only each player's first few faults, so that a bot that fails in every match does not flood the terminal.
void printFaults(const Outcome& outcome, std::map<QString, int>& faultCounts)
{
    constexpr int mostPrinted = 3;
    for (const auto* teams : {&outcome.entrants, &outcome.field}) {
        for (const auto& [name, score, fault] : *teams) {
            if (!fault || ++faultCounts[name] > mostPrinted)
                continue;
            printProgress(QObject::tr("%1, seed %2, turn %3: %4 %5")
                              .arg(outcome.world, QString::number(outcome.seed),
                                   QString::number(outcome.turns - fault->turnsLost), name, fault->description));
            if (faultCounts[name] == mostPrinted)
                printProgress(QObject::tr("Further failures of %1 are only counted").arg(name));
        }
    }
}

/// False if a signal cut the tournament short.
bool playTournament(const Arguments& arguments, const OutcomeSink& take)
{
    const Tournament tournament = readTournament(arguments);
    tournament.check();
    const int wanted = std::min(tournament.matches(),
                                static_cast<int>(arguments.integer("jobs").value_or(QThread::idealThreadCount())));
    const int jobs = arena::jobsWithinFileLimit(tournament, arguments.has("journals"), wanted);
    if (jobs < wanted)
        printProgress(QObject::tr("The limit on open files (ulimit -n) lowers --jobs to %1").arg(jobs));
    QElapsedTimer timer;
    timer.start();
    qint64 nextLineMs = 2000;
    int ended = 0;
    std::map<QString, int> faultCounts;
    const auto matchEnded = [&](const Outcome& outcome) {
        ++ended;
        printFaults(outcome, faultCounts);
        take(outcome);
    };
    const auto advanced = [&](double share) {
        if (stopSignalled())
            throw Cancelled();
        if (timer.elapsed() < nextLineMs || share <= 0 || share >= 1)
            return;
        nextLineMs += std::min<qint64>(nextLineMs, 30'000);
        printProgress(QObject::tr("%1% done, %2 of %3 matches, about %4 s left")
                          .arg(static_cast<int>(100 * share))
                          .arg(ended)
                          .arg(tournament.matches())
                          .arg(static_cast<double>(timer.elapsed()) * (1 - share) / share / 1000, 0, 'f', 0));
    };
    quitOnSignals();
    try {
        run(tournament, jobs, {matchEnded, advanced});
    } catch (const Cancelled&) {
        printProgress(QObject::tr("Stopped after %1 of %2 matches").arg(ended).arg(tournament.matches()));
        return false;
    }
    return true;
}

ExitStatus runArena(const Arguments& arguments)
{
    if (arguments.has("merge") && (!arguments.positional().isEmpty() || arguments.has("json")))
        throw BadInput(QObject::tr("--merge takes neither a server nor --json"));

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
    arguments.addOption("set", "NAME=VALUE", QObject::tr("Change the world or the pilot; may be repeated"));
    arguments.addOption("sweep", "NAME=A,B,...", QObject::tr("Enter the pilot with each value; may be repeated"));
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
    arguments.addNotes(players);
    for (const Task* task : allTasks()) {
        arguments.addSettingsHelp(QObject::tr("Settings of a %1 world:").arg(task->title()), task->worldParameters());
        arguments.addSettingsHelp(QObject::tr("Parameters of the %1 pilot:").arg(task->title()),
                                  task->pilotParameters());
    }
    return {arguments, runArena};
}

} // namespace beetledeck::cli
