#pragma once

#include <QString>

#include <cstdio>
#include <optional>

namespace beetledeck {

/// Asks for a password without showing what is typed. Returns nothing if standard input is not a terminal.
std::optional<QString> readPasswordFromTerminal(const QString& prompt);

/// Blocks until all the bytes are written, and returns false on failure. It bypasses stdio's buffer, because that is
/// flushed at exit, and a blocked reader would then keep the program from ending.
bool writeUnbuffered(std::FILE* stream, QByteArrayView bytes);

/// Whether both streams lead to the same terminal, pipe or file.
bool areOneFile(std::FILE* first, std::FILE* second);

} // namespace beetledeck
