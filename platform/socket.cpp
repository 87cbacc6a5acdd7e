#include "platform/socket.h"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <vector>

namespace beetledeck {

Socket Socket::listenOnLoopback()
{
    Socket listener(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (!listener.isValid() ||
        ::bind(listener.m_descriptor, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
        ::listen(listener.m_descriptor, SOMAXCONN) != 0)
        return Socket(-1);
    return listener;
}

Socket Socket::accept(qintptr listener)
{
    Socket accepted(::accept4(static_cast<int>(listener), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (accepted.isValid())
        setSocketOptions(accepted.m_descriptor);
    else if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)
        throw std::system_error(errno, std::generic_category());
    return accepted;
}

Socket Socket::duplicate(qintptr descriptor)
{
    return Socket(::fcntl(static_cast<int>(descriptor), F_DUPFD_CLOEXEC, 0));
}

bool Socket::waitForAny(std::span<Watch> watches, std::chrono::milliseconds timeout)
{
    std::vector<pollfd> polled;
    for (const Watch& watch : watches) {
        const auto events = static_cast<short>((watch.reads ? POLLIN : 0) | (watch.writes ? POLLOUT : 0));
        // poll() reports a hang-up even if no event is asked for, so an idle socket must be left out.
        polled.push_back({events != 0 ? watch.socket->m_descriptor : -1, events});
    }
    const int ready = ::poll(polled.data(), polled.size(), static_cast<int>(timeout.count()));
    for (std::size_t index = 0; index < watches.size(); ++index)
        watches[index].isReady = polled[index].revents != 0;
    return ready > 0;
}

Socket::~Socket()
{
    if (isValid())
        ::close(m_descriptor);
}

quint16 Socket::localPort() const
{
    sockaddr_in address{};
    socklen_t size = sizeof address;
    ::getsockname(m_descriptor, reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

QString Socket::peerAddress() const
{
    sockaddr_storage storage{};
    auto* const address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    std::array<char, NI_MAXHOST> text{};
    if (::getpeername(m_descriptor, address, &size) == 0)
        ::getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    // A listener on "::" sees an IPv4 client as ::ffff:a.b.c.d.
    const QString host = QString::fromLatin1(text.data());
    return host.contains('.') ? host.section(':', -1) : host;
}

Socket::Received Socket::receive(QByteArray& input, qsizetype most) const
{
    std::array<char, 64 << 10> bytes;
    const ssize_t count = ::recv(m_descriptor, bytes.data(), std::min<std::size_t>(most, bytes.size()), 0);
    if (count < 0)
        return errno == EAGAIN || errno == EINTR ? Received::Nothing : Received::Error;
    input.append(bytes.data(), count);
    return count > 0 ? Received::Data : Received::End;
}

bool Socket::send(QByteArray& output) const
{
    const ssize_t count = output.isEmpty() ? 0 : ::send(m_descriptor, output.constData(), output.size(), MSG_NOSIGNAL);
    if (count < 0)
        return errno == EAGAIN || errno == EINTR;
    output.remove(0, count);
    return true;
}

void Socket::closeOutput() const
{
    ::shutdown(m_descriptor, SHUT_WR);
}

void setSocketOptions(qintptr descriptor)
{
    const auto set = [descriptor](int level, int option, int value) {
        ::setsockopt(static_cast<int>(descriptor), level, option, &value, sizeof value);
    };
    set(IPPROTO_TCP, TCP_NODELAY, 1);
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    // The system's default is to send the first probe after two hours.
    constexpr int secondsBeforeProbing = 10;
    constexpr int secondsBetweenProbes = 5;
    constexpr int probes = 4;
    set(IPPROTO_TCP, TCP_KEEPIDLE, secondsBeforeProbing);
    set(IPPROTO_TCP, TCP_KEEPINTVL, secondsBetweenProbes);
    set(IPPROTO_TCP, TCP_KEEPCNT, probes);
}

int largestListenBacklog()
{
    return SOMAXCONN;
}

} // namespace beetledeck
