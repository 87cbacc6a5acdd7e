#include "games/jigsaw/picture_reading.h"

#include "games/common/bad_input.h"
#include "games/jigsaw/archive.h"
#include "games/jigsaw/solver/shuffled_image.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

namespace beetledeck::jigsaw {

QByteArray readPictureFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(QObject::tr("Cannot read %1: %2").arg(path, file.errorString()));
    // A pipe has no size to check beforehand.
    QByteArray contents;
    while (file.size() <= largestPictureFile && contents.size() <= largestPictureFile) {
        const QByteArray more = file.read(1 << 20);
        if (more.isEmpty())
            return contents;
        contents += more;
    }
    throw BadInput(
        QObject::tr("%1 is larger than the limit of %2 MiB").arg(path, QString::number(largestPictureFile >> 20)));
}

QImage decodePicture(const QByteArray& file, const QString& path, bool upright)
{
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(file.constData()), file.size());
    try {
        checkPicture(bytes);
    } catch (const BadInput& fault) {
        throw BadInput(path + ": " + fault.message());
    }
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer);
    reader.setAutoTransform(upright);
    QImage picture = reader.read();
    if (picture.isNull())
        throw BadInput(QObject::tr("Cannot read %1: %2").arg(path, reader.errorString()));
    return picture;
}

} // namespace beetledeck::jigsaw
