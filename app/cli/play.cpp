#include "app/cli/client_runner.h"
#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "base/bad_input.h"

namespace beetledeck::cli {
namespace {

ExitStatus runPlay(const Arguments& arguments)
{
    printInBackground();
    const std::vector<ClientConfig> clients = makeClientConfigs(arguments, readProfile(arguments));
    if (std::ranges::any_of(clients, [](const ClientConfig& client) { return !client.kind.task->hasRules(); }))
        throw BadInput(QObject::tr("Another game has no pilot. Use relay, with a bot of your own"));
    return runClients(clients);
}

} // namespace

Subcommand playCommand()
{
    Arguments arguments(
        "beetledeck-cli play SERVER... [options]",
        QObject::tr("Plays each SERVER (A1 to C3, or a name in the profile) on autopilot until stopped,\n"
                    "then prints its turn and score."),
        {"beetledeck-cli play A1 A2 A3 --host contest.example --login us",
         "beetledeck-cli play B1 C1 --profile finals.toml --turns 500"});
    addConnectionOptions(arguments);
    return {arguments, runPlay};
}

} // namespace beetledeck::cli
