#include "app/cli/server_choice.h"

#include "app/product.h"
#include "base/bad_input.h"
#include "platform/files.h"
#include "platform/terminal.h"
#include "storage/profile/profile_file.h"

#include <algorithm>
#include <deque>

namespace beetledeck::cli {
namespace {

QString askPassword(const QString& login)
{
    const QString prompt = QObject::tr("Password of %1: ").arg(login);
    if (const auto typed = readPasswordFromTerminal(prompt))
        return typed->trimmed();
    printProgress(prompt);
    return readInputLine().value_or(QString()).trimmed();
}

/// With --port, the servers' ports count up from it; port 0 stays 0.
std::vector<ServerProfile> withChosenPorts(const Arguments& arguments, std::vector<ServerProfile> servers)
{
    if (const auto first = arguments.integer("port", 65536 - std::ssize(servers))) {
        for (int index = 0; index < std::ssize(servers); ++index)
            servers[index].port = *first == 0 ? 0 : static_cast<int>(*first + index);
    }
    return servers;
}

} // namespace

void addServerNames(Arguments& arguments)
{
    QString notes = QObject::tr("Servers:");
    for (const Task* task : allTasks()) {
        QStringList names;
        for (const Preset& preset : task->presets)
            names << preset.name;
        notes += QString("\n  %1 %2").arg(task->title().leftJustified(24), names.join(", "));
    }
    arguments.addNotes(notes);
}

std::vector<ServerProfile> chooseServers(const Arguments& arguments, Profile profile)
{
    const QStringList names = arguments.positional();
    if (names.isEmpty())
        throw BadInput(QObject::tr("Name at least one server, such as A1. See --help."));
    std::vector<ServerProfile> servers;
    for (const QString& name : names) {
        ServerProfile server = profile.server(name);
        if (std::ranges::count(servers, server.name(), &ServerProfile::name) > 0)
            throw BadInput(QObject::tr("%1 is named twice").arg(server.name()));
        servers.push_back(std::move(server));
    }
    return withChosenPorts(arguments, std::move(servers));
}

void addConnectionOptions(Arguments& arguments)
{
    arguments.addOption("profile", "FILE",
                        QObject::tr("A profile. If no SERVER is named, every server that it enables is taken"));
    arguments.addOption("host", "HOST", QObject::tr("The servers' host (default: 127.0.0.1)"));
    arguments.addInteger("port", "PORT", 1, 65535, QObject::tr("The first server's port; further ones count up"));
    arguments.addOption("login", "LOGIN", QObject::tr("The team's login"));
    arguments.addOption("archives", "DIR", QObject::tr("The folder of puzzle archives (default: the current one)"));
    arguments.addOption("state-dir", "DIR",
                        QObject::tr("The folder of the journals (default: the platform's data folder)"));
    arguments.addInteger("turns", "N", 1, 1'000'000'000, QObject::tr("Stop after this many turns"));
    arguments.addOption("set", "NAME=VALUE", QObject::tr("Change a parameter of the pilot; may be repeated"));
    arguments.addNotes(QObject::tr("The password comes from BEETLEDECK_PASSWORD, the profile or a prompt."));
    addServerNames(arguments);
    for (const Task* task : allTasks())
        arguments.addSettingsHelp(QObject::tr("Parameters of the %1 pilot:").arg(task->title()),
                                  task->pilotParameters());
}

Profile readProfile(const Arguments& arguments)
{
    const auto path = arguments.text("profile");
    Profile profile = path ? loadProfile(*path, allTasks()) : Profile::standard(allTasks());
    profile.practice = false;
    profile.passwordOverride = qEnvironmentVariable("BEETLEDECK_PASSWORD").trimmed();
    profile.archives = arguments.text("archives").value_or(profile.archives);
    profile.servers = path && arguments.positional().isEmpty() ? withChosenPorts(arguments, profile.playedServers())
                                                               : chooseServers(arguments, profile);
    if (profile.servers.empty())
        throw BadInput(QObject::tr("The profile enables no server, so name one"));

    std::deque<Settings> pilots;
    std::vector<Settings*> targets;
    for (ServerProfile& server : profile.servers) {
        server.mode = Mode::Autopilot;
        if (const auto host = arguments.text("host"))
            profile.host = server.host = host->trimmed();
        if (const auto login = arguments.text("login"))
            profile.login = server.login = login->trimmed();
        targets.push_back(&pilots.emplace_back(server.pilotSettings()));
    }
    arguments.applySettings("set", targets);
    for (std::size_t index = 0; ServerProfile & server : profile.servers)
        server.pilot = pilots[index++].changesFrom(server.kind.pilotSettings());
    return profile;
}

std::vector<ClientConfig> makeClientConfigs(const Arguments& arguments, const Profile& profile)
{
    const QString stateDir = arguments.text("state-dir").value_or(userDataFolder());
    std::vector<ClientConfig> clients;
    QString askedPassword;
    for (const ServerProfile& server : profile.servers) {
        ClientConfig& client = clients.emplace_back(clientConfigOf(profile, server, net::systemClock(), stateDir));
        client.turns = arguments.integer("turns");
        Endpoint& endpoint = client.endpoint;
        // In another game the bot logs in by itself, so we need no login.
        if (!client.kind.task->hasRules() && endpoint.login.isEmpty())
            continue;
        if (endpoint.login.isEmpty())
            throw BadInput(QObject::tr("Give the team's login, with --login or in the profile"));
        if (endpoint.password.isEmpty())
            endpoint.password = askedPassword = askedPassword.isEmpty() ? askPassword(endpoint.login) : askedPassword;
        if (endpoint.password.isEmpty())
            throw BadInput(QObject::tr("There is no password: set BEETLEDECK_PASSWORD, or put it in the profile"));
        if ((endpoint.login + endpoint.password).contains('\n'))
            throw BadInput(QObject::tr("A login or a password must be one line"));
    }
    return clients;
}

} // namespace beetledeck::cli
