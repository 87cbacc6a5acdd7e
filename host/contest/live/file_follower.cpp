#include "host/contest/live/file_follower.h"

#include "base/file_reading.h"
#include "storage/toml/toml_section.h"

namespace beetledeck {

FileFollower::FileFollower(QString path, const QByteArray& known)
    : m_path(std::move(path)), m_lastReported{known}, m_previous{known}
{
    m_ticker.callOnTimeout(this, &FileFollower::look);
    m_ticker.start(std::chrono::milliseconds(500));
}

void FileFollower::look()
{
    Reading now;
    try {
        now.content = readFile(m_path, largestTomlFile);
    } catch (const BadInput& error) {
        now.failure = error.message();
    }
    if (std::exchange(m_previous, now) != now || std::exchange(m_lastReported, now) == now)
        return;
    if (now.failure.isEmpty())
        emit saved(now.content);
    else
        emit unreadable(now.failure);
}

} // namespace beetledeck
