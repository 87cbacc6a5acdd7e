#include "app/cli/client_runner.h"
#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "base/bot_command.h"

namespace beetledeck::cli {

ExitStatus relay(const QStringList& words)
{
    Arguments arguments(
        "beetledeck-cli relay SERVER... [options]",
        QObject::tr("Lets your own bot play SERVER through a local port, with the same login and protocol.\n"
                    "Its exchanges are journalled, and the pilot stands in while it is quiet.\n"
                    "The SERVER 'other' is any game with the same session: its bytes pass unchanged."),
        {"beetledeck-cli relay A1 --listen 21000 --host contest.example --login us",
         "beetledeck-cli relay A1 --login us --bot './bot {host} {port} {login}' --takeover never",
         "beetledeck-cli relay other --host contest.example --port 20000"});
    arguments.addOption("listen", "PORT",
                        QObject::tr("The first port for bots; further ones count up; 0 picks free ones"));
    arguments.addOption("bind", "ADDRESS", QObject::tr("The address to listen on (default: 127.0.0.1)"));
    arguments.addOption("takeover", "TURNS",
                        QObject::tr("The quiet turns after which the pilot takes over, or never (default: 5)"));
    arguments.addOption(
        "bot", "COMMAND",
        QObject::tr("Start this, and again after a crash; {host}, {port}, {login} and {archives} are filled in"));
    arguments.addOption("no-watch", "", QObject::tr("Do not restart the bot when its file changes"));
    addConnectionOptions(arguments);
    if (!arguments.parse(words))
        return Done;
    auto port = arguments.integer("listen", 0, 65536 - std::max<qsizetype>(arguments.positional().size(), 1));
    const bool never = arguments.text("takeover").value_or("").trimmed().toLower() == "never";
    const auto takeover = never ? std::nullopt : arguments.integer("takeover", 1, 100'000);
    if (arguments.has("bot"))
        const BotCommand checked(*arguments.text("bot"));
    std::vector<ClientConfig> clients = chooseClients(arguments);
    for (ClientConfig& client : clients) {
        client.mode = Mode::External;
        client.relay = {arguments.text("bind").value_or(client.relay.address),
                        static_cast<quint16>(port.value_or(client.relay.port)),
                        static_cast<int>(takeover.value_or(client.relay.takeoverTurns))};
        client.bot.command = arguments.text("bot").value_or(client.bot.command);
        client.bot.watchesFile &= !arguments.has("no-watch");
        if (arguments.has("takeover"))
            client.bot.pilotStandsIn = !never;
        if (port > 0)
            ++*port;
    }
    return runClients(clients);
}

} // namespace beetledeck::cli
