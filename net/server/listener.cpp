#include "net/server/listener.h"

#include "net/server/connection.h"

#include <QHash>

namespace beetledeck::net {
namespace {

constexpr qint64 bytesInSlice = 16 << 10;
/// How long a closed connection may take to send its last replies.
constexpr Seconds longestClosing{5};

} // namespace

Peer::Peer(Connection* connection, Listener& listener, Clock& clock)
    : QObject(&listener), m_connection(connection), m_address(connection->peerAddress()),
      m_deadline(clock.makeAlarm([this] { m_closed ? deleteLater() : close(); })),
      m_protocol(std::bind_front(&Peer::write, this), std::bind_front(&Listener::logIn, &listener, std::ref(*this)))
{
    connection->setParent(this);
    connect(connection, &Connection::received, this, [this] {
        m_protocol.answerPing(std::string_view(m_connection->unread().constData(), m_connection->unread().size()));
        read();
    });
    connect(connection, &Connection::finished, this, [this] {
        close();
        deleteLater();
    });
    m_deadline->start(longestLogin);
}

void Peer::write(const std::string& text)
{
    if (m_closed)
        return;
    if (m_connection->bytesToWrite() > largestUnreadOutput) {
        close();
        deleteLater();
        return;
    }
    m_connection->write(QByteArray::fromStdString(text));
    // This may have been the last reply that kept the connection open.
    if (m_connection->atEnd())
        readSoon();
}

void Peer::read()
{
    // The event loop runs after each slice of input, so that a flood cannot keep the other clients waiting.
    for (bool hasReadSlice = false; !m_closed && !isWaiting();) {
        if (m_protocol.processLine())
            continue;
        if (m_protocol.hasEnded() || (m_connection->atEnd() && !m_protocol.owesReplies()))
            close();
        if (m_closed || m_connection->unread().isEmpty())
            return;
        if (std::exchange(hasReadSlice, true)) {
            readSoon();
            return;
        }
        m_protocol.receive(m_connection->read(bytesInSlice).toStdString());
    }
}

void Peer::readSoon()
{
    if (std::exchange(m_readDue, true))
        return;
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_readDue = false;
            read();
        },
        Qt::QueuedConnection);
}

void Peer::close()
{
    if (std::exchange(m_closed, true))
        return;
    emit closed();
    m_deadline->start(longestClosing);
    m_connection->finish();
}

Listener::Listener(Authenticator authenticate, BackendFactory makeBackend, Clock& clock)
    : m_authenticate(std::move(authenticate)), m_makeBackend(std::move(makeBackend)), m_clock(clock)
{
    connect(this, &TcpAcceptor::accepted, this, &Listener::addPeer);
    connect(this, &TcpAcceptor::acceptFailed, this, [this](const QString& reason) {
        if (!std::exchange(m_reportedOverload, true))
            emit overloaded(reason);
        // This frees descriptors for the connections that wait to be accepted, one of which may be a team's.
        for (std::size_t count = m_pendingLogins.size() / 2; count > 0; --count)
            closeOnePendingLogin();
    });
}

void Listener::setOpen(bool open)
{
    m_open = open;
    while (!open && !m_pendingLogins.empty())
        m_pendingLogins.back()->close();
    while (!open && !m_loggedIn.empty())
        m_loggedIn.back()->close();
}

void Listener::disconnectTeam(int team)
{
    for (Peer* peer : std::vector(m_loggedIn)) {
        if (peer->team() == team)
            peer->close();
    }
}

void Listener::endWaits()
{
    // The list is copied, because writing to a peer may close it.
    for (Peer* peer : std::vector(m_loggedIn)) {
        if (peer->isWaiting()) {
            peer->m_protocol.endWait();
            peer->readSoon();
        }
    }
}

void Listener::addPeer(Connection* connection)
{
    if (!m_open) {
        delete connection;
        return;
    }
    auto* peer = new Peer(connection, *this, m_clock);
    m_pendingLogins.push_back(peer);
    connect(peer, &Peer::closed, this, [this, peer] {
        std::erase(m_pendingLogins, peer);
        std::erase(m_loggedIn, peer);
    });
    if (std::ssize(m_pendingLogins) > mostPendingLogins)
        closeOnePendingLogin();
}

void Listener::closeOnePendingLogin()
{
    // It closes the oldest connection of the address that has the most, so that a flood from one computer displaces
    // only that computer's connections.
    QHash<QString, int> counts;
    for (const Peer* peer : m_pendingLogins)
        ++counts[peer->address()];
    (*std::ranges::max_element(m_pendingLogins, {}, [&](const Peer* peer) {
        return counts[peer->address()];
    }))->close();
}

std::optional<ServerProtocol::Backend> Listener::logIn(Peer& peer, const std::string& login,
                                                       const std::string& password)
{
    peer.m_team = m_authenticate(QString::fromStdString(login), QString::fromStdString(password));
    if (!peer.m_team) {
        emit loginRefused(QString::fromStdString(login), peer.address());
        return std::nullopt;
    }
    peer.m_deadline->stop();
    m_reportedOverload = false;
    std::erase(m_pendingLogins, &peer);
    m_loggedIn.push_back(&peer);
    if (std::ranges::count(m_loggedIn, peer.team(), &Peer::team) > mostConnectionsOfTeam)
        (*std::ranges::find(m_loggedIn, peer.team(), &Peer::team))->close();
    return m_makeBackend(peer);
}

} // namespace beetledeck::net
