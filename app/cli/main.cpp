#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"

#include <QCoreApplication>

namespace beetledeck::cli {
namespace {

struct Subcommand {
    QString name;
    ExitStatus (*run)(const QStringList&);
    QString summary;
    bool keepsTurns = false; ///< so it must never wait for the terminal
};

ExitStatus dispatch(const QStringList& words)
{
    const std::vector<Subcommand> subcommands = {
        {"play", play, QObject::tr("Let the autopilots play, without a window"), true},
        {"check", check, QObject::tr("Try the servers, the archives and the disk before a contest")},
        {"relay", relay, QObject::tr("Let your own bot play, with the pilot standing by"), true},
        {"export", exportCommand, QObject::tr("Print a journal's figures or its wire log")},
        {"serve", serve, QObject::tr("Run practice servers, or a contest of your own"), true},
        {"arena", holdArena, QObject::tr("Measure pilots against each other, in this process")},
        {"solve", solve, QObject::tr("Put a shuffled picture together")},
        {"scramble", scramble, QObject::tr("Make a puzzle of a picture")},
        {"robots", robots, QObject::tr("Drill: move a swarm of robots, or find its picture")},
        {"checkers", checkers, QObject::tr("Drill: judge a move in English draughts")},
    };
    QString list = QObject::tr("Commands (each has its own --help):") + '\n';
    for (const Subcommand& subcommand : subcommands) {
        if (words.value(1).toLower() == subcommand.name) {
            if (subcommand.keepsTurns)
                printInBackground();
            return subcommand.run(words.mid(1));
        }
        list += QString("  %1 %2\n").arg(subcommand.name.leftJustified(10), subcommand.summary);
    }
    Arguments arguments("beetledeck-cli COMMAND ...", QObject::tr("Beetledeck without its window."),
                        {"beetledeck-cli serve A1 --team us:secret --rivals 3",
                         "BEETLEDECK_PASSWORD=secret beetledeck-cli play A1 --login us"});
    arguments.addNotes(list);
    if (!arguments.parse(words.mid(0, 2)))
        return Done;
    const QString fault =
        words.size() < 2 ? QObject::tr("Name a command.") : QObject::tr("There is no command '%1'.").arg(words[1]);
    throw BadInput(fault + '\n' + list.trimmed());
}

ExitStatus run(const QStringList& words)
{
    try {
        const ExitStatus status = dispatch(words);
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
    const QCoreApplication application(argc, argv);
    identifyApplication();
    const ExitStatus status = cli::run(QCoreApplication::arguments());
    finishPrinting();
    return status;
}
