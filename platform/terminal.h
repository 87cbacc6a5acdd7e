#pragma once

#include <QSocketNotifier>
#include <QString>

#include <cstdio>
#include <functional>
#include <optional>

namespace beetledeck {

/// Asks for a password without showing what is typed. Returns nothing if standard input is not a terminal.
std::optional<QString> readPasswordFromTerminal(const QString& prompt);

/// Reads lines from standard input in the event loop, and only while it is told to listen.
class LineReader {
public:
    /// `take` gets no line if the input has ended or cannot be read, as when the program runs in the background.
    explicit LineReader(std::function<void(const std::optional<QString>&)> take);

    /// It stops listening after each line.
    void setListening(bool listens) { m_notifier.setEnabled(listens); }

private:
    void readByte();

    std::function<void(const std::optional<QString>&)> m_take;
    QSocketNotifier m_notifier;
    QByteArray m_line;
};

/// Blocks until all the bytes are written, and returns false on failure. It bypasses stdio's buffer, because that is
/// flushed at exit, and a blocked reader would then keep the program from ending.
bool writeUnbuffered(std::FILE* stream, QByteArrayView bytes);

/// Whether both streams lead to the same terminal, pipe or file.
bool areOneFile(std::FILE* first, std::FILE* second);

} // namespace beetledeck
