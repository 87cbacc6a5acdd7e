#include "storage/journal/export.h"

#include "base/file_writing.h"
#include "net/wire/words.h"
#include "storage/journal/journal.h"
#include "storage/journal/lock.h"

#include <QDateTime>
#include <QFileInfo>

namespace beetledeck {
namespace {

std::string figuresRow(const JournalEntry& entry)
{
    return std::to_string(entry.turn) + ',' +
           QDateTime::fromMSecsSinceEpoch(entry.time).toUTC().toString(Qt::ISODateWithMs).toStdString() + ',' +
           net::formatReal(entry.score, 3) + ',' + net::formatReal(entry.gauge, 3) + ',' + std::to_string(entry.calls) +
           '\n';
}

std::string wireText(int turn, Origin origin, const std::string& command, const QByteArray& reply)
{
    static constexpr std::array origins = {"routine", "pilot", "operator", "standing", "bot"};
    std::string text = std::to_string(turn) + ' ' + origins[static_cast<int>(origin)] + " > " +
                       net::excerpt(command, std::string::npos) + '\n';
    for (const QByteArray& line : reply.split('\n'))
        text += "< " + net::excerpt(line.toStdString(), std::string::npos) + '\n';
    return text;
}

std::string wireText(const Exchange& exchange)
{
    return wireText(exchange.turn, exchange.origin, exchange.command.text(),
                    QByteArray::fromStdString(exchange.reply.text()).chopped(1));
}

std::string wireText(const LocalExchange& local)
{
    return wireText(local.turn, Origin::Bot, local.line.toStdString(), local.answer.toUtf8());
}

} // namespace

void exportJournal(const QString& journal, const Task& task, ExportKind kind, QIODevice& out)
{
    const Journal source(journal);
    const auto put = [&](const std::string& text) {
        if (out.write(text.data(), std::ssize(text)) < 0)
            throw BadInput(QObject::tr("Cannot write the export: %1").arg(out.errorString()));
    };
    if (kind == ExportKind::Copy) {
        source.readCopy([&](const QByteArray& bytes) { put(bytes.toStdString()); });
        return;
    }
    const qint64 newest = std::numeric_limits<qint64>::max();
    if (kind == ExportKind::Wire) {
        source.read(0, newest, true, [&](const JournalEntry& entry) {
            for (const JournalEvent& event : source.eventsOf(entry, task.vocabulary)) {
                if (const auto* exchange = std::get_if<Exchange>(&event))
                    put(wireText(*exchange));
                else if (const auto* local = std::get_if<LocalExchange>(&event))
                    put(wireText(*local));
            }
        });
        return;
    }
    put("turn,time,score,gauge,calls\n");
    // A turn may have several entries, and the last has its final figures.
    std::optional<JournalEntry> previous;
    source.read(0, newest, false, [&](const JournalEntry& entry) {
        if (previous && previous->turn != entry.turn)
            put(figuresRow(*previous));
        previous = entry;
    });
    if (previous)
        put(figuresRow(*previous));
}

void exportJournal(const QString& journal, const Task& task, ExportKind kind, const QString& path)
{
    if (QFileInfo(path) == QFileInfo(journal))
        throw BadInput(QObject::tr("The export would replace the journal itself"));
    // SQLite would apply a log that lies there to the new file.
    if (JournalLock::isHeld(path) || QFileInfo(path + "-wal").size() > 0)
        throw BadInput(
            QObject::tr("%1 is a journal that is in use, or was not closed. Choose another name.").arg(path));
    if (QFileInfo(path).suffix() == "journal" && QFile::exists(path))
        throw BadInput(QObject::tr("There is a journal at %1 already. Choose another name.").arg(path));
    writeFile(path, [&](QIODevice& file) { exportJournal(journal, task, kind, file); });
}

} // namespace beetledeck
