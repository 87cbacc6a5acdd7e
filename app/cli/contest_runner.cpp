#include "app/cli/contest_runner.h"

#include "app/product.h"
#include "base/bad_input.h"
#include "host/contest/contest_host.h"
#include "host/contest/handouts.h"
#include "platform/memory.h"
#include "platform/process_signals.h"

#include <QCoreApplication>
#include <QTimer>

namespace beetledeck::cli {
namespace {

ExitStatus reportStandings(ContestHost& host)
{
    printResult(standingsLines(host.results()).join('\n'));
    return host.writeResults() ? Done : Failed;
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
    returnFreedMemory();
    ContestHost host(contest, allTasks(), net::systemClock(), ContestHost::Frontend::Terminal);
    for (const auto signal : {&ContestHost::logged, &ContestHost::troubled})
        QObject::connect(&host, signal,
                         [](const QString& line) { printProgress(QTime::currentTime().toString("HH:mm:ss ") + line); });
    printProgress(host.notes().join('\n'));
    if (host.isOver()) {
        printProgress(QObject::tr("This contest is over"));
        return reportStandings(host);
    }
    // The results file is written before the ports are announced, so that it shows the turn at which play resumes.
    host.writeResults();
    for (int index = 0; const ServerConfig& config : contest.servers) {
        printResult(QString("%1 listening on %2:%3")
                        .arg(config.world.server, config.address, QString::number(host.report(index++).port)));
        announceStart(config);
    }

    QObject::connect(&host, &ContestHost::ended, [] { QCoreApplication::exit(); });
    QTimer ticker;
    ticker.callOnTimeout([&] { reportStandings(host); });
    ticker.start(std::chrono::seconds(contest.standingsSeconds));
    QCoreApplication::exec();
    host.pause();
    const QStringList losses = host.saveRemainingTurns();
    const ExitStatus reported = reportStandings(host);
    if (!losses.isEmpty()) {
        printProgress(QObject::tr("The contest is not wholly saved. %1").arg(losses.join("; ")));
        return Failed;
    }
    if (!host.isOver() && !contest.state.isEmpty())
        printProgress(QObject::tr("The contest is paused. The same command goes on with it; with --end, it ends it."));
    return reported;
}

ExitStatus endContest(const Contest& contest)
{
    if (!SavedContest::existsIn(contest.state))
        throw BadInput(QObject::tr("--end needs a contest that is saved in a state folder"));
    ContestHost host(contest, allTasks(), net::systemClock(), ContestHost::Frontend::Terminal);
    QObject::connect(&host, &ContestHost::troubled, printProgress);
    host.end();
    return reportStandings(host);
}

void prepareContest(Contest contest)
{
    if (!contest.state.isEmpty())
        contest.servers = SavedContest::open(contest, allTasks()).servers;
    bool anyWritten = false;
    writeArchives(contest, [&](const QString& file) {
        anyWritten = true;
        printResult(file);
    });
    // The sheets' paths go to standard error, because standard output lists the files that every team may have.
    if (!contest.sheets.isEmpty()) {
        writeSheets(contest, allTasks(), net::systemClock(),
                    [](const QString& folder) { printProgress(QObject::tr("For that team alone: %1").arg(folder)); });
    } else if (!anyWritten) {
        printProgress(QObject::tr("There is nothing to prepare: only Jigsaw has archives"));
    }
}

} // namespace beetledeck::cli
