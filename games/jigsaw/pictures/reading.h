#pragma once

#include "games/jigsaw/model/geometry.h"

#include <QByteArrayList>
#include <QImage>

#include <optional>
#include <span>

namespace beetledeck::jigsaw {

inline std::span<const std::uint8_t> bytesOf(const QByteArray& file)
{
    return {reinterpret_cast<const std::uint8_t*>(file.constData()), static_cast<std::size_t>(file.size())};
}

/// This and the next throw BadInput, naming the file.
QByteArray readPictureFile(const QString& path);
/// Checks the size before it decodes. `upright` follows the photograph's note on how the camera was held.
QImage decodePicture(const QByteArray& file, const QString& path, bool upright);
/// Without any spare pixels beyond the grid, and ready to draw. Null if there are too few for the grid.
QImage tilesOf(const QImage& picture, Grid grid);
/// Among the pictures that the grid fits, one that looks shuffled on it, and then the largest. Empty if it fits none.
std::optional<QByteArray> likeliestPuzzle(const QByteArrayList& files, Grid grid);

/// What to tell the user of a std::bad_alloc.
QString lackOfMemoryText();

} // namespace beetledeck::jigsaw
