#include "app/cli/contest_runner.h"

#include "app/product.h"
#include "engine/hosting/results.h"
#include "engine/strand.h"
#include "games/common/bad_input.h"

#include <QCoreApplication>
#include <QTimer>

namespace beetledeck::cli {
namespace {

/// Starting the same contest again must not cost its results.
void keepEarlierResults(const QString& path)
{
    const QFileInfo earlier(path);
    const QString aside = path + earlier.lastModified().toString(".yyyyMMdd-HHmmss-zzz");
    if (earlier.isFile() && QFile::rename(path, aside))
        printProgress(QObject::tr("The earlier results are kept as %1").arg(aside));
}

void announceStart(const ServerConfig& config)
{
    const net::Time now = net::systemClock().now();
    if (const net::Seconds ahead = config.start.value_or(now) - now; ahead > net::Seconds(0)) {
        const QDateTime start = QDateTime::currentDateTime().addMSecs(qRound64(1000 * ahead.count()) + 500);
        printProgress(QObject::tr("%1 closes every connection until its start, at %2")
                          .arg(config.world.server, start.toString("yyyy-MM-dd HH:mm:ss")));
    }
}

} // namespace

ExitStatus runContest(const Contest& contest)
{
    quitOnSignals();
    QObject context;
    std::size_t ended = 0;
    std::vector<std::unique_ptr<Strand<PracticeServer>>> servers;
    QStringList announcements;
    servers.reserve(contest.servers.size());
    for (const ServerConfig& config : contest.servers) {
        servers.push_back(std::make_unique<Strand<PracticeServer>>(config.world.server, [&] {
            auto server = std::make_unique<PracticeServer>(config, net::systemClock());
            announcements << QString("%1 listening on %2:%3")
                                 .arg(config.world.server, config.address, QString::number(server->port()));
            QObject::connect(server.get(), &PracticeServer::ended, &context, [&] {
                if (++ended == contest.servers.size())
                    QCoreApplication::exit();
            });
            return server;
        }));
    }
    const auto gather = [&] {
        std::vector<ServerResult> results;
        for (const auto& strand : servers) {
            strand->call([&](const PracticeServer& server) {
                results.push_back(
                    {contest.servers[results.size()].world.server, server.match().turn(), server.standings()});
            });
        }
        return results;
    };
    // Written at once, so that a wrong path shows now and not after 24 hours.
    if (!contest.results.isEmpty()) {
        keepEarlierResults(contest.results);
        saveResults(gather(), false, contest.results);
    }
    printResult(announcements.join('\n'));
    for (const ServerConfig& config : contest.servers)
        announceStart(config);

    const auto report = [&](bool isFinal) {
        const std::vector<ServerResult> results = gather();
        printResult(standingsLines(results).join('\n'));
        try {
            if (!contest.results.isEmpty())
                saveResults(results, isFinal, contest.results);
            return Done;
        } catch (const BadInput& error) {
            printProgress(error.message());
            return Failed;
        }
    };
    QTimer ticker;
    ticker.callOnTimeout([&] { report(false); });
    ticker.start(std::chrono::seconds(contest.standingsSeconds));
    QCoreApplication::exec();
    return report(true);
}

void prepareContest(const Contest& contest)
{
    bool anyWritten = false;
    for (const ServerConfig& config : contest.servers) {
        config.kind.task->prepareHandouts(config.world, [&](const QString& file) {
            anyWritten = true;
            printResult(file);
        });
    }
    if (!anyWritten)
        printProgress(QObject::tr("There is nothing to prepare: only Jigsaw has archives"));
}

} // namespace beetledeck::cli
