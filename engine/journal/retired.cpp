#include "engine/journal/retired.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace beetledeck {

JournalPile::JournalPile(const QString& folder)
{
    const QRegularExpression dated(R"(-\d{8}-\d{6}(-\d+)?\.journal(-wal|-shm)?$)");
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

} // namespace beetledeck
