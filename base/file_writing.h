#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace beetledeck {

/// A private file is readable by its owner only, and its folder is made if it is missing.
enum class FileAccess { Usual, Private };

/// Replaces the file in one step. After any failure the old content is still there, and BadInput names the cause.
/// Every file but the SQLite databases is written through here.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& fill, FileAccess access = FileAccess::Usual);
void writeFile(const QString& path, const QByteArray& content, FileAccess access = FileAccess::Usual);

} // namespace beetledeck
