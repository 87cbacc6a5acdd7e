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

    /// Queues the line. Once more than a mebibyte is queued, the oldest lines are dropped.
    /// If a line with `isResult` is dropped or cannot be written, wroteAllResults() returns false.
    void write(const QByteArray& line, bool isResult);
    /// False if some lines are still unwritten after the timeout.
    bool waitUntilIdle(std::chrono::milliseconds timeout);
    qint64 takeDropCount();
    bool wroteAllResults();

private:
    struct Line {
        QByteArray bytes;
        bool isResult = false;
    };

    [[noreturn]] void run(std::FILE* stream);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Line> m_waiting;
    qsizetype m_waitingBytes = 0;
    bool m_isWriting = false;
    qint64 m_dropped = 0;
    qint64 m_unwrittenResults = 0;
};

} // namespace beetledeck
