#pragma once

#include "games/common/progress.h"

#include <QByteArray>
#include <QString>

namespace beetledeck::jigsaw {

inline constexpr qint64 largestPictureFile = 128 << 20;

/// Finds NAME, NAME.rar, NAME.zip or NAME.7z in the folder, in any letter case. Throws BadInput.
QString findArchive(const QString& folder, const QString& name);

/// The picture file in an encrypted zip, 7z or RAR archive. Throws BadInput or Cancelled.
QByteArray unpackPicture(const QString& archive, const QString& password, Progress& progress);

/// Writes a zip with one AES-encrypted entry; the file appears whole or not at all. Throws BadInput.
void packPicture(const QString& archive, const QString& entryName, const QByteArray& picture, const QString& password);

} // namespace beetledeck::jigsaw
