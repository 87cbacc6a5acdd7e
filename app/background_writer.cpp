#include "app/background_writer.h"

#include "platform/terminal.h"

#include <thread>
#include <utility>

namespace beetledeck {
namespace {

constexpr qsizetype mostWaitingBytes = 1 << 20;

} // namespace

BackgroundWriter::BackgroundWriter(std::FILE* stream)
{
    std::thread(&BackgroundWriter::run, this, stream).detach();
}

void BackgroundWriter::write(const QByteArray& line, bool isResult)
{
    const std::scoped_lock lock(m_mutex);
    for (; m_waitingBytes > mostWaitingBytes; m_waiting.pop_front()) {
        m_waitingBytes -= m_waiting.front().bytes.size();
        ++m_dropped;
    }
    m_waiting.push_back({line, isResult});
    m_waitingBytes += line.size();
    m_unwrittenResults += isResult ? 1 : 0;
    m_changed.notify_all();
}

bool BackgroundWriter::waitUntilIdle(std::chrono::milliseconds timeout)
{
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, timeout, [this] { return m_waiting.empty() && !m_isWriting; });
}

qint64 BackgroundWriter::takeDropCount()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_dropped, 0);
}

bool BackgroundWriter::wroteAllResults()
{
    const std::scoped_lock lock(m_mutex);
    return m_unwrittenResults == 0;
}

void BackgroundWriter::run(std::FILE* stream)
{
    for (std::unique_lock lock(m_mutex);; m_changed.notify_all()) {
        m_changed.wait(lock, [this] { return !m_waiting.empty(); });
        const Line line = std::move(m_waiting.front());
        m_waiting.pop_front();
        m_waitingBytes -= line.bytes.size();
        m_isWriting = true;
        lock.unlock();
        const bool isWritten = writeUnbuffered(stream, line.bytes);
        lock.lock();
        m_isWriting = false;
        m_unwrittenResults -= isWritten && line.isResult ? 1 : 0;
    }
}

} // namespace beetledeck
