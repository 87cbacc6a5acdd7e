#include "app/cli/bot_prompts.h"
#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "base/bot_command.h"
#include "base/thread_bound.h"
#include "client/alerts/alert_log.h"
#include "client/client.h"
#include "client/model/server_health.h"
#include "platform/process_signals.h"
#include "platform/sleep_inhibitor.h"

#include <QCoreApplication>

namespace beetledeck::cli {
namespace {

QString scoreLine(const QString& server, int turn, double score)
{
    return QString("%1 turn %2 score %3").arg(server).arg(turn).arg(score, 0, 'g', 12);
}

/// Prints how often each repeated alert was raised, in alphabetical order.
void printRepeatedAlerts(const AlertLog& alerts)
{
    std::map<QString, int> counts;
    for (const AlertLog::Entry& entry : alerts.entries())
        counts[entry.server + ": " + entry.latest.text] = entry.count;
    for (const auto& [line, count] : counts) {
        if (count > 1)
            printProgress(QString("%1 (×%2)").arg(line).arg(count));
    }
}

/// `setOver` is told when the contest is over, and again if the server comes back after all.
std::unique_ptr<Client> makeLoggingClient(const ClientConfig& config, const std::function<void(bool)>& setOver)
{
    constexpr int turnsBetweenLines = 100;
    const QString server = config.kind.preset.name;
    auto client = makeClient(config, net::systemClock());
    QObject::connect(client.get(), &Client::turnEnded, [server](const Sample& sample) {
        if (sample.turn % turnsBetweenLines == 0)
            printProgress(scoreLine(server, sample.turn, sample.score));
    });
    QObject::connect(client.get(), &Client::botSaid, [server](const BotLine& line) {
        // The terminal has shown the prompt and the typing already.
        if (line.source != BotLine::Source::Input)
            printProgress(QString("%1 %2| %3").arg(server).arg(line.turn).arg(line.text));
    });
    const auto isOver = std::make_shared<bool>(false);
    QObject::connect(client.get(), &Client::linked, [server, isOver, setOver] {
        printProgress(QObject::tr("%1: connected").arg(server));
        if (std::exchange(*isOver, false))
            setOver(false);
    });
    QObject::connect(client.get(), &Client::changed, [server, own = client.get(), isOver, setOver] {
        // status() is too slow to call on every change, so the cheap checks come first.
        if (*isOver || !own->isPastTheEnd() || !isContestOver(own->status()))
            return;
        setOver(*isOver = true);
        printProgress(QObject::tr("%1: the contest is over, with a last reported score of %L2")
                          .arg(server)
                          .arg(own->status().score, 0, 'g', 12));
    });
    if (const int turn = client->status().turn; turn > 0)
        printProgress(QObject::tr("%1: resumed from the journal, at turn %2").arg(server).arg(turn));
    if (config.mode == Mode::External) {
        client->openRelay();
        printResult(QString("%1 listening on %2:%3")
                        .arg(server, config.relay.address, QString::number(client->status().relayPort)));
    }
    return client;
}

/// Runs each client on its own thread until all have finished or a stop signal arrives, then prints their scores.
/// Throws BadInput if one cannot start.
ExitStatus runClients(const std::vector<ClientConfig>& configs)
{
    quitOnSignals();
    QObject context;
    AlertLog alerts(AlertLog::GroupBy::Text);
    QSet<QString> ended;
    ExitStatus status = Done;
    const QString reason = QObject::tr("A contest is being played");
    std::optional<SleepInhibitor> staysAwake(std::in_place, reason);
    std::size_t clientsOver = 0;
    const auto setOver = [&](bool isOver) {
        QMetaObject::invokeMethod(&context, [&, isOver] {
            clientsOver = isOver ? clientsOver + 1 : clientsOver - 1;
            if (clientsOver == configs.size())
                staysAwake.reset();
            else if (!staysAwake)
                staysAwake.emplace(reason);
        });
    };
    BotPrompts prompts;
    std::vector<std::unique_ptr<ThreadBound<Client>>> clients;
    for (const ClientConfig& config : configs) {
        const QString name = config.kind.preset.name;
        const auto make = [&] { return makeLoggingClient(config, setOver); };
        const Client* client = clients.emplace_back(std::make_unique<ThreadBound<Client>>(name, make))->object();
        prompts.follow(name, *clients.back());
        const auto end = [&, name] {
            ended << name;
            if (ended.size() == std::ssize(configs))
                QCoreApplication::exit();
        };
        QObject::connect(client, &Client::finished, &context, end);
        QObject::connect(client, &Client::alerted, &context, [&, name, end](const Alert& alert) {
            if (alerts.raise(name, alert) == 1)
                printProgress(name + ": " + alert.text);
            if (alert.kind == Alert::Kind::LoginRefused) {
                status = Failed;
                end();
            }
        });
    }
    for (const auto& client : clients)
        client->post(&Client::start);
    QCoreApplication::exec();
    for (std::size_t index = 0; index < clients.size(); ++index) {
        clients[index]->call([&](Client& client) {
            if (const int missing = client.flushJournal()) {
                printProgress(QObject::tr("%1: the journal lacks %n of its entries", nullptr, missing)
                                  .arg(configs[index].kind.preset.name));
                status = Failed;
            }
        });
    }
    QCoreApplication::sendPostedEvents(&context);
    printRepeatedAlerts(alerts);

    for (std::size_t index = 0; index < clients.size(); ++index) {
        clients[index]->call([&](Client& client) {
            if (const ClientStatus last = client.status(); last.link != net::LinkState::Rejected)
                printResult(scoreLine(configs[index].kind.preset.name, last.turn, last.score));
        });
    }
    return status;
}

ExitStatus runPlay(const Arguments& arguments)
{
    printInBackground();
    const Profile profile = readProfile(arguments);
    if (!profile.pilots)
        throw BadInput(QObject::tr("This contest is played without pilots (the profile says pilots = false). Run your "
                                   "own bot with 'beetledeck-cli relay SERVER --profile FILE --bot COMMAND', or play "
                                   "by hand with 'beetledeck --profile FILE'"));
    const std::vector<ClientConfig> clients = makeClientConfigs(arguments, profile);
    if (std::ranges::any_of(clients, [](const ClientConfig& client) { return !client.kind.task->hasRules(); }))
        throw BadInput(QObject::tr("Another game has no pilot. Use relay, with a bot of your own"));
    return runClients(clients);
}

ExitStatus runRelay(const Arguments& arguments)
{
    printInBackground();
    const bool never = arguments.text("takeover").value_or("").trimmed().toLower() == "never";
    const auto takeover = never ? std::nullopt : arguments.integer("takeover");
    if (arguments.has("bot"))
        const BotCommand checked(*arguments.text("bot"));
    Profile profile = readProfile(arguments);
    auto port = arguments.integer("listen", 65536 - std::ssize(profile.servers));
    const auto isAnotherGame = [&](const ServerProfile& server) {
        return server.kind.task != profile.servers.front().kind.task;
    };
    if (arguments.has("bot") && arguments.positional().isEmpty() && std::ranges::any_of(profile.servers, isAnotherGame))
        throw BadInput(QObject::tr("The profile has several games, so name the servers that this bot plays"));
    if (takeover && !profile.pilots)
        printProgress(QObject::tr("This contest is played without pilots, so none takes over"));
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

Subcommand playCommand()
{
    Arguments arguments(
        "beetledeck-cli play [SERVER...] [options]",
        QObject::tr("Plays each SERVER (A1 to C3, or a name in the profile) on autopilot until stopped,\n"
                    "then prints its turn and score."),
        {"beetledeck-cli play A1 A2 A3 --host contest.example --login us",
         "beetledeck-cli play --profile finals.toml --turns 500"});
    addConnectionOptions(arguments);
    return {arguments, runPlay};
}

Subcommand relayCommand()
{
    Arguments arguments(
        "beetledeck-cli relay [SERVER...] [options]",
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
