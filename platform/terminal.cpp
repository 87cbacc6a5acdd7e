#include "platform/terminal.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace beetledeck {

std::optional<QString> readPasswordFromTerminal(const QString& prompt)
{
    if (!::isatty(STDIN_FILENO))
        return std::nullopt;
    return QString::fromLocal8Bit(::getpass(prompt.toLocal8Bit().constData()));
}

LineReader::LineReader(std::function<void(const std::optional<QString>&)> take)
    : m_take(std::move(take)), m_notifier(STDIN_FILENO, QSocketNotifier::Read)
{
    setListening(false);
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this] { readByte(); });
}

void LineReader::readByte()
{
    // A background job that reads its terminal would be stopped, with all its games. This makes the read fail instead.
    const auto usual = std::signal(SIGTTIN, SIG_IGN);
    char byte = 0;
    const bool hasRead = ::read(STDIN_FILENO, &byte, 1) == 1;
    std::signal(SIGTTIN, usual);
    if (hasRead && byte != '\n') {
        if (byte != '\r')
            m_line += byte;
        return;
    }
    setListening(false);
    const QString line = QString::fromLocal8Bit(std::exchange(m_line, {}));
    m_take(hasRead ? std::optional(line) : std::nullopt);
}

bool writeUnbuffered(std::FILE* stream, QByteArrayView bytes)
{
    const int descriptor = ::fileno(stream);
    while (!bytes.isEmpty()) {
        if (const ssize_t count = ::write(descriptor, bytes.data(), bytes.size()); count >= 0) {
            bytes = bytes.sliced(count);
        } else if (errno == EAGAIN) {
            pollfd room{descriptor, POLLOUT};
            ::poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool areOneFile(std::FILE* first, std::FILE* second)
{
    struct stat one{};
    struct stat other{};
    return ::fstat(::fileno(first), &one) == 0 && ::fstat(::fileno(second), &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

} // namespace beetledeck
