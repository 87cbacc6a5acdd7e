#pragma once

#include "games/jigsaw/model/geometry.h"

#include <QImage>

namespace beetledeck::jigsaw {

/// This and the next throw BadInput, naming the file.
QByteArray readPictureFile(const QString& path);
/// Checks the size before it decodes. `upright` follows the photograph's note on how the camera was held.
QImage decodePicture(const QByteArray& file, const QString& path, bool upright);
/// Without any spare pixels beyond the grid, and ready to draw. Null if there are too few for the grid.
QImage tilesOf(const QImage& picture, Grid grid);

} // namespace beetledeck::jigsaw
