#include "app/cli/arena/options.h"

#include "app/product.h"
#include "base/bad_input.h"
#include "host/arena/team_runners.h"
#include "storage/profile/profile.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

namespace beetledeck::cli {
namespace {

using arena::Entrant;
using arena::mostMatches;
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

/// `pilot` already has the values of --set. A bot gets them here.
std::vector<Entrant> readPlayers(const QStringList& texts, const Task& task, const Settings& pilot,
                                 const QStringList& assignments)
{
    std::vector<Entrant> players;
    for (const QString& text : texts) {
        Entrant& player = players.emplace_back(Entrant::read(text, task, pilot));
        for (const QString& assignment : assignments) {
            if (const auto [name, value] = arena::splitAssignment(assignment); player.isBot() && player.takes(name))
                player.set(name, value);
        }
    }
    return players;
}

/// Applies --set to the world and the pilot. A name that neither has must be a placeholder in a bot's command.
void readSettings(const Arguments& arguments, const Task& task, Settings& world, Settings& pilot)
{
    const std::vector<Entrant> players =
        readPlayers(arguments.all("entrant") + arguments.all("field"), task, pilot, {});
    for (const QString& assignment : arguments.all("set")) {
        const auto [name, value] = arena::splitAssignment(assignment);
        const bool isTaken = std::ranges::any_of(
            players, [&parameter = name](const Entrant& player) { return player.takes(parameter); });
        if (pilot.has(name))
            pilot.setFromText(name, value);
        // For an unknown name, this throws an error that lists the world's settings.
        if (world.has(name) || !(pilot.has(name) || isTaken))
            world.setFromText(name, value);
    }
}

} // namespace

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
    const QString usualSeeds = tournament.untilDecided ? QString("1-200") : QString("1-10");
    readSeeds(arguments.text("seeds").value_or(arguments.has("tune") ? QString("1-100") : usualSeeds), tournament);

    Settings world = kind.worldSettings();
    Settings pilot = kind.pilotSettings();
    readSettings(arguments, *kind.task, world, pilot);
    // The world's name includes every option that affects the scores, so that --merge pools only comparable runs.
    QStringList name = QStringList(kind.preset.name) + arguments.all("set");
    // For a parameter that is tuned, --set gives only the starting value.
    for (const QString& range : arguments.all("tune"))
        name.removeIf([&](const QString& word) { return word.startsWith(range.section('=', 0, 0) + '='); });
    if (arguments.has("calls"))
        name << QString("calls=%1").arg(kind.preset.calls);
    if (arguments.has("pictures"))
        name << "pictures=" + QFileInfo(QDir(tournament.pictures).absolutePath()).fileName();
    tournament.worlds = {{name.join(' '), world}};
    for (const QString& values : arguments.all("vary"))
        tournament.worlds = vary(tournament.worlds, values);

    const auto players = [&](const QString& option, const QStringList& usual) {
        return readPlayers(arguments.has(option) ? arguments.all(option) : usual, *kind.task, pilot,
                           arguments.all("set"));
    };
    tournament.entrants = players("entrant", {"pilot"});
    for (const QString& values : arguments.all("sweep"))
        tournament.entrants = sweep(tournament.entrants, values);

    const std::vector<Entrant> rivals = players("field", kind.task->rivalsIn(world));
    const qint64 count = arguments.integer("rivals").value_or(7);
    for (int rival = 0; rival < count; ++rival)
        tournament.field.push_back(rivals[rival % rivals.size()]);

    arena::TeamRunnerOptions runners{.journals = arguments.text("journals").value_or("")};
    if (const auto seconds = arguments.real("bot-timeout"))
        runners.botTurnLimit = net::Seconds(*seconds);
    tournament.makeRunner = teamRunnerFactory(runners);
    return tournament;
}

int readJobs(const Arguments& arguments, const Tournament& tournament, int matches)
{
    const int wanted =
        std::min(matches, static_cast<int>(arguments.integer("jobs").value_or(QThread::idealThreadCount())));
    const int jobs = arena::jobsWithinFileLimit(tournament, arguments.has("journals"), wanted);
    if (jobs < wanted)
        printProgress(QObject::tr("The limit on open files (ulimit -n) lowers --jobs to %1").arg(jobs));
    return jobs;
}

} // namespace beetledeck::cli
