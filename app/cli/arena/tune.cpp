#include "app/cli/arena/tune.h"

#include "app/cli/arena/lines.h"
#include "app/cli/arena/options.h"
#include "app/cli/arena/run_monitor.h"
#include "app/cli/arena/saved_matches.h"
#include "games/arena/tuning.h"

#include <QCryptographicHash>
#include <QDir>

namespace beetledeck::cli {
namespace {

/// The name depends on every option that can change a match, so that only the same search resumes from the file.
QString searchFilePath(const Arguments& arguments, const QString& server)
{
    QStringList options;
    for (const QString& option : QStringList{"tune", "entrant", "field", "rivals", "seeds", "until-decided", "turns",
                                             "calls", "set", "vary", "pictures", "bot-timeout"})
        options << "--" + option << arguments.all(option);
    const QByteArray digest = QCryptographicHash::hash(options.join('\n').toUtf8(), QCryptographicHash::Sha256);
    return QDir(arguments.text("state-dir").value_or("."))
        .filePath(QString("tune-%1-%2.jsonl").arg(server, QString::fromLatin1(digest.first(5).toHex())));
}

void printConclusion(const arena::Tuning::Result& result)
{
    for (const arena::Standings::Table& table : result.tables)
        printOrThrow(formatTable(table));
    if (result.hasGained) {
        printOrThrow(QObject::tr("On seeds that the search did not see, the values that it found are better:"));
    } else if (result.tables.empty()) {
        printOrThrow(QObject::tr("Nothing was gained: the search ended at the starting values:"));
    } else {
        printOrThrow(QObject::tr("No gain was shown on seeds that the search did not see. More --seeds may show a "
                                 "small one.\nKeep the starting values:"));
    }
}

} // namespace

ExitStatus runTuning(const Arguments& arguments)
{
    arena::Tournament tournament = readTournament(arguments);
    std::optional<SavedMatches> saved;
    tournament.recall = [&](const auto&... key) { return saved->findEarlier(key...); };
    const arena::Tuning tuning(tournament, arguments.all("tune"));
    const int jobs = readJobs(arguments, tournament, tuning.matches());
    const QString path = searchFilePath(arguments, tournament.kind.preset.name);
    saved.emplace(path);

    printProgress(tuning.describe().join('\n'));
    printProgress(saved->earlierCount() == 0
                      ? QObject::tr("Saving each match in %1, so that the same command can resume").arg(path)
                      : QObject::tr("Resuming after match %1. If a player has changed since, stop and delete %2")
                            .arg(QString::number(saved->earlierCount()), path));
    RunMonitor monitor(tuning.matches(), saved->earlierCount());
    monitor.countEntrantsAs(tournament.entrants.front().name);
    int ended = 0;
    const auto play = [&](const arena::Tournament& part) {
        std::vector<arena::Outcome> outcomes;
        const auto matchEnded = [&](const arena::Outcome& outcome) {
            if (!outcome.wasPlayed() || saved->add(outcome))
                monitor.matchEnded(outcome);
            if (!outcome.wasPlayed())
                throw std::runtime_error(QObject::tr("The search cannot go on: a bot never logged in").toStdString());
            if (arguments.has("json"))
                printOrThrow(outcome.toJson());
            outcomes.push_back(outcome);
        };
        run(part, jobs,
            {matchEnded, [&](double share) { monitor.advanced((ended + share * part.matches()) / tuning.matches()); }});
        ended += part.matches();
        return outcomes;
    };
    try {
        const arena::Tuning::Result result = tuning.run(play, [&](int round, const QString& values) {
            printProgress(QObject::tr("Round %1 of %2: %3").arg(round).arg(tuning.rounds()).arg(values));
        });
        monitor.printFaultCounts();
        if (!arguments.has("json"))
            printConclusion(result);
        printOrThrow(result.hasGained ? result.found : result.start);
    } catch (const Cancelled&) {
        monitor.printStop();
        printProgress(QObject::tr("Run the same command to resume"));
        return Failed;
    }
    // A later run must not reuse these matches, because the bot may have been edited by then.
    saved->remove();
    return Done;
}

} // namespace beetledeck::cli
