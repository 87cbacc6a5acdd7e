#pragma once

#include <QString>

namespace beetledeck {

/// Replaces the file in one step, readable by its owner only, and makes its folder. Throws BadInput.
void writePrivately(const QString& path, const QByteArray& content);

} // namespace beetledeck
