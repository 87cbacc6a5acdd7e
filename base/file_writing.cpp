#include "base/file_writing.h"

#include "base/bad_input.h"
#include "platform/files.h"

#include <QDir>
#include <QSaveFile>

namespace beetledeck {

void writeFile(const QString& path, const std::function<void(QIODevice&)>& fill, FileAccess access)
{
    QSaveFile file(path);
    const auto fail = [&](const QString& cause) {
        throw BadInput(QObject::tr("Cannot write %1: %2").arg(path, cause));
    };
    const auto require = [&](bool succeeded) {
        if (!succeeded || file.error() != QFile::NoError)
            fail(file.errorString());
    };
    if (access == FileAccess::Private)
        QDir().mkpath(QFileInfo(path).absolutePath());
    require(file.open(QIODevice::WriteOnly));
    if (access == FileAccess::Private && !restrictToOwner(file))
        fail(qt_error_string());
    fill(file);
    // In Qt 6.4, commit() ignores a failed flush or sync, and puts an empty file in the old one's place (QTBUG-75077).
    require(file.flush());
    if (!syncFile(file))
        fail(qt_error_string());
    if (!waitUntilReplaceable(path))
        fail(QObject::tr("another program has it open"));
    require(file.commit());
}

void writeFile(const QString& path, const QByteArray& content, FileAccess access)
{
    writeFile(path, [&](QIODevice& file) { file.write(content); }, access);
}

} // namespace beetledeck
