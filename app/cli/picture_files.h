#pragma once

#include <QImage>

// Each throws BadInput, naming the file.
namespace beetledeck::cli {

/// "jpeg" or "png", by the file's name. Checks the folder too, so that no long work ends with nowhere to go.
QByteArray outputFormat(const QString& path);
/// No file that is written may be another that is read or written. Empty paths are passed over.
void requireDistinctFiles(const QStringList& paths);
void writePicture(const QString& path, const QImage& picture, int jpegQuality);

} // namespace beetledeck::cli
