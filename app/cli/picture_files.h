#pragma once

#include <QImage>

// Each throws BadInput, naming the file.
namespace beetledeck::cli {

/// "jpeg" or "png", by the file's name. It also checks that the folder exists, so call it before any long work.
QByteArray outputFormat(const QString& path);
/// Throws if two paths name the same file, which would then be overwritten. Empty paths are ignored.
void requireDistinctFiles(const QStringList& paths);
void writePicture(const QString& path, const QImage& picture, int jpegQuality);

} // namespace beetledeck::cli
