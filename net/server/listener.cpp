#include "net/server/listener.h"

#include "net/ping.h"
#include "net/server/connection.h"
#include "net/server/tcp_acceptor.h"
#include "net/wire/reply.h"

#include <QHash>

namespace beetledeck::net {
namespace {

constexpr qint64 bytesInSlice = 16 << 10;
constexpr Seconds longestFarewell{5};

} // namespace

Peer::Peer(Connection* connection, Authenticator authenticate, Clock& clock, QObject* parent)
    : QObject(parent), m_connection(connection), m_address(connection->peerAddress()),
      m_authenticate(std::move(authenticate)),
      m_deadline(clock.makeAlarm([this] { m_closed ? deleteLater() : close(); }))
{
    connection->setParent(this);
    connect(connection, &Connection::received, this, &Peer::receive);
    connect(connection, &Connection::finished, this, [this] {
        close();
        deleteLater();
    });
    m_deadline->start(longestLogin);
    write("LOGIN\n");
}

Peer::~Peer() = default;

void Peer::write(const std::string& text)
{
    if (m_closed)
        return;
    if (m_connection->bytesToWrite() <= largestUnreadOutput) {
        m_connection->write(QByteArray::fromStdString(text));
        return;
    }
    close();
    deleteLater();
}

void Peer::setOwesReplies(bool owes)
{
    m_owesReplies = owes;
    if (!owes && m_connection->atEnd())
        readSoon();
}

void Peer::resume()
{
    m_held = false;
    readSoon();
}

void Peer::close()
{
    if (std::exchange(m_closed, true))
        return;
    emit closed();
    m_deadline->start(longestFarewell);
    m_connection->finish();
}

void Peer::receive()
{
    if (m_held && m_connection->unread().endsWith(ping))
        write("\n");
    read();
}

void Peer::read()
{
    try {
        // One slice at a time, so that a flood cannot keep the other clients waiting.
        for (bool sliced = false; !m_held && !m_closed;) {
            if (const auto line = m_reader.next()) {
                if (!m_team)
                    logIn(*line);
                else if (!line->empty())
                    emit lineRead(*line);
            } else if (m_connection->unread().isEmpty()) {
                if (m_connection->atEnd() && !m_owesReplies)
                    close();
                return;
            } else if (std::exchange(sliced, true)) {
                readSoon();
                return;
            } else {
                m_reader.append(m_connection->read(bytesInSlice).toStdString());
            }
        }
    } catch (const ProtocolError& error) {
        write(Reply::failure(code::badFormat, std::string("bad format: ") + error.what()).text());
        close();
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

void Peer::logIn(const std::string& line)
{
    if (!m_login) {
        m_login = QString::fromStdString(line);
        write("PASS\n");
        return;
    }
    m_team = m_authenticate(*m_login, QString::fromStdString(line));
    if (m_team) {
        m_deadline->stop();
        write("OK\n");
        emit admitted();
    } else {
        write(Reply::failure(code::badLogin).text());
        emit refused(*m_login);
        close();
    }
}

Listener::Listener(Authenticator authenticate, Clock& clock)
    : m_acceptor(new TcpAcceptor(this)), m_authenticate(std::move(authenticate)), m_clock(clock)
{
    connect(m_acceptor, &TcpAcceptor::entered, this, &Listener::greet);
    connect(m_acceptor, &TcpAcceptor::jammed, this, [this](const QString& reason) {
        if (!std::exchange(m_overwhelmed, true))
            emit overwhelmed(reason);
        // That frees descriptors for the connections that wait, among which may be a team's.
        for (std::size_t count = m_strangers.size() / 2; count > 0; --count)
            evictStranger();
    });
}

bool Listener::listen(const QString& address, quint16 port)
{
    return m_acceptor->listen(address, port);
}

QString Listener::errorString() const
{
    return m_acceptor->errorString();
}

quint16 Listener::port() const
{
    return m_acceptor->port();
}

void Listener::setOpen(bool open)
{
    m_open = open;
    while (!open && !m_strangers.empty())
        m_strangers.back()->close();
    while (!open && !m_admitted.empty())
        m_admitted.back()->close();
}

void Listener::greet(Connection* connection)
{
    if (!m_open) {
        delete connection;
        return;
    }
    auto* peer = new Peer(connection, m_authenticate, m_clock, this);
    m_strangers.push_back(peer);
    connect(peer, &Peer::admitted, this, [this, peer] { admit(peer); });
    connect(peer, &Peer::refused, this, [this, peer](const QString& login) { emit refused(login, peer->address()); });
    connect(peer, &Peer::closed, this, [this, peer] {
        std::erase(m_strangers, peer);
        std::erase(m_admitted, peer);
    });
    if (std::ssize(m_strangers) > mostStrangers)
        evictStranger();
}

void Listener::evictStranger()
{
    // The oldest of the address that has the most, so that a flood from one computer displaces only its own.
    QHash<QString, int> counts;
    for (const Peer* peer : m_strangers)
        ++counts[peer->address()];
    (*std::ranges::max_element(m_strangers, {}, [&](const Peer* peer) { return counts[peer->address()]; }))->close();
}

void Listener::admit(Peer* peer)
{
    m_overwhelmed = false;
    std::erase(m_strangers, peer);
    m_admitted.push_back(peer);
    if (std::ranges::count(m_admitted, peer->team(), &Peer::team) > mostConnectionsOfTeam)
        (*std::ranges::find(m_admitted, peer->team(), &Peer::team))->close();
    emit admitted(peer);
}

} // namespace beetledeck::net
