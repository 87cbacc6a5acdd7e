#pragma once

#include <QImage>

// Each throws BadInput, naming the file.
namespace beetledeck::jigsaw {

QByteArray readPictureFile(const QString& path);
/// Checks the size before it decodes. `upright` follows the photograph's note on how the camera was held.
QImage decodePicture(const QByteArray& file, const QString& path, bool upright);

} // namespace beetledeck::jigsaw
