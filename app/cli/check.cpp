#include "app/cli/server_choice.h"
#include "app/cli/subcommands.h"
#include "app/product.h"
#include "client/checkup/checkup.h"
#include "platform/process_signals.h"
#include "storage/journal/lock.h"

#include <QCoreApplication>

namespace beetledeck::cli {
namespace {

ExitStatus runCheck(const Arguments& arguments)
{
    const std::vector<ClientConfig> clients = makeClientConfigs(arguments, readProfile(arguments));
    QStringList inPlay;
    for (const ClientConfig& client : clients) {
        if (JournalLock::isHeld(client.journal))
            inPlay << client.kind.preset.name;
    }

    quitOnSignals();
    const Checkup checkup(clients, inPlay, net::systemClock());
    QObject::connect(&checkup, &Checkup::changed, [&] {
        if (checkup.isFinished())
            QCoreApplication::exit();
    });
    QCoreApplication::exec();
    // These are not translated, because scripts read them.
    const QStringList marks = {"ok  ", "note", "FAIL"};
    for (const Finding& finding : checkup.findings())
        printResult(QString("%1 %2: %3").arg(marks[static_cast<int>(finding.level)], finding.subject, finding.text));
    return checkup.isFinished() && !checkup.foundFault() ? Done : Failed;
}

} // namespace

Subcommand checkCommand()
{
    Arguments arguments(
        "beetledeck-cli check [SERVER...] [options]",
        QObject::tr("Tries each SERVER, the archives and the disk, and prints a line a finding. It sends no action.\n"
                    "The status is 1 if anything would cost points. It takes up to two turns."),
        {"beetledeck-cli check --profile finals.toml"});
    addConnectionOptions(arguments);
    return {arguments, runCheck};
}

} // namespace beetledeck::cli
