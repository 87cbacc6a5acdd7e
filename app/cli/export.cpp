#include "engine/journal/export.h"

#include "app/cli/subcommands.h"
#include "app/product.h"
#include "engine/journal/replay.h"

namespace beetledeck::cli {

ExitStatus exportCommand(const QStringList& words)
{
    Arguments arguments(
        "beetledeck-cli export JOURNAL [--wire]",
        QObject::tr("Prints a journal's figures as CSV, a row a turn. The journal may be in use."),
        {"beetledeck-cli export A1.journal > a1.csv", "beetledeck-cli export C2.journal --wire | grep FAILED"});
    arguments.addOption("wire", "", QObject::tr("Print every exchange instead, as text"));
    if (!arguments.parse(words))
        return Done;
    if (arguments.positional().size() != 1)
        throw BadInput(QObject::tr("Name one journal. See --help."));
    const QString journal = arguments.positional().front();
    QFile out;
    out.open(stdout, QIODevice::WriteOnly);
    exportJournal(journal, *kindOfJournal(journal, allTasks()).task,
                  arguments.has("wire") ? ExportKind::Wire : ExportKind::Figures, out);
    return out.flush() ? Done : Failed;
}

} // namespace beetledeck::cli
