#pragma once

#include <QString>

namespace beetledeck {

/// The whole of a file or pipe. Throws BadInput, naming it, if it is unreadable or has more than `mostBytes`.
QByteArray readFile(const QString& path, qint64 mostBytes);

} // namespace beetledeck
