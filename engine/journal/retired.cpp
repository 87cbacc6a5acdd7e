#include "engine/journal/retired.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace beetledeck {
namespace {

constexpr char datedEnding[] = R"(-\d{8}-\d{6}(-\d+)?\.journal)";
/// Each is read whole on the seat's thread, when a world is looked for.
constexpr int mostVersionsSearched = 12;

} // namespace

JournalPile::JournalPile(const QString& folder)
{
    const QRegularExpression dated(QString(datedEnding) + "(-wal|-shm)?$");
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.journal*"}, QDir::Files)) {
        bytes += file.size();
        if (file.fileName().contains(dated)) {
            retiredBytes += file.size();
            retiredFiles << file.filePath();
        }
    }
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
    // After a crash the latest turns are still in the write-ahead log.
    for (const QString& ending : QStringList{"-wal", "-shm", ""})
        QFile::rename(from + ending, to + ending);
    return !QFile::exists(from);
}

} // namespace beetledeck
