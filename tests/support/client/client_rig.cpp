#include "tests/support/client/client_rig.h"

#include "app/product.h"
#include "tests/support/worlds.h"

namespace beetledeck::test {

ClientRig::ClientRig(const QString& preset, const Overrides& world)
{
    ServerKind kind = Profile::standard(allTasks()).server(preset).kind;
    kind.preset.turnSeconds = turnSeconds;
    const std::map<QString, Overrides> small = {
        {"roundup", {{"caves", 12}, {"coors", 120}}},
        {"jigsaw", {{"columns", 6}, {"rows", 5}, {"tile", 32}, {"first_round_turn", 0}}},
        {"heist", {{"bank_density", 0.3}, {"first_recruits", 30}}}};
    serverConfig = {kind, worldOf(kind, small.at(kind.task->id), 1, 1, folder.path()), {{"ants", "Tr0ub4dor"}}};
    serverConfig.world.settings.apply(world);
    clientConfig = {kind, {"127.0.0.1", proxy.port(), "ants", "Tr0ub4dor"}, kind.pilotSettings(), folder.path()};
    clientConfig.operatorReserve = 3;
    clientConfig.resumesMode = true;
}

void ClientRig::startServer()
{
    proxy.setTarget(server.emplace(serverConfig, clock).port());
}

void ClientRig::startClient()
{
    client = makeClient(clientConfig, clock);
    QObject::connect(&*client, &Client::alerted, [this](const Alert& alert) { alerts.push_back(alert); });
    QObject::connect(&*client, &Client::exchanged, [this](const Exchange& exchange) { exchanges.push_back(exchange); });
    client->start();
}

bool ClientRig::start()
{
    startServer();
    startClient();
    return settle();
}

bool ClientRig::settle()
{
    return eventually([&] {
        if (status().link == net::LinkState::Retrying)
            clock.advance(0.03);
        return status().idle;
    });
}

bool ClientRig::playTurns(int turns)
{
    for (; turns > 0; --turns) {
        if (!settle())
            return false;
        const int turn = status().turn;
        clock.advance(turnSeconds + 1e-6);
        const auto movedOn = [&] {
            if (status().link == net::LinkState::Retrying)
                clock.advance(0.03);
            return status().turn != turn;
        };
        if (!eventually(movedOn))
            return false;
    }
    return settle();
}

void ClientRig::pass(double seconds)
{
    // Loopback delivers at once, but each hop through a socket takes a round of the event loop or two.
    constexpr int rounds = 16;
    for (int step = qRound(seconds * 100); step > 0; --step) {
        clock.advance(0.01);
        for (int round = 0; round < rounds; ++round)
            QCoreApplication::processEvents();
    }
}

QString ClientRig::alertsOf(Alert::Kind kind) const
{
    QStringList texts;
    for (const Alert& alert : alerts) {
        if (alert.kind == kind)
            texts << alert.text;
    }
    return texts.join('\n');
}

QStringList ClientRig::journals() const
{
    return QDir(folder.path()).entryList({"*.journal"}, QDir::Files, QDir::Name);
}

void ClientRig::order(const std::string& line)
{
    client->order({net::parseCommand(line, clientConfig.kind.task->vocabulary, net::Directives::Allowed)});
}

} // namespace beetledeck::test
