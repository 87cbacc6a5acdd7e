#include "platform/socket.h"

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
// Windows has had these since 2017, but the headers of MinGW-w64 10 lack them.
#ifndef TCP_KEEPIDLE
#define TCP_KEEPIDLE 3
#define TCP_KEEPCNT 16
#define TCP_KEEPINTVL 17
#endif
#else
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <vector>

namespace beetledeck {
namespace {

// The two systems' sockets differ only in these few calls. Each new socket is non-blocking, and no child inherits it.
#ifdef _WIN32

using Descriptor = SOCKET;
constexpr int sendFlags = 0;
constexpr int sendingSide = SD_SEND;
constexpr std::array errorsOfWaiting{WSAEWOULDBLOCK};
constexpr std::array errorsOfExhaustion{WSAEMFILE, WSAENOBUFS};
const auto lastError = ::WSAGetLastError;
const auto closeSocket = ::closesocket;
const auto pollSockets = ::WSAPoll;

Descriptor prepared(Descriptor socket)
{
    if (u_long on = 1; socket != INVALID_SOCKET) {
        ::ioctlsocket(socket, FIONBIO, &on);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): a socket is a handle
        ::SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
    }
    return socket;
}

Descriptor openSocket(WSAPROTOCOL_INFOW* original = nullptr)
{
    static WSADATA library;
    [[maybe_unused]] static const int started = ::WSAStartup(MAKEWORD(2, 2), &library);
    return prepared(::WSASocketW(original ? original->iAddressFamily : AF_INET, SOCK_STREAM, IPPROTO_TCP, original, 0,
                                 WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
}

Descriptor acceptSocket(Descriptor listener)
{
    return prepared(::accept(listener, nullptr, nullptr));
}

Descriptor duplicateSocket(Descriptor socket)
{
    WSAPROTOCOL_INFOW original{};
    return ::WSADuplicateSocketW(socket, ::GetCurrentProcessId(), &original) == 0 ? openSocket(&original)
                                                                                  : INVALID_SOCKET;
}

#else

using Descriptor = int;
constexpr int sendFlags = MSG_NOSIGNAL;
constexpr int sendingSide = SHUT_WR;
constexpr std::array errorsOfWaiting{EAGAIN, EINTR};
constexpr std::array errorsOfExhaustion{EMFILE, ENFILE, ENOBUFS, ENOMEM};
const auto lastError = [] { return errno; };
const auto closeSocket = ::close;
const auto pollSockets = ::poll;

Descriptor openSocket()
{
    return ::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

Descriptor acceptSocket(Descriptor listener)
{
    return ::accept4(listener, nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
}

Descriptor duplicateSocket(Descriptor socket)
{
    return ::fcntl(socket, F_DUPFD_CLOEXEC, 0);
}

#endif

bool failedWith(std::span<const int> errors)
{
    return std::ranges::count(errors, lastError()) > 0;
}

} // namespace

Socket Socket::listenOnLoopback()
{
    Socket listener(openSocket());
    sockaddr_in address{.sin_family = AF_INET};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (!listener.isValid() ||
        ::bind(listener.m_descriptor, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
        ::listen(listener.m_descriptor, SOMAXCONN) != 0)
        return Socket(-1);
    return listener;
}

Socket Socket::accept(qintptr listener)
{
    Socket accepted(acceptSocket(listener));
    if (accepted.isValid())
        setSocketOptions(accepted.m_descriptor);
    else if (failedWith(errorsOfExhaustion))
        throw std::system_error(lastError(), std::system_category());
    return accepted;
}

Socket Socket::duplicate(qintptr descriptor)
{
    return Socket(duplicateSocket(descriptor));
}

bool Socket::waitForAny(std::span<Watch> watches, std::chrono::milliseconds timeout)
{
    std::vector<pollfd> polled;
    for (const Watch& watch : watches) {
        const auto events = static_cast<short>((watch.reads ? POLLIN : 0) | (watch.writes ? POLLOUT : 0));
        // poll() reports a hang-up even if no event is asked for, so an idle socket must be left out.
        polled.push_back({static_cast<Descriptor>(events != 0 ? watch.socket->m_descriptor : -1), events});
    }
    const int ready = pollSockets(polled.data(), polled.size(), static_cast<int>(timeout.count()));
    for (std::size_t index = 0; index < watches.size(); ++index)
        watches[index].isReady = polled[index].revents != 0;
    return ready > 0;
}

Socket::~Socket()
{
    if (isValid())
        closeSocket(m_descriptor);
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
    const auto count = ::recv(m_descriptor, bytes.data(), std::min<std::size_t>(most, bytes.size()), 0);
    if (count < 0)
        return failedWith(errorsOfWaiting) ? Received::Nothing : Received::Error;
    input.append(bytes.data(), count);
    return count > 0 ? Received::Data : Received::End;
}

bool Socket::send(QByteArray& output) const
{
    const auto count = output.isEmpty() ? 0 : ::send(m_descriptor, output.constData(), output.size(), sendFlags);
    if (count < 0)
        return failedWith(errorsOfWaiting);
    output.remove(0, count);
    return true;
}

void Socket::closeOutput() const
{
    ::shutdown(m_descriptor, sendingSide);
}

void setSocketOptions(qintptr descriptor)
{
    const auto set = [descriptor](int level, int option, int value) {
        ::setsockopt(static_cast<Descriptor>(descriptor), level, option, reinterpret_cast<const char*>(&value),
                     sizeof value);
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
