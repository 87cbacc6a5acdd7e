#pragma once

#include <QByteArray>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>

namespace beetledeck {

/// Writes to a stream from a thread of its own, so that no caller waits for the reader. It must never be deleted.
class BackgroundWriter {
public:
    explicit BackgroundWriter(std::FILE* stream);
    ~BackgroundWriter() = delete;
    Q_DISABLE_COPY_MOVE(BackgroundWriter)

    /// Once a mebibyte waits, the oldest lines are dropped. A result is a line whose loss the exit status must show.
    void write(const QByteArray& line, bool isResult);
    /// False if lines still wait after that time.
    bool waitUntilIdle(std::chrono::milliseconds patience);
    qint64 takeDropCount();
    bool wroteAllResults();

private:
    struct Line {
        QByteArray bytes;
        bool isResult = false;
    };

    [[noreturn]] void run(int descriptor);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Line> m_waiting;
    qsizetype m_waitingBytes = 0;
    bool m_isWriting = false;
    qint64 m_dropped = 0;
    qint64 m_unwrittenResults = 0;
};

/// Both streams lead to the same terminal, pipe or file.
bool areOneFile(std::FILE* first, std::FILE* second);

} // namespace beetledeck
