#pragma once

#include "base/bad_input.h"
#include "games/jigsaw/solver/seams/tiling.h"

#include <QByteArrayList>
#include <QImage>

#include <optional>
#include <span>

namespace beetledeck::jigsaw {

inline std::span<const std::uint8_t> bytesOf(const QByteArray& file)
{
    return {reinterpret_cast<const std::uint8_t*>(file.constData()), static_cast<std::size_t>(file.size())};
}

/// Returns `work()`, and puts the path before the message of a BadInput that it throws.
template <class Work>
auto namingFile(const QString& path, const Work& work)
{
    try {
        return work();
    } catch (const BadInput& fault) {
        throw BadInput(path + ": " + fault.message());
    }
}

/// readPictureFile() and decodePicture() throw a BadInput that names the file.
QByteArray readPictureFile(const QString& path);
/// Checks the size before it decodes. With `upright`, the photograph's EXIF orientation is applied.
QImage decodePicture(const QByteArray& file, const QString& path, bool upright);
/// Crops the picture to whole tiles and converts it for drawing. Null if it has too few pixels for the grid.
QImage cropToGrid(const QImage& picture, Grid grid);
/// Copies a part into an RGB32 picture, where it must fit. QPainter would stop at 32,767 pixels.
void paste(const QImage& part, QImage& picture, QPoint corner);
/// Chooses among the pictures that the grid fits: it prefers one that looks shuffled on that grid, and then the
/// largest. Empty if the grid fits none.
std::optional<QByteArray> likeliestPuzzle(const QByteArrayList& files, Grid grid);

/// What to tell the user of a std::bad_alloc.
QString lackOfMemoryText();

/// Finds the tile size of a shuffled picture from the sharp lines between unrelated tiles. Empty if no size stands out.
std::optional<TileSize> findTileSize(const QImage& shuffled);

} // namespace beetledeck::jigsaw
