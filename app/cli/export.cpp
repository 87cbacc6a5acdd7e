#include "storage/journal/export.h"

#include "app/cli/subcommands.h"
#include "app/product.h"
#include "client/replay/replay.h"

namespace beetledeck::cli {
namespace {

ExitStatus runExport(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw BadInput(QObject::tr("Name one journal. See --help."));
    const QString journal = arguments.positional().front();
    const Task& task = *kindOfJournal(journal, allTasks()).task;
    if (const auto copy = arguments.text("copy")) {
        if (arguments.has("wire"))
            throw BadInput(QObject::tr("Give --wire or --copy, not both."));
        exportJournal(journal, task, ExportKind::Copy, *copy);
        return Done;
    }
    QFile out;
    out.open(stdout, QIODevice::WriteOnly);
    exportJournal(journal, task, arguments.has("wire") ? ExportKind::Wire : ExportKind::Figures, out);
    if (!out.flush())
        throw BadInput(QObject::tr("Cannot write the export: %1").arg(out.errorString()));
    return Done;
}

} // namespace

Subcommand exportCommand()
{
    Arguments arguments(
        "beetledeck-cli export JOURNAL [--wire | --copy FILE]",
        QObject::tr("Prints a journal's figures as CSV, a row a turn. The journal may be in use."),
        {"beetledeck-cli export A1.journal > a1.csv", "beetledeck-cli export C2.journal --wire | grep FAILED"});
    arguments.addFlag("wire", QObject::tr("Print every exchange instead, as text"));
    arguments.addOption("copy", "FILE", QObject::tr("Save a copy of the journal instead, to keep or to send"));
    return {arguments, runExport};
}

} // namespace beetledeck::cli
