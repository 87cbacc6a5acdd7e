#include "games/jigsaw/pictures/reading.h"

#include "games/common/bad_input.h"
#include "games/common/file_reading.h"
#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"

#include <QBuffer>
#include <QImageReader>

namespace beetledeck::jigsaw {

QByteArray readPictureFile(const QString& path)
{
    return readFile(path, largestPictureFile);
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

QImage tilesOf(const QImage& picture, Grid grid)
{
    const int side = grid.size() > 0 ? std::min(picture.width() / grid.columns, picture.height() / grid.rows) : 0;
    return side > 0 ? picture.copy(0, 0, side * grid.columns, side * grid.rows).convertToFormat(QImage::Format_RGB32)
                    : QImage();
}

} // namespace beetledeck::jigsaw
