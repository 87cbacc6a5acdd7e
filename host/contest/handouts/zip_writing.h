#pragma once

#include "base/progress.h"

#include <QString>

#include <vector>

namespace beetledeck {

struct ZipEntry {
    QString name;
    QByteArray content;
    QString source; ///< the file that has the content, if it is too large to keep in memory
    int mode = 0644;
};

/// Writes an unencrypted zip that only its owner can read. It appears whole or not at all. Throws BadInput or
/// Cancelled.
void writeZip(const QString& path, const std::vector<ZipEntry>& entries, Progress& progress);

} // namespace beetledeck
