#include "net/server/listener.h"

#include "net/server/door.h"
#include "net/server/outlet.h"
#include "net/wire/reply.h"

#include <QHostAddress>
#include <QTcpSocket>

namespace beetledeck::net {
namespace {

constexpr qint64 bytesInSlice = 16 << 10;
constexpr Seconds longestFarewell{5};

} // namespace

Peer::Peer(QTcpSocket* socket, Doorkeeper doorkeeper, Clock& clock, QObject* parent)
    : QObject(parent), m_socket(socket), m_address(socket->peerAddress().toString()),
      m_doorkeeper(std::move(doorkeeper)), m_deadline(clock.makeAlarm([this] { m_closed ? deleteLater() : close(); }))
{
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(4 * bytesInSlice);
    connect(socket, &QTcpSocket::readyRead, this, &Peer::read);
    connect(socket, &QTcpSocket::disconnected, this, [this] {
        if (m_outlet) {
            readSoon();
            return;
        }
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
    if (m_outlet && m_outlet->bytesToWrite() > largestUnreadOutput)
        close();
    else if (m_outlet)
        m_outlet->write(QByteArray::fromStdString(text));
    else if (m_socket->bytesToWrite() > largestUnreadOutput)
        m_socket->abort();
    else
        m_socket->write(text.data(), static_cast<qint64>(text.size()));
}

void Peer::linger()
{
    m_outlet = std::make_unique<Outlet>(*m_socket);
    connect(m_outlet.get(), &Outlet::finished, this, [this] {
        close();
        deleteLater();
    });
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
    if (m_outlet)
        m_outlet->finish();
    else
        m_socket->disconnectFromHost();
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
            } else if (m_socket->bytesAvailable() == 0) {
                if (m_socket->state() == QAbstractSocket::UnconnectedState && !std::exchange(m_exhausted, true))
                    emit exhausted();
                return;
            } else if (std::exchange(sliced, true)) {
                readSoon();
                return;
            } else {
                m_reader.append(m_socket->read(bytesInSlice).toStdString());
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
    m_team = m_doorkeeper(*m_login, QString::fromStdString(line));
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

Listener::Listener(Doorkeeper doorkeeper, Clock& clock)
    : m_door(new Door(this)), m_doorkeeper(std::move(doorkeeper)), m_clock(clock)
{
    connect(m_door, &Door::entered, this, &Listener::greet);
    connect(m_door, &Door::jammed, this, [this](const QString& reason) {
        if (!std::exchange(m_overwhelmed, true))
            emit overwhelmed(reason);
    });
}

bool Listener::listen(const QString& address, quint16 port)
{
    return m_door->listen(address, port);
}

QString Listener::errorString() const
{
    return m_door->errorString();
}

quint16 Listener::port() const
{
    return m_door->port();
}

void Listener::setOpen(bool open)
{
    m_open = open;
    while (!open && !m_strangers.empty())
        m_strangers.back()->close();
    while (!open && !m_admitted.empty())
        m_admitted.back()->close();
}

void Listener::greet(QTcpSocket* socket)
{
    if (!m_open) {
        delete socket;
        return;
    }
    auto* peer = new Peer(socket, m_doorkeeper, m_clock, this);
    m_strangers.push_back(peer);
    connect(peer, &Peer::admitted, this, [this, peer] { admit(peer); });
    connect(peer, &Peer::refused, this, [this, peer](const QString& login) { emit refused(login, peer->address()); });
    connect(peer, &Peer::closed, this, [this, peer] {
        std::erase(m_strangers, peer);
        std::erase(m_admitted, peer);
    });
    // The oldest goes, so that idle connections cannot lock a team out.
    if (std::ssize(m_strangers) + std::ssize(m_admitted) > mostConnections)
        m_strangers.front()->close();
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
