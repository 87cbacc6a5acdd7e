#include "app/cli/client_runner.h"

#include "app/product.h"
#include "base/thread_bound.h"
#include "client/alerts/alert_log.h"
#include "client/make_client.h"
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

std::unique_ptr<Client> makeLoggingClient(const ClientConfig& config, const std::function<void()>& onContestOver)
{
    constexpr int turnsBetweenLines = 100;
    const QString server = config.kind.preset.name;
    auto client = makeClient(config, net::systemClock());
    QObject::connect(client.get(), &Client::turnEnded, [server](const Sample& sample) {
        if (sample.turn % turnsBetweenLines == 0)
            printProgress(scoreLine(server, sample.turn, sample.score));
    });
    QObject::connect(client.get(), &Client::botSaid, [server](const BotLine& line) {
        printProgress(QString("%1 %2| %3").arg(server).arg(line.turn).arg(line.text));
    });
    QObject::connect(client.get(), &Client::linked,
                     [server] { printProgress(QObject::tr("%1: connected").arg(server)); });
    if (config.contestEnd || config.contestTurns) {
        QObject::connect(client.get(), &Client::changed,
                         [server, own = client.get(), onContestOver, told = false]() mutable {
                             // status() is too slow to call on every change, so the cheap checks come first.
                             if (told || !own->isPastTheEnd() || !isContestOver(own->status()))
                                 return;
                             told = true;
                             onContestOver();
                             printProgress(QObject::tr("%1: the contest is over, with a score of %L2")
                                               .arg(server)
                                               .arg(own->status().score, 0, 'g', 12));
                         });
    }
    if (const int turn = client->status().turn; turn > 0)
        printProgress(QObject::tr("%1: resumed from the journal, at turn %2").arg(server).arg(turn));
    if (config.mode == Mode::External) {
        client->openRelay();
        printResult(QString("%1 listening on %2:%3")
                        .arg(server, config.relay.address, QString::number(client->status().relayPort)));
    }
    return client;
}

} // namespace

ExitStatus runClients(const std::vector<ClientConfig>& configs)
{
    quitOnSignals();
    QObject context;
    AlertLog alerts(AlertLog::GroupBy::Text);
    QSet<QString> ended;
    ExitStatus status = Done;
    std::optional<SleepInhibitor> staysAwake(std::in_place, QObject::tr("A contest is being played"));
    std::size_t clientsInContest = configs.size();
    const auto onContestOver = [&] {
        QMetaObject::invokeMethod(&context, [&] {
            if (--clientsInContest == 0)
                staysAwake.reset();
        });
    };
    std::vector<std::unique_ptr<ThreadBound<Client>>> clients;
    for (const ClientConfig& config : configs) {
        const QString name = config.kind.preset.name;
        const auto make = [&] { return makeLoggingClient(config, onContestOver); };
        const Client* client = clients.emplace_back(std::make_unique<ThreadBound<Client>>(name, make))->object();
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
            if (const int missing = client.finishJournal()) {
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

} // namespace beetledeck::cli
