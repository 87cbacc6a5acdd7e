#pragma once

#include <QString>

#include <cstdio>
#include <optional>

namespace beetledeck {

/// Call it before anything is printed. Output is then the same bytes on every system: UTF-8, with LF. On Windows, a
/// program with a window also prints to the terminal that it was started from.
void prepareOutput();
/// Whether anyone can see or keep what is printed on standard error. Never after a double click on Windows.
bool hasErrorOutput();

/// Asks for a password without showing what is typed. Returns nothing if standard input is not a terminal.
std::optional<QString> readPasswordFromTerminal(const QString& prompt);

/// Waits for a line of standard input, and reads no further. Returns nothing if the input has ended or cannot be read,
/// as when the program runs in the background.
std::optional<QString> readInputLine();

/// Blocks until all the bytes are written. After a failure, qt_error_string() gives the cause. It bypasses stdio's
/// buffer, because that is flushed at exit, and a blocked reader would then keep the program from ending.
bool writeUnbuffered(std::FILE* stream, QByteArrayView bytes);

/// Whether both streams lead to the same terminal, pipe or file.
bool areOneFile(std::FILE* first, std::FILE* second);

} // namespace beetledeck
