#include "app/cli/seat_runner.h"
#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"

namespace beetledeck::cli {

ExitStatus play(const QStringList& words)
{
    Arguments arguments(
        "beetledeck-cli play SERVER... [options]",
        QObject::tr("Plays each SERVER (A1 to C3, or a name in the profile) on autopilot until stopped,\n"
                    "then prints its turn and score."),
        {"beetledeck-cli play A1 A2 A3 --host contest.example --login us",
         "beetledeck-cli play B1 C1 --profile finals.toml --turns 500"});
    addConnectionOptions(arguments);
    return arguments.parse(words) ? runSeats(chooseSeats(arguments)) : Done;
}

} // namespace beetledeck::cli
