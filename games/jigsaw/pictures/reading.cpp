#include "games/jigsaw/pictures/reading.h"

#include "base/file_reading.h"
#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"

#include <QObject>

namespace beetledeck::jigsaw {

QByteArray readPictureFile(const QString& path)
{
    return readFile(path, largestPictureFile);
}

QImage decodePicture(const QByteArray& file, const QString& path, bool upright)
{
    return namingFile(path, [&] {
        checkPicture(bytesOf(file));
        return readImage(bytesOf(file), upright);
    });
}

QImage cropToGrid(const QImage& picture, Grid grid)
{
    const int side = grid.size() > 0 ? std::min(picture.width() / grid.columns, picture.height() / grid.rows) : 0;
    if (side == 0)
        return {};
    QImage tiles = picture.copy(0, 0, side * grid.columns, side * grid.rows).convertToFormat(QImage::Format_RGB32);
    if (tiles.isNull())
        throw std::bad_alloc();
    return tiles;
}

void paste(const QImage& part, QImage& picture, QPoint corner)
{
    const QImage rgb = part.convertToFormat(QImage::Format_RGB32);
    for (int y = 0; y < rgb.height(); ++y)
        std::copy_n(rgb.constScanLine(y), rgb.width() * sizeof(QRgb),
                    picture.scanLine(corner.y() + y) + corner.x() * sizeof(QRgb));
}

std::optional<QByteArray> likeliestPuzzle(const QByteArrayList& files, Grid grid)
{
    std::optional<QByteArray> best;
    std::pair<bool, int> bestRank;
    for (const QByteArray& file : files) {
        try {
            const QImage picture = decodePicture(file, {}, false);
            const int side = tileSizeOf(picture.width(), picture.height(), grid);
            if (const std::pair rank(findTileSize(picture) == TileSize{side, side}, side); rank > bestRank) {
                bestRank = rank;
                best = file;
            }
        } catch (const BadInput&) {
            continue; // It is broken, or of another shape.
        }
    }
    return best;
}

QString lackOfMemoryText()
{
    return QObject::tr("There is not enough memory for this puzzle.");
}

} // namespace beetledeck::jigsaw
