#include "app/cli/client_runner.h"
#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "base/bot_command.h"

namespace beetledeck::cli {
namespace {

ExitStatus runRelay(const Arguments& arguments)
{
    printInBackground();
    auto port = arguments.integer("listen", 65536 - arguments.positional().size());
    const bool never = arguments.text("takeover").value_or("").trimmed().toLower() == "never";
    const auto takeover = never ? std::nullopt : arguments.integer("takeover");
    if (arguments.has("bot"))
        const BotCommand checked(*arguments.text("bot"));
    Profile profile = readProfile(arguments);
    profile.takeoverTurns = static_cast<int>(takeover.value_or(profile.takeoverTurns));
    for (ServerProfile& server : profile.servers) {
        server.mode = Mode::External;
        server.relayPort = static_cast<int>(port.value_or(server.relayPort));
        server.bot = arguments.text("bot").value_or(server.bot);
        server.watchesBot &= !arguments.has("no-watch");
        if (arguments.has("takeover"))
            server.standIn = !never;
        if (port > 0)
            ++*port;
    }
    std::vector<ClientConfig> clients = makeClientConfigs(arguments, profile);
    for (ClientConfig& client : clients)
        client.relay.address = arguments.text("bind").value_or(client.relay.address);
    return runClients(clients);
}

} // namespace

Subcommand relayCommand()
{
    Arguments arguments(
        "beetledeck-cli relay SERVER... [options]",
        QObject::tr("Lets your own bot play SERVER through a local port, with the same login and protocol.\n"
                    "Its exchanges are journalled, and the pilot stands in while it is quiet.\n"
                    "The SERVER 'other' is any game with the same session: its bytes pass unchanged."),
        {"beetledeck-cli relay A1 --listen 21000 --host contest.example --login us",
         "beetledeck-cli relay A1 --login us --bot './bot {host} {port} {login}' --takeover never",
         "beetledeck-cli relay other --host contest.example --port 20000"});
    arguments.addInteger("listen", "PORT", 0, 65535,
                         QObject::tr("The first port for bots; further ones count up; 0 picks free ones"));
    arguments.addOption("bind", "ADDRESS", QObject::tr("The address to listen on (default: 127.0.0.1)"));
    arguments.addInteger("takeover", "TURNS", 1, 100'000,
                         QObject::tr("The quiet turns after which the pilot takes over, or never (default: 5)"));
    arguments.addOption(
        "bot", "COMMAND",
        QObject::tr("Start this, and again after a crash; {host}, {port}, {login} and {archives} are filled in"));
    arguments.addFlag("no-watch", QObject::tr("Do not restart the bot when its file changes"));
    addConnectionOptions(arguments);
    return {arguments, runRelay};
}

} // namespace beetledeck::cli
