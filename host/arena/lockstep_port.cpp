#include "host/arena/lockstep_port.h"

#include "net/server/listener.h"

#include <QUuid>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace beetledeck::arena {

LockstepPort::Socket::~Socket()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
}

LockstepPort::Link::Link(int descriptor) : socket(descriptor), reader(net::longestCommandLine)
{
    const int on = 1;
    ::setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

LockstepPort::LockstepPort(const QString& login, Answerer answer)
    : m_listener(::socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)), m_answer(std::move(answer))
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* const general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    const int listener = m_listener.descriptor();
    if (listener < 0 || ::bind(listener, general, size) != 0 || ::listen(listener, SOMAXCONN) != 0 ||
        ::getsockname(listener, general, &size) != 0) {
        const QString cause = qt_error_string(errno);
        throw std::runtime_error(QObject::tr("Cannot open a port for a bot: %1").arg(cause).toStdString());
    }
    m_endpoint = {"127.0.0.1", ntohs(address.sin_port), login, QUuid::createUuid().toString(QUuid::Id128)};
}

void LockstepPort::beginTurn()
{
    m_hasWaited = false;
    for (Link& link : m_links) {
        link.expected = std::exchange(link.held, false);
        if (link.expected)
            link.unsent += "OK\n";
    }
    answerAll();
}

bool LockstepPort::serve(std::chrono::milliseconds patience)
{
    std::vector<pollfd> watched;
    for (const Link& link : m_links) {
        const bool reads = !link.held && !link.inputEnded && !link.dismissed;
        const auto events = static_cast<short>((reads ? POLLIN : 0) | (link.unsent.empty() ? 0 : POLLOUT));
        watched.push_back({events != 0 ? link.socket.descriptor() : -1, events});
    }
    watched.push_back({m_listener.descriptor(), POLLIN});
    if (::poll(watched.data(), watched.size(), static_cast<int>(patience.count())) <= 0)
        return false;

    auto polled = watched.begin();
    for (Link& link : m_links) {
        if ((polled->events & POLLIN) != 0 && polled->revents != 0)
            receive(link);
        ++polled;
    }
    if (polled->revents != 0)
        accept();
    answerAll();
    return true;
}

bool LockstepPort::expectsWait() const
{
    return std::ranges::any_of(m_links, [](const Link& link) { return link.expected && !link.held; });
}

void LockstepPort::accept()
{
    const int descriptor = ::accept4(m_listener.descriptor(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (descriptor < 0 && (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)) {
        const QString cause = qt_error_string(errno);
        throw std::runtime_error(QObject::tr("Cannot accept a bot's connection: %1").arg(cause).toStdString());
    }
    if (descriptor < 0)
        return;
    m_links.emplace_back(descriptor);
    if (std::ssize(m_links) > net::mostConnectionsOfTeam)
        m_links.pop_front();
}

void LockstepPort::receive(Link& link)
{
    std::array<char, 16 << 10> bytes;
    const ssize_t count = ::recv(link.socket.descriptor(), bytes.data(), bytes.size(), 0);
    if (count > 0)
        link.reader.append({bytes.data(), static_cast<std::size_t>(count)});
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        link.inputEnded = true;
}

void LockstepPort::answer(Link& link)
{
    try {
        while (!link.held && !link.dismissed) {
            const auto line = link.reader.next();
            if (!line) {
                link.dismissed = link.inputEnded;
                return;
            }
            if (!link.admitted)
                logIn(link, *line);
            else if (!line->empty())
                link.unsent += m_answer(*line, link.held);
            m_hasWaited |= link.held;
        }
    } catch (const net::ProtocolError& error) {
        link.unsent += net::Reply::failure(net::code::badFormat, std::string("bad format: ") + error.what()).text();
        link.dismissed = true;
    }
}

void LockstepPort::logIn(Link& link, const std::string& line)
{
    if (!link.login) {
        link.login = line;
        link.unsent += "PASS\n";
        return;
    }
    link.admitted = *link.login == m_endpoint.login.toStdString() && line == m_endpoint.password.toStdString();
    link.dismissed = !link.admitted;
    link.unsent += link.admitted ? "OK\n" : net::Reply::failure(net::code::badLogin).text();
    m_hasLoggedIn |= link.admitted;
}

bool LockstepPort::send(Link& link)
{
    if (!link.unsent.empty()) {
        const ssize_t count = ::send(link.socket.descriptor(), link.unsent.data(), link.unsent.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EAGAIN && errno != EINTR)
            return false;
        link.unsent.erase(0, std::max<ssize_t>(count, 0));
    }
    return link.unsent.empty() ? !link.dismissed : std::ssize(link.unsent) <= net::largestUnreadOutput;
}

void LockstepPort::answerAll()
{
    for (auto link = m_links.begin(); link != m_links.end();) {
        answer(*link);
        link = send(*link) ? std::next(link) : m_links.erase(link);
    }
}

} // namespace beetledeck::arena
