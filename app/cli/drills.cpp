#include "app/cli/subcommands.h"
#include "base/bad_input.h"
#include "games/drills/checkers.h"
#include "games/drills/robots.h"

namespace beetledeck::cli {
namespace {

ExitStatus runRobots(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw BadInput(QObject::tr("Name one file of robots. See --help."));
    if (arguments.has("picture") && arguments.has("seconds"))
        throw BadInput(QObject::tr("--picture finds its own second, so it does not go with --seconds"));
    const qint64 seconds = arguments.integer("seconds").value_or(100);
    const auto size =
        arguments.has("size") ? std::optional(drills::parseFieldSize(*arguments.text("size"))) : std::nullopt;
    const drills::Swarm swarm = drills::parseSwarm(drills::readSwarmFile(arguments.positional().front()), size);
    if (!arguments.has("picture")) {
        printResult(QString::number(drills::productOf(drills::quadrantCounts(swarm.placesAt(seconds), swarm.field))));
        return Done;
    }

    const int tightest = drills::Spread(swarm).tightestSecond();
    std::vector<std::vector<int>> columnsByRow(swarm.field.height());
    for (const QPoint place : swarm.placesAt(tightest))
        columnsByRow[place.y()].push_back(place.x());
    printResult(QString::number(tightest));
    for (const std::vector<int>& columns : columnsByRow) {
        QString row(swarm.field.width(), '.');
        for (const int column : columns)
            row[column] = '#';
        printResult(row);
    }
    return Done;
}

ExitStatus runCheckers(const Arguments& arguments)
{
    if (!arguments.positional().isEmpty())
        throw BadInput(QObject::tr("Unexpected argument '%1'. See --help.").arg(arguments.positional().front()));
    if (!arguments.has("white") || arguments.all("move").size() != 1)
        throw BadInput(QObject::tr("Give --white and one --move. See --help."));
    const drills::Path move = drills::parsePath(*arguments.text("move"));
    const drills::Verdict verdict =
        drills::judge(drills::parsePosition(arguments.all("black").join(','), arguments.all("white").join(',')), move);
    printResult(verdict.legal() ? "legal: " + verdict.pathText() : "illegal: " + QString::fromUtf8(verdict.reason));
    return Done;
}

} // namespace

Subcommand robotsCommand()
{
    Arguments arguments(
        "beetledeck-cli robots FILE [options]",
        QObject::tr("Moves the robots of FILE, one a line as p=X,Y v=DX,DY, on a field that wraps around,\n"
                    "and prints the product of the counts in its four quadrants."),
        {"beetledeck-cli robots swarm.txt --size 11x7", "beetledeck-cli robots swarm.txt --picture"});
    arguments.addOption("size", "WxH", QObject::tr("The field (default: the smallest that holds the robots)"));
    arguments.addInteger("seconds", "N", 0, std::numeric_limits<qint64>::max(),
                         QObject::tr("How long the robots move (default: 100)"));
    arguments.addFlag("picture", QObject::tr("Print the first second of the tightest swarm instead, then that frame"));
    return {arguments, runRobots};
}

Subcommand checkersCommand()
{
    Arguments arguments(
        "beetledeck-cli checkers [--black SQUARES] --white SQUARES --move FROM-TO",
        QObject::tr("Judges a white man's move in English draughts: prints legal with the path, or illegal\n"
                    "with the reason. Squares are numbered 1 to 32 from the top, and white moves up."),
        {"beetledeck-cli checkers --black 7,14 --white 17 --move 17-3"});
    arguments.addOption("black", "SQUARES", QObject::tr("The black men, separated by commas"));
    arguments.addOption("white", "SQUARES", QObject::tr("The white men, separated by commas"));
    arguments.addOption("move", "FROM-TO", QObject::tr("The move's first and last square, or all of them: 17-10-3"));
    return {arguments, runCheckers};
}

} // namespace beetledeck::cli
