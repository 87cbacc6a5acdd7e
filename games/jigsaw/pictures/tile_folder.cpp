#include "base/bad_input.h"
#include "games/jigsaw/pictures/loose_tiles.h"
#include "games/jigsaw/pictures/reading.h"

#include <QDir>

#include <map>

namespace beetledeck::jigsaw {
namespace {

struct TileFile {
    QFileInfo info;
    QSize size;

    /// The same for a tile that lies on its side.
    std::pair<int, int> shape() const { return std::minmax({size.width(), size.height()}); }
};

/// A file that is only named like a picture counts too, so that a broken tile is reported and not left out.
bool isPictureFile(const QFileInfo& info)
{
    if (QStringList{"png", "jpg", "jpeg"}.contains(info.suffix(), Qt::CaseInsensitive))
        return true;
    QFile file(info.filePath());
    return file.open(QIODevice::ReadOnly) && isPicture(bytesOf(file.read(4)));
}

TileFile readHeader(const QFileInfo& info)
{
    const QByteArray file = readPictureFile(info.filePath());
    return {info, namingFile(info.filePath(), [&] { return pictureSize(bytesOf(file)); })};
}

void requireOneSize(const std::vector<TileFile>& files)
{
    std::map<std::pair<int, int>, int> counts;
    for (const TileFile& file : files)
        ++counts[file.shape()];
    const TileFile& usual =
        *std::ranges::max_element(files, {}, [&](const TileFile& file) { return counts[file.shape()]; });
    for (const TileFile& file : files) {
        if (file.shape() != usual.shape())
            throw BadInput(QObject::tr("The tiles must be of one size, but %1 has %2x%3 pixels and %4 has %5x%6.")
                               .arg(file.info.filePath(), QString::number(file.size.width()),
                                    QString::number(file.size.height()), usual.info.fileName(),
                                    QString::number(usual.size.width()), QString::number(usual.size.height())));
    }
}

std::vector<TileFile> listTiles(const QString& path, const QString& output, Progress& progress)
{
    // The names of macOS's resource files begin with a dot, which hides them on some systems only.
    QFileInfoList entries = QDir(path).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase);
    entries.removeIf([&](const QFileInfo& info) {
        progress.report(0);
        return info.fileName().startsWith('.') || !isPictureFile(info);
    });
    const QFileInfo written(output);
    const bool holdsOutput = written.exists() && entries.removeAll(written) > 0;
    if (entries.isEmpty())
        throw BadInput(QObject::tr("There is no JPEG or PNG picture in %1").arg(path));
    namingFile(path, [&] { checkTileCount(entries.size()); });

    std::vector<TileFile> files;
    for (const QFileInfo& info : entries) {
        progress.report(0);
        files.push_back(readHeader(info));
    }
    requireOneSize(files);
    if (holdsOutput && readHeader(written).shape() == files.front().shape())
        throw BadInput(QObject::tr("%1 is one of the tiles, and would be overwritten").arg(output));
    return files;
}

/// Adds a tile at the bottom of the column, after a quarter turn clockwise if `turns` is 1.
void appendTile(const ShuffledImage& tile, int turns, ShuffledImage& column)
{
    for (int y = 0; y < column.tile.height; ++y)
        for (int x = 0; x < column.tile.width; ++x)
            column.pixels.push_back(
                tile.pixels[turns == 0 ? y * tile.width() + x : (tile.height() - 1 - x) * tile.width() + y]);
    column.damage.quantisationStep = std::max(column.damage.quantisationStep, tile.damage.quantisationStep);
    column.damage.subsampled |= tile.damage.subsampled;
    column.damage.grey &= tile.damage.grey;
}

} // namespace

LooseTiles readTileFolder(const QString& path, const QString& output, Progress& progress)
{
    const std::vector<TileFile> files = listTiles(path, output, progress);
    const auto count = static_cast<int>(files.size());
    const QSize size = files.front().size;
    const TileSize tile{size.width(), size.height()};
    namingFile(path, [&] { checkTiles(count, tile); });

    LooseTiles folder{.image = {{1, count}, tile, {.grey = true, .savedByTile = true}},
                      .picture = QImage(tile.width, count * tile.height, QImage::Format_RGB32)};
    if (folder.picture.isNull())
        throw std::bad_alloc();
    folder.image.pixels.reserve(static_cast<std::size_t>(count) * tile.width * tile.height);
    for (int index = 0; const auto& [info, own] : files) {
        const int turns = own == size ? 0 : 1;
        const QByteArray file = readPictureFile(info.filePath());
        const Stage stage = Stage{progress}.part(1.0 * index / count, (index + 1.0) / count);
        stage.report(0);
        namingFile(info.filePath(), [&] {
            appendTile(ShuffledImage::decode(bytesOf(file), {1, 1}, {own.width(), own.height()}, stage), turns,
                       folder.image);
            paste(readImage(bytesOf(file)).transformed(QTransform().rotate(90 * turns)), folder.picture,
                  {0, index++ * tile.height});
        });
        folder.names << info.fileName();
        folder.turns.push_back(turns);
    }
    return folder;
}

} // namespace beetledeck::jigsaw
