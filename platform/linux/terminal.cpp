#include "platform/terminal.h"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace beetledeck {

void prepareOutput() {}

bool hasErrorOutput()
{
    return true;
}

std::optional<QString> readPasswordFromTerminal(const QString& prompt)
{
    if (!::isatty(STDIN_FILENO))
        return std::nullopt;
    return QString::fromLocal8Bit(::getpass(prompt.toLocal8Bit().constData()));
}

std::optional<QString> readInputLine()
{
    // A background job that reads its terminal would be stopped, with all its games. This makes the read fail instead.
    sigset_t stop;
    ::sigemptyset(&stop);
    ::sigaddset(&stop, SIGTTIN);
    ::pthread_sigmask(SIG_BLOCK, &stop, nullptr);
    QByteArray line;
    for (char byte = 0; !line.endsWith('\n') && ::read(STDIN_FILENO, &byte, 1) == 1;)
        line += byte;
    ::pthread_sigmask(SIG_UNBLOCK, &stop, nullptr);
    return line.isEmpty() ? std::nullopt : std::optional(QString::fromUtf8(line).remove('\r').remove('\n'));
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
