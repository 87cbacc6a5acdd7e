// Plays Roundup in Manual with a single order: FUNNEL on the cave with the most tunnels. It takes the command line of
// `beetledeck-cli play`, so that a referee can start it in the pilot's place.

#include "client/game_client.h"
#include "games/roundup/model/protocol.h"
#include "games/roundup/task.h"

#include <QCommandLineParser>
#include <QCoreApplication>

int main(int argc, char** argv)
{
    using namespace beetledeck;
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    for (const QString& name : QStringList{"host", "port", "login", "archives", "state-dir"})
        parser.addOption({name, QString(), name});
    parser.process(application);
    const std::vector<Preset> presets = roundup::task().presets;
    const auto preset = std::ranges::find(presets, parser.positionalArguments().value(1), &Preset::name);
    if (preset == presets.end() || !parser.isSet("host") || !parser.isSet("port")) {
        qWarning("Usage: benchmark_funnel play A1|A2|A3 --host HOST --port PORT --login TEAM");
        return 2;
    }

    const ServerKind kind{&roundup::task(), *preset};
    const Endpoint endpoint{parser.value("host"), parser.value("port").toUShort(), parser.value("login"),
                            qEnvironmentVariable("BEETLEDECK_PASSWORD")};
    GameClient client({kind, endpoint, kind.pilotSettings(), {}, Mode::Manual}, net::systemClock());
    const auto funnelTheHub = [&](const Exchange& exchange) {
        if (!exchange.command.is(roundup::verb::tunnels) || !exchange.reply.ok())
            return;
        const roundup::Cave hub = roundup::readTunnels(exchange.reply).hub();
        client.order({{&roundup::verb::funnel, {hub.value}}});
    };
    // The call is direct, as an order after WAIT would open a second link, and the referee would end no turn early.
    QObject::connect(&client, &Client::exchanged, &client, funnelTheHub);
    client.start();
    return QCoreApplication::exec();
}
