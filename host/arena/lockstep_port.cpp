#include "host/arena/lockstep_port.h"

#include "net/server/listener.h"

#include <QUuid>

#include <algorithm>
#include <system_error>

namespace beetledeck::arena {
namespace {

constexpr qsizetype bytesReadAtOnce = 16 << 10;

} // namespace

LockstepPort::Link::Link(Socket accepted, net::ServerProtocol::LogIn logIn)
    : socket(std::move(accepted)),
      protocol([this](const std::string& text) { unsent += QByteArray::fromStdString(text); }, std::move(logIn))
{
}

LockstepPort::LockstepPort(const QString& login, net::ServerProtocol::Backend backend)
    : m_backend(std::move(backend)), m_listener(Socket::listenOnLoopback())
{
    if (!m_listener.isValid()) {
        const QString cause = qt_error_string();
        throw std::runtime_error(QObject::tr("Cannot open a port for a bot: %1").arg(cause).toStdString());
    }
    m_endpoint = {"127.0.0.1", m_listener.localPort(), login, QUuid::createUuid().toString(QUuid::Id128)};
}

void LockstepPort::beginTurn()
{
    m_hasWaited = false;
    for (Link& link : m_links) {
        link.waitedInLastTurn = link.protocol.isWaiting();
        link.protocol.endWait();
    }
    answerAll();
}

bool LockstepPort::serve(std::chrono::milliseconds timeout)
{
    std::vector<Socket::Watch> watches;
    for (const Link& link : m_links)
        watches.push_back({&link.socket, !link.protocol.isWaiting() && !link.isFinished(), !link.unsent.isEmpty()});
    watches.push_back({.socket = &m_listener, .reads = true});
    if (!Socket::waitForAny(watches, timeout))
        return false;

    auto watch = watches.begin();
    for (Link& link : m_links) {
        if (watch->reads && watch->isReady) {
            QByteArray input;
            const Socket::Received result = link.socket.receive(input, bytesReadAtOnce);
            link.inputEnded = result == Socket::Received::End || result == Socket::Received::Error;
            link.protocol.receive(input.toStdString());
        }
        ++watch;
    }
    if (watch->isReady)
        accept();
    answerAll();
    return true;
}

bool LockstepPort::expectsWait() const
{
    return std::ranges::any_of(m_links,
                               [](const Link& link) { return link.waitedInLastTurn && !link.protocol.isWaiting(); });
}

void LockstepPort::accept()
{
    try {
        if (Socket accepted = Socket::accept(m_listener.descriptor()); accepted.isValid())
            m_links.emplace_back(std::move(accepted), std::bind_front(&LockstepPort::logIn, this));
    } catch (const std::system_error& error) {
        const QString cause = qt_error_string(error.code().value());
        throw std::runtime_error(QObject::tr("Cannot accept a bot's connection: %1").arg(cause).toStdString());
    }
    if (std::ssize(m_links) > net::mostConnectionsOfTeam)
        m_links.pop_front();
}

std::optional<net::ServerProtocol::Backend> LockstepPort::logIn(const std::string& login, const std::string& password)
{
    if (login != m_endpoint.login.toStdString() || password != m_endpoint.password.toStdString())
        return std::nullopt;
    m_hasLoggedIn = true;
    return m_backend;
}

void LockstepPort::answerAll()
{
    for (auto link = m_links.begin(); link != m_links.end();) {
        while (link->protocol.processLine())
            m_hasWaited |= link->protocol.isWaiting();
        const bool staysOpen =
            link->socket.send(link->unsent) &&
            (link->unsent.isEmpty() ? !link->isFinished() : link->unsent.size() <= net::largestUnreadOutput);
        link = staysOpen ? std::next(link) : m_links.erase(link);
    }
}

} // namespace beetledeck::arena
