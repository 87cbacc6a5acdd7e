#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"

#include <QCoreApplication>

namespace beetledeck::cli {
namespace {

ExitStatus runSubcommand(const QStringList& words)
{
    const std::vector<std::tuple<QString, Subcommand, QString>> subcommands = {
        {"play", playCommand(), QObject::tr("Let the autopilots play, without a window")},
        {"check", checkCommand(), QObject::tr("Try the servers, the archives and the disk before a contest")},
        {"relay", relayCommand(), QObject::tr("Let your own bot play, with the pilot standing by")},
        {"export", exportCommand(), QObject::tr("Print a journal's figures or its wire log")},
        {"serve", serveCommand(), QObject::tr("Run practice servers, or a contest of your own")},
        {"arena", arenaCommand(), QObject::tr("Measure pilots against each other, in this process")},
        {"solve", solveCommand(), QObject::tr("Put a shuffled picture together")},
        {"scramble", scrambleCommand(), QObject::tr("Make a puzzle of a picture")},
        {"robots", robotsCommand(), QObject::tr("Drill: move a swarm of robots, or find its picture")},
        {"checkers", checkersCommand(), QObject::tr("Drill: judge a move in English draughts")},
    };
    Arguments arguments("beetledeck-cli COMMAND ...", QObject::tr("Beetledeck without its window."),
                        {"beetledeck-cli serve A1 --team us:secret --rivals 3",
                         "BEETLEDECK_PASSWORD=secret beetledeck-cli play A1 --login us"});
    for (const auto& [name, subcommand, summary] : subcommands)
        arguments.addSubcommand(name, summary, subcommand.arguments);
    if (arguments.parse(words)) {
        for (const auto& [name, subcommand, summary] : subcommands) {
            if (subcommand.arguments.isChosen())
                return subcommand.run(subcommand.arguments);
        }
    }
    return Done;
}

ExitStatus run(const QStringList& words)
{
    try {
        const ExitStatus status = runSubcommand(words);
        if (finishPrinting())
            return status;
        printProgress("beetledeck-cli: " + QObject::tr("Some results could not be written to standard output"));
        return Failed;
    } catch (const BadInput& error) {
        printProgress("beetledeck-cli: " + error.message());
        return WrongUsage;
    } catch (const std::exception& error) {
        printProgress("beetledeck-cli: " + QString::fromUtf8(error.what()));
        return Failed;
    }
}

} // namespace
} // namespace beetledeck::cli

int main(int argc, char** argv)
{
    using namespace beetledeck;
    setUpOutput();
    const QCoreApplication application(argc, argv);
    identifyApplication();
    const ExitStatus status = cli::run(QCoreApplication::arguments());
    finishPrinting();
    return status;
}
