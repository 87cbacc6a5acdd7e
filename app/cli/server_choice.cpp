#include "app/cli/server_choice.h"

#include "app/product.h"
#include "base/bad_input.h"
#include "storage/profile/profile_file.h"

#include <QRandomGenerator>

#include <algorithm>
#include <iostream>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace beetledeck::cli {
namespace {

QString askPassword(const QString& login)
{
    const QString prompt = QObject::tr("Password of %1: ").arg(login);
#ifdef Q_OS_UNIX
    if (::isatty(STDIN_FILENO))
        return QString::fromLocal8Bit(::getpass(prompt.toLocal8Bit().constData())).trimmed();
#endif
    printProgress(prompt);
    std::string line;
    std::getline(std::cin, line);
    return QString::fromStdString(line).trimmed();
}

} // namespace

std::vector<ServerProfile> chooseServers(const Arguments& arguments, Profile profile, int lowestPort)
{
    const QStringList names = arguments.positional();
    if (names.isEmpty())
        throw BadInput(QObject::tr("Name at least one server, such as A1. See --help."));
    const auto firstPort = arguments.integer("port", lowestPort, 65536 - names.size());
    std::vector<ServerProfile> servers;
    for (const QString& name : names) {
        ServerProfile server = profile.server(name);
        if (std::ranges::count(servers, server.name(), &ServerProfile::name) > 0)
            throw BadInput(QObject::tr("%1 is named twice").arg(server.name()));
        if (firstPort)
            server.port = *firstPort == 0 ? 0 : static_cast<int>(*firstPort + std::ssize(servers));
        servers.push_back(std::move(server));
    }
    return servers;
}

void addConnectionOptions(Arguments& arguments)
{
    arguments.addOption("profile", "FILE", QObject::tr("A profile, as the console saves it"));
    arguments.addOption("host", "HOST", QObject::tr("The servers' host (default: 127.0.0.1)"));
    arguments.addOption("port", "PORT", QObject::tr("The first server's port; further ones count up"));
    arguments.addOption("login", "LOGIN", QObject::tr("The team's login"));
    arguments.addOption("archives", "DIR", QObject::tr("The folder of puzzle archives (default: the current one)"));
    arguments.addOption("state-dir", "DIR",
                        QObject::tr("The folder of the journals (default: the platform's data folder)"));
    arguments.addOption("turns", "N", QObject::tr("Stop after this many turns"));
    arguments.addOption("set", "NAME=VALUE", QObject::tr("Change a parameter of the pilot; may be repeated"));
    arguments.addNotes(QObject::tr("The password comes from BEETLEDECK_PASSWORD, the profile or a prompt.") + '\n');
    for (const Task* task : allTasks())
        arguments.addSettingsHelp(QObject::tr("Parameters of the %1 pilot:").arg(task->title()),
                                  task->pilotParameters());
}

std::vector<ClientConfig> chooseClients(const Arguments& arguments)
{
    const auto turns = arguments.integer("turns", 1, 1'000'000'000);
    const auto path = arguments.text("profile");
    Profile profile = path ? loadProfile(*path, allTasks()) : Profile::standard(allTasks());
    profile.practice = false;
    profile.passwordOverride = qEnvironmentVariable("BEETLEDECK_PASSWORD").trimmed();
    std::vector<ClientConfig> clients;
    for (const ServerProfile& server : chooseServers(arguments, profile, 1))
        clients.push_back(clientConfigOf(profile, server, net::systemClock()));

    std::vector<Settings*> settings;
    settings.reserve(clients.size());
    for (ClientConfig& client : clients)
        settings.push_back(&client.settings);
    arguments.applySettings("set", settings);

    QString askedPassword;
    for (ClientConfig& client : clients) {
        Endpoint& endpoint = client.endpoint;
        client.mode = Mode::Autopilot;
        client.turns = turns;
        client.journal = journalPath(arguments.text("state-dir").value_or(defaultStateDir()), client.kind.preset.name);
        client.seed = QRandomGenerator::global()->generate64();
        client.archives = arguments.text("archives").value_or(client.archives);
        endpoint.host = arguments.text("host").value_or(endpoint.host).trimmed();
        endpoint.login = arguments.text("login").value_or(endpoint.login).trimmed();
        // Its bot logs in by itself.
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
