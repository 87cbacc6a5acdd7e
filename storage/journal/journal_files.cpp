#include "storage/journal/journal_files.h"

#include "storage/journal/journal.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <filesystem>

namespace beetledeck {
namespace {

constexpr char datedEnding[] = R"(-\d{8}-\d{6}(-\d+)?\.journal)";
/// The search for a world's journal reads each one whole on the client's thread, so it is limited.
constexpr int mostVersionsSearched = 12;

bool isJournalOf(const QString& path, const QString& login)
{
    try {
        return Journal(path).header().login == login;
    } catch (const JournalError&) {
        return false;
    }
}

} // namespace

JournalFolderUsage::JournalFolderUsage(const QString& folder)
{
    const QRegularExpression dated(QString(datedEnding) + "(-wal|-shm)?$");
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.journal*"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        bytes += file.size();
        if (file.fileName().contains(dated)) {
            retiredBytes += file.size();
            if (file.suffix() == "journal")
                retiredFiles << file.filePath();
        }
    }
}

bool deleteOldestJournals(const QString& folder, const QString& login, qint64 mostBytes)
{
    JournalFolderUsage pile(folder);
    bool succeeded = true;
    for (const QString& journal : std::as_const(pile.retiredFiles)) {
        if (pile.bytes <= mostBytes)
            break;
        const QStringList files{journal + "-wal", journal + "-shm", journal};
        // Measured first, because reading the header may change SQLite's own files.
        qint64 bytes = 0;
        for (const QString& file : files)
            bytes += QFileInfo(file).size();
        if (!isJournalOf(journal, login))
            continue;
        for (const QString& file : files)
            QFile::remove(file);
        if (QFile::exists(journal))
            succeeded = false;
        else
            pile.bytes -= bytes;
    }
    return succeeded;
}

QString journalPath(const QString& stateDir, const QString& server)
{
    return stateDir.isEmpty() ? QString() : QDir(stateDir).filePath(server + ".journal");
}

QString retiredName(const QString& journal)
{
    const QFileInfo file(journal);
    const QString stem =
        file.dir().filePath(file.completeBaseName() + file.lastModified().toString("-yyyyMMdd-HHmmss"));
    QString name = stem + '.' + file.suffix();
    for (int copy = 2; QFile::exists(name); ++copy)
        name = stem + QString("-%1.").arg(copy) + file.suffix();
    return name;
}

QStringList retiredVersionsOf(const QString& journal)
{
    const QFileInfo live(journal);
    const QRegularExpression version('^' + QRegularExpression::escape(live.completeBaseName()) + datedEnding + '$');
    QStringList paths;
    for (const QString& name :
         live.dir().entryList(QDir::Files, QDir::Time).filter(version).mid(0, mostVersionsSearched))
        paths << live.dir().filePath(name);
    return paths;
}

bool moveJournal(const QString& from, const QString& to)
{
    // After a crash the latest turns are still in the write-ahead log. QFile::rename() is avoided, because it copies
    // a file that it cannot rename.
    std::error_code error;
    for (const QString& ending : QStringList{"-wal", "-shm", ""})
        std::filesystem::rename((from + ending).toStdU16String(), (to + ending).toStdU16String(), error);
    return !QFile::exists(from);
}

} // namespace beetledeck
