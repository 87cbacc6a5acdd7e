#include "app/cli/picture_files.h"

#include "base/bad_input.h"
#include "base/file_writing.h"

#include <QBuffer>
#include <QDir>

namespace beetledeck::cli {

QByteArray outputFormat(const QString& path)
{
    const QFileInfo file(path);
    if (!file.dir().exists())
        throw BadInput(QObject::tr("Cannot write %1: there is no such folder").arg(path));
    const QString suffix = file.suffix().toLower();
    if (suffix != "png" && suffix != "jpg" && suffix != "jpeg")
        throw BadInput(QObject::tr("Cannot write %1: the name must end in .jpg, .jpeg or .png").arg(path));
    return suffix == "png" ? "png" : "jpeg";
}

void requireDistinctFiles(const QStringList& paths)
{
    QStringList seen;
    for (const QString& path : paths) {
        if (path.isEmpty())
            continue;
        // A file that is yet to be written has no canonical path, but its folder has.
        const QFileInfo file(path);
        const QString real =
            file.exists() ? file.canonicalFilePath() : file.dir().canonicalPath() + '/' + file.fileName();
        if (seen.contains(real))
            throw BadInput(QObject::tr("%1 is named twice, and would be overwritten").arg(path));
        seen << real;
    }
}

void writePicture(const QString& path, const QImage& picture, int jpegQuality)
{
    const QByteArray format = outputFormat(path);
    QBuffer encoded;
    if (!picture.save(&encoded, format.constData(), format == "png" ? -1 : jpegQuality))
        throw BadInput(QObject::tr("Cannot write %1: the picture is too large for its format").arg(path));
    writeFile(path, encoded.data());
}

} // namespace beetledeck::cli
