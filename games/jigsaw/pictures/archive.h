#pragma once

#include "base/progress.h"
#include "games/jigsaw/model/geometry.h"

#include <QByteArray>
#include <QString>

namespace beetledeck::jigsaw {

inline constexpr qint64 largestPictureFile = 128 << 20;

/// Unpacks the picture from an encrypted zip, 7z or RAR archive. If there are several, it returns the one that looks
/// most like a puzzle for the grid, or else the first. Throws BadInput or Cancelled.
QByteArray unpackPicture(const QString& archive, const QString& password, Progress& progress, Grid grid = {});
/// Unpacks NAME, NAME.rar, NAME.zip or NAME.7z, in any letter case, from the folder or its subfolders. If several files
/// match, it uses the first that the password opens.
QByteArray unpackRound(const QString& folder, const QString& name, const QString& password, Progress& progress,
                       Grid grid = {});

/// The number of archives in the folder and its subfolders. Throws BadInput if a kind of them needs a program that is
/// not installed, and says how to get it.
int countReadableArchives(const QString& folder);

enum class Cipher {
    Aes,
    Traditional, ///< any program opens it, but it can be broken without the password
};

/// Writes a zip with one encrypted entry; the file appears whole or not at all. Throws BadInput.
void packPicture(const QString& archive, const QString& entryName, const QByteArray& picture, const QString& password,
                 Cipher cipher = Cipher::Aes);

} // namespace beetledeck::jigsaw
